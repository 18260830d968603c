// Tunes the tactician's weights by self-play, and prints them for libgrid/bot/tactics/weights.cpp.
// docs/dev/bot.md has the method.

#include "tests/support/grid/lattice_game.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <exception>

namespace tumblegrid {
namespace {

using tactics::Weights;

constexpr std::size_t weightCount = sizeof(Weights) / sizeof(int);
using Point = std::array<double, weightCount>;

struct Term {
    const char* name;
    double nudge; ///< Enough to change the play a little.
    std::size_t size = 1;
};

/// In the order of Weights.
constexpr std::array<Term, 37> terms{
    {{"plainClear", 45, 4}, {"spinClear", 50, 3},  {"miniClear", 45},    {"perfectClear", 150},
     {"combo", 15},         {"wastedT", 45},       {"delay", 1.5},       {"cancelled", 20},
     {"pressing", 8},       {"backToBack", 45},    {"streak", 25},       {"heldT", 30},
     {"heldI", 20},         {"garbage", 20},       {"flatSlot", 40, 3},  {"uprightSlot", 55, 4},
     {"slotWait", 6},       {"secondSlot", 50},    {"peak", 6},          {"bulk", 12},
     {"spareRows", 15},     {"danger", 5},         {"middleDanger", 5},  {"hole", 12},
     {"holeRow", 20},       {"roof", 20},          {"overhang", 15},     {"cover", 3},
     {"coverRow", 6},       {"firstCover", 8},     {"transition", 4},    {"step", 8, 7},
     {"pit", 14, 5},        {"wellColumn", 20, 5}, {"readyRows", 20, 6}, {"wellRim", 18, 4},
     {"parity", 6}}};

constexpr Point nudges = [] {
    Point all{};
    auto next = all.begin();
    for (const Term& term : terms)
        next = std::fill_n(next, term.size, term.nudge);
    return all;
}();
static_assert(nudges.back() > 0, "every weight needs a term");

Weights weightsAt(const Point& point) {
    std::array<int, weightCount> rounded{};
    std::ranges::transform(point, rounded.begin(),
                           [](double weight) { return static_cast<int>(std::lround(weight)); });
    return std::bit_cast<Weights>(rounded);
}

void print(const Point& point) {
    std::puts("const Weights tunedWeights{");
    auto weight = point.begin();
    for (const Term& term : terms) {
        std::printf("    .%s = %s", term.name, term.size > 1 ? "{" : "");
        for (std::size_t i = 0; i < term.size; ++i)
            std::printf("%s%ld", i > 0 ? ", " : "", std::lround(*weight++));
        std::puts(term.size > 1 ? "}," : ",");
    }
    std::puts("};");
}

/// How much better the first weights play than the second, from about -1 to 1. A round gives only one bit,
/// so the attack made in it and in a game alone count too.
double advantage(const Weights& first, const Weights& second, const SearchLimits& limits,
                 std::uint64_t seed) {
    constexpr int piecesAlone = 200;
    AttackSearch one(first);
    AttackSearch other(second);
    const auto round = playRound({{{one, limits}, {other, limits}}}, seed);
    const auto alone = [&](AttackSearch& attackSearch) {
        const LatticeGame game = playAlone(attackSearch, limits, seed, piecesAlone);
        return game.attackAPiece() * game.pieces() / piecesAlone;
    };
    return (round[0].lost() ? -0.4 : 0.4) + 1.5 * (round[0].attackAPiece() - round[1].attackAPiece()) +
           6 * (alone(one) - alone(other));
}

/// Nudges every weight at once, plays that against the opposite nudge, and steps towards the better.
Point tune(int trials, const SearchLimits& limits, std::uint64_t seed, double firstStep) {
    Point point{};
    std::ranges::copy(std::bit_cast<std::array<int, weightCount>>(tactics::tunedWeights), point.begin());
    Random random(seed, Stream::Player);
    for (int trial = 0; trial < trials; ++trial) {
        Point first = point;
        Point second = point;
        for (std::size_t i = 0; i < weightCount; ++i) {
            const double nudge = random.below(2) == 0 ? nudges[i] : -nudges[i];
            first[i] += nudge;
            second[i] -= nudge;
        }
        const double step = firstStep * (1 - 0.8 * trial / trials) *
                            advantage(weightsAt(first), weightsAt(second), limits, random.next());
        for (std::size_t i = 0; i < weightCount; ++i)
            point[i] += step * (first[i] - point[i]);
    }
    return point;
}

} // namespace
} // namespace tumblegrid

int main(int argc, char** argv) try {
    const auto number = [&](int index) { return argc == 5 ? std::strtod(argv[index], nullptr) : 0; };
    const auto inRange = [&](int index) { return number(index) > 0 && number(index) < 1e9; };
    if (!inRange(1) || !inRange(2) || !inRange(3) || !inRange(4)) {
        std::fputs("Usage: tuner TRIALS NODES SEED STEP, such as: tuner 2000 2000 1 0.05\n", stderr);
        return 2;
    }
    tumblegrid::print(tumblegrid::tune(static_cast<int>(number(1)), {.nodes = static_cast<int>(number(2))},
                                       static_cast<std::uint64_t>(number(3)), number(4)));
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}

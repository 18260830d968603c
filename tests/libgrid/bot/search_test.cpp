#include "libgrid/board/block_files.hpp"
#include "libgrid/board/moves.hpp"
#include "libgrid/bot/move_search.hpp"
#include "libgrid/bot/perft.hpp"
#include "libgrid/bot/route.hpp"
#include "libgrid/bot/stack.hpp"
#include "libgrid/grid/grid_board.hpp"
#include "libpuzzle/base/text_file.hpp"
#include "tests/libgrid/bot/puzzles.hpp"
#include "tests/support/files.hpp"
#include "tests/support/grid/grid_player.hpp"
#include "tests/support/grid/plain_search.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <set>

namespace tumblegrid {
namespace {

nlohmann::json casesIn(std::string_view name) {
    return nlohmann::json::parse(readText(dataFile(name), 1 << 20));
}

TEST(Perft, MatchesEveryKnownCase) {
    const Rules rules = Rules::of(Ruleset::Modern);
    const nlohmann::json cases = casesIn("perft.json");
    ASSERT_EQ(cases.size(), 42U);
    for (const nlohmann::json& known : cases) {
        const auto countFrom = [&](int spawnRow) {
            return perft(rules, standardShapes(), occupancyOf(known["rows"]),
                         known["queue"].get<std::string>(), spawnRow);
        };
        EXPECT_EQ(countFrom(19), known["count"]) << known["name"];
        EXPECT_EQ(countFrom(20) != known["count"], known["spawn_sensitive"]) << known["name"];
    }
    EXPECT_EQ(perft(rules, standardShapes(), Occupancy(10), "IOLJS", 19), 3'497'187U);
    EXPECT_EQ(perft(rules, standardShapes(), Occupancy(10), "IIIIII", 19), 33'325'345U);
}

/// Whether a T can come to a landing so that it scores this kind of spin, or none.
bool reachesWith(Spin spin, const MoveSearch& search, const Occupancy& field, Placement landing) {
    const Rules rules = Rules::of(Ruleset::Modern);
    const Shape& shape = *findShape(standardShapes(), 'T');
    if (spin == Spin::None &&
        (search.reached(landing.moved({0, 1})) || search.reached(landing.moved({-1, 0})) ||
         search.reached(landing.moved({1, 0}))))
        return true;
    const auto fits = [&](Placement at) { return field.fits(shape, at); };
    const auto filled = [&](Cell cell) { return field.filled(cell); };
    for (const int quarters : {1, 3}) {
        const int from = (landing.turns - quarters) & 3;
        for (const Cell kick : rules.kickTests(shape, from, quarters)) {
            const Placement source{landing.box - kick, from};
            const auto result =
                search.reached(source) ? turned(rules, shape, source, quarters, fits) : std::nullopt;
            if (result && result->placement == landing &&
                spinAt(landing, result->usedLastKick, filled) == spin)
                return true;
        }
    }
    return false;
}

TEST(Search, FindsEveryKindOfSpin) {
    const Rules rules = Rules::of(Ruleset::Modern);
    const Shape& shape = *findShape(standardShapes(), 'T');
    const nlohmann::json cases = casesIn("tspin.json");
    ASSERT_EQ(cases.size(), 12U);
    for (const nlohmann::json& known : cases) {
        const Occupancy field = occupancyOf(known["rows"]);
        MoveSearch search(rules, shape);
        search.run(field, field.stackHeight(), rules.spawn(shape).moved({0, -1}));
        for (const auto& [key, kind] :
             {std::pair("none", Spin::None), {"mini", Spin::Mini}, {"full", Spin::Full}}) {
            int count = 0;
            search.forEachLanding(
                [&, spin = kind](Placement at) { count += reachesWith(spin, search, field, at) ? 1 : 0; });
            EXPECT_EQ(count, known[key]) << known["name"] << key;
        }
    }
}

TEST(Stack, RowsThatStartFullGoWithTheFirstPiece) {
    Stack stack(occupancyOf({"####"}, 4));
    EXPECT_EQ(stack.play(*findShape(standardShapes(), 'O'), {{0, 1}}), 1);
    EXPECT_EQ(stack.field.text(), (Rows{"##..", "##.."}));
}

std::set<Cells> searched(const Puzzle& puzzle, Placement start,
                         Instructions instructions = bestInstructions()) {
    MoveSearch search(puzzle.rules, puzzle.shape, instructions);
    search.run(puzzle.field, puzzle.field.stackHeight(), start);
    std::set<Cells> found;
    search.forEachLanding([&](Placement at) { EXPECT_TRUE(found.insert(cellsAt(puzzle.shape, at)).second); });
    EXPECT_EQ(search.count(), std::ssize(found));
    return found;
}

TEST(Search, AgreesWithAPlainSearchAndEachLandingHasARoute) {
    Random random(1, Stream::Player);
    for (int round = 0; round < 1500; ++round) {
        const Puzzle puzzle = randomPuzzle(random, 24);
        const auto& [rules, shape, field] = puzzle;
        std::set<Cells> expected;
        const std::vector<Placement> landings = plainLandings(rules, field, shape, rules.spawn(shape));
        for (const Placement landing : landings)
            expected.insert(cellsAt(shape, landing));
        ASSERT_EQ(searched(puzzle, rules.spawn(shape)), expected) << "round " << round;
        if (!landings.empty()) {
            ASSERT_TRUE(findRoute(rules, field, shape, rules.spawn(shape), landings.back()))
                << "round " << round;
        }
    }
}

TEST(Search, FindsTheSameWithAnyInstructions) {
    Random random(3, Stream::Player);
    for (int round = 0; round < 600; ++round) {
        Puzzle puzzle{Rules::of(round % 8 == 0 ? Ruleset::Classic : Ruleset::Modern), randomShape(random)};
        auto& [rules, shape, field] = puzzle;
        rules.width = PackedSearch::width;
        rules.height = 24;
        field = randomField(random, rules.width, round % (PackedSearch::highestStack + 2));
        std::set<Cells> expected;
        for (const Placement landing : plainLandings(rules, field, shape, rules.spawn(shape)))
            expected.insert(cellsAt(shape, landing));
        for (const Instructions instructions : {Instructions::Portable, bestInstructions()})
            ASSERT_EQ(searched(puzzle, rules.spawn(shape), instructions), expected) << "round " << round;
    }
}

/// Finds what a real board allows by trying every intent from every place, each time from a new spawn.
class Explorer {
public:
    explicit Explorer(const Puzzle& puzzle) : m_shape(puzzle.shape), m_board(withoutTimers(puzzle.rules)) {
        std::vector<Body> pile;
        for (int y = 0; y < puzzle.field.stackHeight(); ++y)
            for (int x = 0; x < puzzle.rules.width; ++x)
                if (puzzle.field.filled({x, y}))
                    pile.push_back(Body::ofCell({x, y}, 0));
        m_board.setPile(pile);
    }

    std::optional<Placement> after(std::string_view moves) {
        if (m_board.phase() == Phase::Falling)
            m_board.withdraw();
        Events events;
        m_board.spawn(m_shape, 0, events);
        for (const char move : moves) {
            if (move == 'v')
                m_board.step({.fallSpeed = rowPerSecond * ticksPerSecond}, events);
            else
                m_board.steer(move == '<' || move == '>' ? Intent(Shift{move - '='}) : Turn{move - '0'},
                              events);
        }
        const std::optional<Piece> piece = m_board.piece();
        return piece ? std::optional(piece->placement) : std::nullopt;
    }

    std::set<Cells> landings() {
        std::set<Cells> found;
        std::set<Placement> seen{after("").value()};
        for (std::vector<std::pair<std::string, Placement>> open{{"", *seen.begin()}}; !open.empty();
             open.erase(open.begin())) {
            const auto [moves, from] = open.front();
            for (const char move : std::string_view("<>13v")) {
                const Placement to = after(moves + move).value();
                if (move == 'v' && to == from)
                    found.insert(cellsAt(m_shape, to));
                if (seen.insert(to).second)
                    open.emplace_back(moves + move, to);
            }
        }
        return found;
    }

private:
    static Rules withoutTimers(Rules rules) {
        rules.lockDelay = rules.lockResets = 1000;
        return rules;
    }

    Shape m_shape;
    GridBoard m_board;
};

TEST(Search, FindsExactlyWhatTheBoardAllows) {
    Random random(2, Stream::Player);
    int explored = 0;
    for (int round = 0; round < 100; ++round) {
        const Puzzle puzzle = randomPuzzle(random, 10);
        Explorer explorer(puzzle);
        if (const std::optional<Placement> start = explorer.after("")) {
            ASSERT_EQ(searched(puzzle, *start), explorer.landings()) << "round " << round;
            ++explored;
        }
    }
    EXPECT_GT(explored, 80);
}

} // namespace
} // namespace tumblegrid

#include "libgrid/practice/review.hpp"
#include "libgrid/bot/attack_search.hpp"
#include "libpuzzle/base/parallel_for.hpp"
#include "libpuzzle/base/translate.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <set>
#include <thread>
#include <utility>
#include <vector>

namespace tumblegrid::inline grid {
namespace {

// The loss of value, in each search's units, that counts as a cost of 1: somewhat less than one covered cell.
constexpr double plannerUnit = 7000;
constexpr double attackSearchUnit = 2.0 * tactics::lineOfAttack;
constexpr int reviewNodes = 4000;

/// With this few rows left in a race, a messy stack no longer matters.
constexpr int homeStraight = 4;

int heightOf(const Occupancy& field, int x) {
    int height = field.stackHeight();
    while (height > 0 && !field.filled({x, height - 1}))
        --height;
    return height;
}

/// The depth of the second deepest pit. The deepest is a well, which is no flaw.
int secondPitOf(const Occupancy& field) {
    std::vector<int> depths;
    const auto side = [&](int x) {
        return x < 0 || x == field.width() ? Occupancy::maxRows : heightOf(field, x);
    };
    depths.reserve(field.width());
    for (int x = 0; x < field.width(); ++x)
        depths.push_back(std::min(side(x - 1), side(x + 1)) - side(x));
    std::ranges::sort(depths, std::greater());
    return depths[1];
}

int bumpsOf(const Occupancy& field) {
    int steps = 0;
    for (int x = 1; x < field.width(); ++x)
        steps += std::abs(heightOf(field, x) - heightOf(field, x - 1));
    return steps;
}

/// Everything that is worse about the move played, the plainest first. There is always a reason.
std::vector<std::string> reasonsFor(const Position& position, const Plan& played, const Plan& better) {
    const Shape& shape = *findShape(position.shapes, played.letter);
    Stack own(position.field);
    Stack bots(position.field);
    const int ownRows = own.play(shape, played.landing);
    const int rows = bots.play(*findShape(position.shapes, better.letter), better.landing);
    const int column = std::ranges::min(cellsAt(shape, played.landing), {}, &Cell::x).x + 1;

    std::vector<std::string> reasons;
    if (better.spin != Spin::None && rows > 0 && played.spin == Spin::None)
        reasons.push_back(trn("A T-spin for {} row was open.", "A T-spin for {} rows was open.", rows));
    if (const int covered = own.field.gaps() - bots.field.gaps(); covered > 0)
        reasons.push_back(
            trn("It leaves {} more cell covered.", "It leaves {} more cells covered.", covered));
    if (rows > ownRows)
        reasons.push_back(trn("The bot's move clears {} row.", "The bot's move clears {} rows.", rows));
    if (ownRows > rows && position.backToBack && !isDifficult(ownRows, played.spin))
        reasons.push_back(tr("It ends your back-to-back."));
    if (ownRows > rows && ownRows < 4)
        reasons.push_back(tr("It spends rows on a small clear."));
    if (const int pit = secondPitOf(own.field); pit >= 3 && pit > secondPitOf(bots.field))
        reasons.push_back(tr("It leaves a second pit, {} deep, that needs an I.", pit));
    if (own.height > bots.height)
        reasons.push_back(trn("It leaves the stack {} row higher.", "It leaves the stack {} rows higher.",
                              own.height - bots.height));
    if (const int bumps = bumpsOf(own.field) - bumpsOf(bots.field); bumps > 0)
        reasons.push_back(
            trn("It leaves the surface {} step rougher.", "It leaves the surface {} steps rougher.", bumps));
    if (position.rules.spins(shape) && played.spin == Spin::None && better.letter != played.letter)
        reasons.push_back(tr("It spends a T that could have spun."));
    reasons.push_back(
        tr("From column {}, the {} leaves less room for the pieces to come.", column, played.letter));
    return reasons;
}

/// Compares placements with the bot's. Each thread needs its own.
class Judge {
public:
    explicit Judge(const GameSetup& game)
        : m_attacks(game.rules.bonuses && !rulesOf(game.goal).rises &&
                    rulesOf(game.goal).record != GoalRules::Record::Time) {}

    std::optional<Mistake> mistakeIn(const Landing& landing) {
        Position position = landing.position;
        if (std::exchange(position.rowsToGoal, std::nullopt).value_or(homeStraight + 1) <= homeStraight)
            return std::nullopt;
        const SearchLimits limits{.nodes = reviewNodes};
        const auto worthOf = [&](const Plan& move) {
            return m_attacks ? m_attackSearch.worthOf(position, move, limits)
                             : m_planner.worthOf(position, move);
        };
        std::optional<Plan> better;
        if (!m_attacks)
            better = m_planner.plan(position);
        else if (const std::vector<Plan> plans = m_attackSearch.rank(position, limits); !plans.empty())
            better = plans.front();
        const std::optional<int> best = better ? worthOf(*better) : std::nullopt;
        const std::optional<int> own = best ? worthOf(landing.played) : std::nullopt;
        const double cost = own ? (*best - *own) / (m_attacks ? attackSearchUnit : plannerUnit) : 0;
        if (cost < 1)
            return std::nullopt;
        return Mistake{landing.number, landing.tick, landing.played,
                       *better,        cost,         reasonsFor(position, landing.played, *better)};
    }

private:
    bool m_attacks;
    Planner m_planner;
    AttackSearch m_attackSearch;
};

} // namespace

Review::Review(const Replay& replay, const BoardMaker& makeBoard, int side)
    : m_replay(replay), m_landings(replay, makeBoard, side), m_work([this](TaskState& state) {
          const std::size_t cores = std::max(1U, std::thread::hardware_concurrency());
          parallelFor(cores, cores, [&](std::size_t) { work(state); });
      }) {}

void Review::work(TaskState& state) {
    Judge judge(m_replay.setup.game);
    while (const std::optional<Job> job = nextJob(state))
        if (std::optional<Mistake> mistake = judge.mistakeIn(job->landing)) {
            const std::scoped_lock lock(m_resultsMutex);
            m_found.emplace(std::pair(-mistake->cost, job->serial), *mistake);
        }
}

std::optional<Review::Job> Review::nextJob(TaskState& state) {
    const std::scoped_lock reading(m_readingMutex);
    const auto add = [this](const Landing& landing) {
        const std::scoped_lock lock(m_resultsMutex);
        m_standing.resize(landing.number, -1); // Any later placements were undone.
        m_standing.push_back(m_jobsMade);
        m_jobs.push_back({landing, m_jobsMade++});
    };
    while (m_jobs.empty() && m_landings.step(add)) {
    }
    if (m_jobs.empty()) {
        const std::scoped_lock lock(m_resultsMutex);
        m_standing.resize(m_landings.count(), -1);
        return std::nullopt;
    }
    if (!state.report(1.0 * m_landings.tick() / std::max(m_replay.ticks(), 1)))
        return std::nullopt;
    Job job = std::move(m_jobs.front());
    m_jobs.pop_front();
    return job;
}

std::vector<Mistake> Review::mistakes() const {
    const std::scoped_lock lock(m_resultsMutex);
    std::vector<Mistake> worst;
    for (auto found = m_found.begin(); found != m_found.end() && worst.size() < maxMistakes; ++found) {
        const Mistake& mistake = found->second;
        const bool stands =
            mistake.number < std::ssize(m_standing) && m_standing[mistake.number] == found->first.second;
        // A chance that is missed several times in a row counts as one mistake.
        const auto adjoins = [&](const Mistake& kept) { return std::abs(kept.number - mistake.number) < 3; };
        if (stands && std::ranges::none_of(worst, adjoins))
            worst.push_back(mistake);
    }
    std::ranges::sort(worst, {}, &Mistake::number);
    std::set<std::string> given;
    for (Mistake& mistake : worst) {
        std::ranges::stable_partition(mistake.reasons,
                                      [&](const std::string& reason) { return !given.contains(reason); });
        given.insert(mistake.reasons.front());
    }
    return worst;
}

std::string Mistake::explanation() const {
    if (better.letter == played.letter)
        return reasons.front();
    return (better.hold ? tr("A hold was better, for the {}.", better.letter)
                        : tr("The {} was better played than held.", better.letter)) +
           " " + reasons.front();
}

} // namespace tumblegrid::inline grid

#include "libgrid/practice/review.hpp"
#include "libpuzzle/base/translate.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <utility>

namespace tumblegrid::inline grid {
namespace {

// The loss of value, in each search's units, that counts as a cost of 1: somewhat less than one covered cell.
constexpr double plannerUnit = 7000;
constexpr double attackSearchUnit = 2.0 * tactics::lineOfAttack;
constexpr int reviewNodes = 4000;

/// With this few rows left in a race, a messy stack no longer matters.
constexpr int homeStraight = 4;

std::string reasonFor(const Position& position, const Plan& played, const Plan& better) {
    Stack own(position.field);
    Stack bots(position.field);
    const int ownRows = own.play(*findShape(position.shapes, played.letter), played.landing);
    const int rows = bots.play(*findShape(position.shapes, better.letter), better.landing);
    if (better.spin != Spin::None && rows > 0 && played.spin == Spin::None)
        return trn("A T-spin for {} row was open.", "A T-spin for {} rows was open.", rows);
    if (const int covered = own.field.gaps() - bots.field.gaps(); covered > 0)
        return trn("It leaves {} more cell covered.", "It leaves {} more cells covered.", covered);
    if (rows > ownRows)
        return trn("The bot's move clears {} row.", "The bot's move clears {} rows.", rows);
    if (ownRows > rows)
        return tr("It spends rows on a small clear.");
    if (own.height > bots.height)
        return trn("It leaves the stack {} row higher.", "It leaves the stack {} rows higher.",
                   own.height - bots.height);
    return tr("It leaves a worse surface for the pieces to come.");
}

} // namespace

Review::Review(const Replay& replay, const BoardMaker& makeBoard, int side)
    : m_landings(replay, makeBoard, side),
      m_attacks(replay.setup.game.rules.bonuses &&
                rulesOf(replay.setup.game.goal).record != GoalRules::Record::Time) {}

void Review::step() {
    if (m_done || m_landings.step([this](const Landing& landing) { reviewLanding(landing); }))
        return;
    m_done = true;
    keepWorst();
}

void Review::reviewLanding(const Landing& landing) {
    // The earlier placement was undone.
    while (!m_mistakes.empty() && m_mistakes.back().number >= landing.number)
        m_mistakes.pop_back();
    Position position = landing.position;
    if (std::exchange(position.rowsToGoal, std::nullopt).value_or(homeStraight + 1) <= homeStraight)
        return;

    const SearchLimits limits{.nodes = reviewNodes};
    const auto worthOf = [&](const Plan& move) {
        return m_attacks ? m_attackSearch.worthOf(position, move, limits) : m_planner.worthOf(position, move);
    };
    std::optional<Plan> better;
    if (!m_attacks)
        better = m_planner.plan(position);
    else if (const std::vector<Plan> plans = m_attackSearch.rank(position, limits); !plans.empty())
        better = plans.front();
    const std::optional<int> best = better ? worthOf(*better) : std::nullopt;
    const std::optional<int> own = best ? worthOf(landing.played) : std::nullopt;
    if (const double cost = own ? (*best - *own) / (m_attacks ? attackSearchUnit : plannerUnit) : 0;
        cost >= 1)
        m_mistakes.push_back({landing.number, landing.tick, landing.played, *better, cost,
                              reasonFor(position, landing.played, *better)});
}

void Review::keepWorst() {
    std::vector<Mistake> all = std::exchange(m_mistakes, {});
    std::ranges::stable_sort(all, std::greater(), &Mistake::cost);
    for (const Mistake& mistake : all) {
        // A chance that is missed several times in a row counts as one mistake.
        const auto adjoins = [&](const Mistake& kept) { return std::abs(kept.number - mistake.number) < 3; };
        if (m_mistakes.size() < maxMistakes && mistake.number < m_landings.count() &&
            std::ranges::none_of(m_mistakes, adjoins))
            m_mistakes.push_back(mistake);
    }
    std::ranges::sort(m_mistakes, {}, &Mistake::number);
}

} // namespace tumblegrid::inline grid

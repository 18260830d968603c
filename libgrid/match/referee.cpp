#include "libgrid/match/referee.hpp"

#include "libpuzzle/base/random.hpp"

#include <algorithm>
#include <cstdint>

namespace tumblegrid::inline grid {
namespace {

/// The lines that arrive out of the total that a side has sent. Rounding the total, not each attack, loses no
/// fractions.
int arriving(const Side& side, int sent) {
    constexpr std::int64_t whole = 10'000;
    return static_cast<int>((std::int64_t{sent} * side.balance * side.strength + whole / 2) / whole);
}

/// Ranks an ending: the side with the higher rank wins the round. Reaching a limit ranks the same as still
/// playing.
int rankOf(std::optional<Ending> ending) {
    if (ending == Ending::Stopped)
        return -2;
    return ending == Ending::ToppedOut ? -1 : ending == Ending::Goal ? 1 : 0;
}

} // namespace

void Referee::restoreRounds(int side, const Snapshot& last) {
    m_earlier[side] = last.earlierRounds;
    m_earlier[1 - side].resize(last.earlierRounds.size());
    m_breakTicks = last.breakTicks;
}

void Referee::adjust(GameSetup& game) const {
    game.seed += m_earlier[0].size();
    for (std::size_t round = 0; game.maxTicks && round < m_earlier[0].size(); ++round)
        game.maxTicks = std::max(
            0, *game.maxTicks - std::max(m_earlier[0][round].tally.ticks, m_earlier[1][round].tally.ticks));
    game.maxTicks = std::min(game.maxTicks.value_or(longestRound), longestRound);
}

/// Each hole is derived from the seed and the lines sent before, so no generator has to be saved with a game.
std::vector<Incoming> Referee::takeAttacks(const MatchSetup& setup, int side, Game& from) {
    const std::vector<int> attacks = from.takeAttacks();
    int sent = from.tally().sent;
    for (const int lines : attacks)
        sent -= lines;
    std::vector<Incoming> arrivals;
    for (const int lines : attacks) {
        Random random(scrambled(from.setup().seed) + 2 * static_cast<std::uint64_t>(sent) + side,
                      Stream::Garbage);
        if (const int arrive = arriving(setup.sides[side], sent + lines) - arriving(setup.sides[side], sent);
            arrive > 0)
            arrivals.push_back({arrive, random.below(setup.game.rules.width)});
        sent += lines;
    }
    return arrivals;
}

bool Referee::hasOutlasted(const Game& game, const Game& other) {
    return other.ending() == Ending::Stopped ||
           (rankOf(other.ending()) != 0 && game.tally().ticks > other.tally().ticks);
}

void Referee::judge(const MatchSetup& setup, Games games) {
    const bool networked = setup.remoteSide().has_value();
    for (const int side : {0, 1}) {
        Game& to = *games[1 - side];
        if (!networked)
            for (const Incoming& attack : takeAttacks(setup, side, *games[side]))
                to.receiveDelayed(attack.lines, attack.hole);
        to.setRivalLoad(games[side]->load());
    }
    if (networked && (!games[0]->ending() || !games[1]->ending()))
        return;
    const auto rankAtFirstEnding = [&](const Game& game, const Game& other) {
        return networked && game.ending() != Ending::Stopped && hasOutlasted(game, other)
                   ? 0
                   : rankOf(game.ending());
    };
    const int left = rankAtFirstEnding(*games[0], *games[1]);
    const int right = rankAtFirstEnding(*games[1], *games[0]);
    if (left != right) {
        games[left > right ? 0 : 1]->end(Ending::Won);
        if (std::min(left, right) == 0)
            games[left > right ? 1 : 0]->end(Ending::Outraced);
    }
    if (!games[0]->ending() || !games[1]->ending())
        return;
    m_over = isLastRound(*games[0]->ending(), *games[1]->ending(), setup.game.versus->firstTo);
    m_breakTicks = m_over ? 0 : wholeBreakTicks;
}

bool Referee::isLastRound(Ending left, Ending right, int firstTo) const {
    if (left == Ending::Stopped || right == Ending::Stopped || left == Ending::Limit)
        return true;
    if (const std::optional<int> winner = roundWinner(left, right))
        return std::ranges::count(m_earlier[*winner], Ending::Won, &RoundResult::ending) + 1 >= firstTo;
    int draws = 1;
    for (std::size_t round = m_earlier[0].size();
         round > 0 && !roundWinner(m_earlier[0][round - 1].ending, m_earlier[1][round - 1].ending); --round)
        ++draws;
    return draws >= maxDraws;
}

bool Referee::tickBreak(Games games) {
    if (--m_breakTicks != countdownTicks)
        return false;
    for (const int side : {0, 1}) {
        m_earlier[side].push_back({games[side]->tally(), games[side]->ending().value_or(Ending::Limit)});
        games[side]->describe(m_playedRounds[side].emplace_back().last);
        m_playedRounds[side].back().checksum = games[side]->checksum();
    }
    return true;
}

void Referee::describe(int side, Snapshot& snapshot) const {
    snapshot.earlierRounds = m_earlier[side];
    snapshot.breakTicks = m_breakTicks;
}

} // namespace tumblegrid::inline grid

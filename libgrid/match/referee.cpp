#include "libgrid/match/referee.hpp"

#include "libgrid/match/outcome.hpp"
#include "libpuzzle/base/random.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

namespace tumblegrid::inline grid {

AnySide Referee::newSide(const MatchState& match, int side, const std::optional<ResumeState>& saved) {
    if (saved) {
        m_earlier[side] = saved->last.earlierRounds;
        m_earlier[1 - side].resize(m_earlier[side].size());
        m_breakTicks = saved->last.breakTicks;
    }
    // Each round has its own seed, and the time that earlier rounds have left.
    GameSetup game = match.setup.gameOf(side);
    game.seed += m_earlier[0].size();
    for (std::size_t round = 0; game.maxTicks && round < m_earlier[0].size(); ++round)
        game.maxTicks = std::max(
            0, *game.maxTicks - std::max(m_earlier[0][round].tally.ticks, m_earlier[1][round].tally.ticks));
    game.maxTicks = std::min(game.maxTicks.value_or(longestRound), longestRound);
    return match.newGame(side, std::move(game), Game::Dealing::Automatic, saved);
}

std::optional<int> Referee::route(int side, const Input& input) const {
    return inBreak() && input.kind != Input::Kind::Tune ? std::nullopt : std::optional(side);
}

void Referee::stop(MatchState& match, int side) {
    if (over(match))
        return;
    skipBreak(match);
    // The Stop replaces an ending that has not been judged yet.
    match.side(side).apply({Input::Kind::Stop});
    match.record(side, {Input::Kind::Stop});
    afterTick(match);
}

bool Referee::tick(MatchState& match, const StepWrapper& around) {
    if (!inBreak())
        return MatchRules::tick(match, around);
    tickBreak(match);
    return true;
}

/// Each hole is derived from the seed and the lines sent before, so no generator has to be saved with a game.
std::vector<Incoming> Referee::takeAttacks(MatchState& match, int side) {
    const MatchSetup& setup = match.setup;
    Game& from = match.game(side);
    const std::vector<int> attacks = from.attacks().takeSent();
    int sent = from.tally().sent;
    for (const int lines : attacks)
        sent -= lines;
    std::vector<Incoming> arrivals;
    for (const int lines : attacks) {
        Random random(scrambled(from.setup().seed) + 2 * static_cast<std::uint64_t>(sent) + side,
                      Stream::Garbage);
        if (const int arrive = linesArriving(setup.sides[side], lines, sent); arrive > 0)
            arrivals.push_back({arrive, random.below(setup.game.rules.width)});
        sent += lines;
    }
    return arrivals;
}

void Referee::afterTick(MatchState& match) {
    for (const int side : {0, 1}) {
        Game& to = match.game(1 - side);
        for (const Incoming& attack : takeAttacks(match, side))
            to.attacks().receiveDelayed(attack.lines, attack.hole, to.tally().ticks);
        to.attacks().setRivalLoad(match.side(side).load());
        for (const Power power : match.game(side).takeThrown())
            if (to.respondsTo(struckBy(power)))
                to.apply(struckBy(power));
    }
    settleRound(match, rankOf(match.side(0).ending()), rankOf(match.side(1).ending()));
}

int Referee::rankOf(std::optional<Ending> ending) {
    if (ending == Ending::Stopped)
        return -2;
    return ending == Ending::ToppedOut ? -1 : ending == Ending::Goal ? 1 : 0;
}

std::optional<int> Referee::fittedBy(const SideState& side) {
    if (side.ending() != Ending::Goal)
        return std::nullopt;
    Snapshot last;
    side.describe(last);
    const std::optional<TowerView>& tower = last.board.tower;
    return tower && tower->kind == TowerKind::Fit ? std::optional(tower->fitted) : std::nullopt;
}

void Referee::settleRound(MatchState& match, int leftRank, int rightRank) {
    const std::array fitted{fittedBy(match.side(0)), fittedBy(match.side(1))};
    if ((fitted[0] && !match.side(1).ending()) || (fitted[1] && !match.side(0).ending()))
        return;
    if (fitted[0] && fitted[1]) { // More pieces win, and of equal counts the sooner.
        const auto resultOf = [&](int side) {
            return std::pair(*fitted[side], -match.side(side).tally().ticks);
        };
        leftRank = resultOf(0) >= resultOf(1) ? 1 : 0;
        rightRank = resultOf(1) >= resultOf(0) ? 1 : 0;
    }
    if (leftRank != rightRank) {
        const int winner = leftRank > rightRank ? 0 : 1;
        match.side(winner).end(Ending::Won);
        if (std::min(leftRank, rightRank) == 0)
            match.side(1 - winner).end(Ending::Outraced);
    }
    const std::optional<Ending> left = match.side(0).ending();
    const std::optional<Ending> right = match.side(1).ending();
    if (!left || !right)
        return;
    m_over = isLastRound(*left, *right, match.setup.game.versus->firstTo);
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

void Referee::skipBreak(MatchState& match) {
    while (inBreak())
        tickBreak(match);
}

void Referee::tickBreak(MatchState& match) {
    if (--m_breakTicks != countdownTicks)
        return;
    for (const int side : {0, 1}) {
        const SideState& played = match.side(side);
        m_earlier[side].push_back({played.tally(), played.ending().value_or(Ending::Limit)});
        played.describe(m_playedRounds[side].emplace_back().last);
        m_playedRounds[side].back().checksum = played.checksum();
    }
    for (const int side : {0, 1})
        match.replace(side, newSide(match, side, {}));
}

void Referee::describeRounds(int side, Snapshot& snapshot) const {
    snapshot.earlierRounds = m_earlier[side];
    snapshot.breakTicks = m_breakTicks;
}

} // namespace tumblegrid::inline grid

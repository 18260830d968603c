#pragma once

#include "libgrid/game/game.hpp"
#include "libgrid/match/match_setup.hpp"
#include "libgrid/match/outcome.hpp"

#include <array>
#include <vector>

namespace tumblegrid::inline grid {

/// Runs the rules of versus over two games: it passes attacks between them, ends rounds, and keeps the score.
class Referee {
public:
    /// Between rounds the old boards stay on show, and the new ones then stand still for a countdown.
    static constexpr int countdownTicks = 3 * ticksPerSecond / 2;
    static constexpr int wholeBreakTicks = countdownTicks + 2 * ticksPerSecond;

    /// A match that might never end is called off: after this many drawn rounds in a row, or a round this
    /// long.
    static constexpr int maxDraws = 3;
    static constexpr int longestRound = 15 * 60 * ticksPerSecond;

    using Games = std::array<Game*, 2>;

    /// Restores a side's earlier rounds from its last snapshot.
    void restoreRounds(int side, const Snapshot& last);

    /// Adjusts the set-up's seed and time limit for the current round.
    void adjust(GameSetup& game) const;

    /// Passes attacks across, and ends the round if it is decided. Call it once both games have had the tick,
    /// so that neither side has the advantage of going first. Between two machines the remote Player passes
    /// the attacks instead. A round is then decided once both games have ended, by each game's own tick
    /// count, so that both machines get the same result.
    void judge(const MatchSetup& setup, Games games);

    /// A side's attacks since the last call, scaled and with holes chosen as the other side receives them.
    /// `due` is not set.
    static std::vector<Incoming> takeAttacks(const MatchSetup& setup, int side, Game& from);

    /// Whether `game` has outlasted `other`, so that nothing it could still do would change the round's
    /// result.
    static bool hasOutlasted(const Game& game, const Game& other);

    /// Whether the match is over, with or without a winner.
    bool over() const { return m_over; }

    bool inBreak() const { return m_breakTicks > 0; }
    /// Runs a tick of the break. Returns true when it has stored the old games' results, and the caller must
    /// create new games.
    bool tickBreak(Games games);

    void describe(int side, Snapshot& snapshot) const;
    const std::vector<SideOutcome::Round>& playedRounds(int side) const { return m_playedRounds[side]; }

private:
    bool isLastRound(Ending left, Ending right, int firstTo) const;

    std::array<std::vector<RoundResult>, 2> m_earlier;
    std::array<std::vector<SideOutcome::Round>, 2> m_playedRounds;
    int m_breakTicks = 0;
    bool m_over = false;
};

} // namespace tumblegrid::inline grid

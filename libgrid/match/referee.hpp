#pragma once

#include "libgrid/game/game.hpp"
#include "libgrid/match/match_setup.hpp"
#include "libgrid/match/outcome.hpp"

#include <array>
#include <vector>

namespace tumblegrid::inline grid {

/// What makes two games a match of versus: it carries attacks across, ends rounds, and keeps the score.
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

    /// Takes up a side's rounds from its last snapshot.
    void remember(int side, const Snapshot& last);

    /// Makes the set-up that of the present round.
    void adjust(GameSetup& game) const;

    /// Call once both games have had the tick, so that neither side has the advantage of going first.
    /// Between two machines the attacks are carried by others, and a round is judged once both games have
    /// ended: by their own clocks, so that both machines come to the same verdict.
    void judge(const MatchSetup& setup, Games games);

    /// A side's attacks since the last call, as they arrive, but for when they are due.
    static std::vector<Incoming> takeAttacks(const MatchSetup& setup, int side, Game& from);

    /// Whether nothing that this game could still do would change the round.
    static bool hasOutlasted(const Game& game, const Game& other);

    /// The match is over, with or without a winner.
    bool over() const { return m_over; }

    bool inBreak() const { return m_breakTicks > 0; }
    /// A tick of the break. True if the old games have now been filed away, and new ones are due.
    bool rest(Games games);

    void describe(int side, Snapshot& snapshot) const;
    const std::vector<SideOutcome::Round>& seen(int side) const { return m_seen[side]; }

private:
    bool isLastRound(Ending left, Ending right, int firstTo) const;

    std::array<std::vector<RoundResult>, 2> m_earlier;
    std::array<std::vector<SideOutcome::Round>, 2> m_seen;
    int m_breakTicks = 0;
    bool m_over = false;
};

} // namespace tumblegrid::inline grid

#pragma once

#include "libgrid/match/match_rules.hpp"

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace tumblegrid::inline grid {

/// The rules of versus: they pass attacks between two games, end rounds, and keep the score.
class Referee : public MatchRules {
public:
    /// Between rounds the old boards stay on show, and the new ones then stand still for a countdown.
    static constexpr int countdownTicks = 3 * ticksPerSecond / 2;
    static constexpr int wholeBreakTicks = countdownTicks + 2 * ticksPerSecond;

    /// A match that might never end is called off: after this many drawn rounds in a row, or a round this
    /// long.
    static constexpr int maxDraws = 3;
    static constexpr int longestRound = 15 * 60 * ticksPerSecond;

    std::unique_ptr<MatchRules> clone() const override { return std::make_unique<Referee>(*this); }
    AnySide newSide(const MatchState& match, int side, const std::optional<ResumeState>& saved) override;
    std::optional<int> route(int side, const Input& input) const override;
    void stop(MatchState& match, int side) override;
    bool tick(MatchState& match, const StepWrapper& around) override;

    bool ended(const MatchState& /*match*/) const override { return m_over; }
    bool inBreak() const override { return m_breakTicks > 0; }
    void describeRounds(int side, Snapshot& snapshot) const override;
    std::vector<SideOutcome::Round> playedRounds(int side) const override { return m_playedRounds[side]; }

protected:
    /// Passes attacks across, and ends the round if it is decided. Both games have had the tick by now, so
    /// neither side has the advantage of going first.
    void afterTick(MatchState& match) override;
    int clockOf(const MatchState& match, int side) const override { return match.side(side).tally().ticks; }

    /// A side's attacks since the last call, scaled and with holes chosen as the other side receives them.
    /// `due` is not set.
    static std::vector<Incoming> takeAttacks(MatchState& match, int side);

    /// Ranks an ending. Reaching a limit ranks the same as still playing.
    static int rankOf(std::optional<Ending> ending);
    /// The pieces under the line, if the side has won a stage that goes by them. Its rival then plays on, to
    /// beat that.
    static std::optional<int> fittedBy(const SideState& side);
    /// The input by which a thrown power arrives.
    static Input struckBy(Power power) { return {Input::Kind::Struck, {}, static_cast<std::int16_t>(power)}; }
    /// Gives the round to the side with the higher rank, if any. Once both sides have ended, the break begins
    /// or the match is over.
    void settleRound(MatchState& match, int leftRank, int rightRank);
    /// Runs the rest of a break at once, so that giving up during it forfeits the next round.
    void skipBreak(MatchState& match);

private:
    void tickBreak(MatchState& match);
    bool isLastRound(Ending left, Ending right, int firstTo) const;

    std::array<std::vector<RoundResult>, 2> m_earlier;
    std::array<std::vector<SideOutcome::Round>, 2> m_playedRounds;
    int m_breakTicks = 0;
    bool m_over = false;
};

} // namespace tumblegrid::inline grid

#pragma once

#include "libgrid/match/match_state.hpp"
#include "libgrid/match/outcome.hpp"

#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace tumblegrid::inline grid {

struct Mailbox;

/// Is passed each side's step and must call it, so that the caller of a tick can time the step.
using StepWrapper = std::function<void(int side, const std::function<void()>& step)>;

/// The rules of one kind of match. This class is those of a solo game and of a race, in which each side
/// plays alone. The other kinds override what they do differently.
class MatchRules {
public:
    MatchRules() = default;

    MatchRules& operator=(const MatchRules&) = delete;
    MatchRules(const MatchRules&) = default;
    virtual ~MatchRules() = default;
    virtual std::unique_ptr<MatchRules> clone() const { return std::make_unique<MatchRules>(*this); }

    /// Creates a side for the coming round, from its saved state if it has one.
    virtual AnySide newSide(const MatchState& match, int side, const std::optional<ResumeState>& saved);

    /// The side that takes a person's input for `side`. Empty if the input is ignored.
    virtual std::optional<int> route(int side, const Input& /*input*/) const { return side; }
    /// Applies and records an input.
    virtual void enter(MatchState& match, int side, const Input& input) { match.enter(side, input); }
    /// See Match::stop().
    virtual void stop(MatchState& match, int side) { match.enter(side, {Input::Kind::Stop}); }

    /// See Match::tick() and Match::wait(). These return whether a tick has passed.
    virtual bool tick(MatchState& match, const StepWrapper& around);
    static bool wait(MatchState& match);

    /// Whether the result is decided, unless someone undoes.
    virtual bool ended(const MatchState& match) const;
    /// See Match::over().
    bool over(const MatchState& match) const;

    /// See Match::canEqualise().
    virtual bool canEqualise(const MatchState& /*match*/) const { return false; }

    // These are for a match of several rounds.
    virtual bool inBreak() const { return false; }
    virtual void describeRounds(int /*side*/, Snapshot& /*snapshot*/) const {}
    virtual std::vector<SideOutcome::Round> playedRounds(int /*side*/) const { return {}; }

protected:
    /// Called once every side has had the tick.
    virtual void afterTick(MatchState& /*match*/) {}
    /// The tick that a side's Player is told.
    virtual int clockOf(const MatchState& match, int /*side*/) const { return match.recorder.ticks(); }

    /// Enters the inputs of the side's Player, if it has one and nobody has forfeited.
    void poll(MatchState& match, int side);

private:
    std::vector<Input> m_playerInputs;
};

/// Creates the rules for the set-up's kind. For `mailbox`, see Match::Options.
std::unique_ptr<MatchRules> rulesFor(const MatchSetup& setup, std::shared_ptr<Mailbox> mailbox);

} // namespace tumblegrid::inline grid

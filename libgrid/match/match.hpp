#pragma once

#include "libgrid/match/match_rules.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace tumblegrid::inline grid {

/// One game, two side by side, or rounds of versus. All input goes through this class, whether from people,
/// bots, scripts or replays, and is recorded here. What differs between the kinds of match is in MatchRules.
/// Sides are numbered from 0, the left.
class Match {
public:
    struct Options {
        bool keepsTrack = true; ///< Whether to record a track. False saves time when no replay is needed.
        /// The connection of an online match to the other machine. A replay of one has none.
        std::shared_ptr<Mailbox> mailbox;
    };

    /// The first piece is in play at once. Throws whatever `makeBoard` throws.
    Match(const MatchSetup& setup, const BoardMaker& makeBoard, Players players, Options options);

    /// These create the players that the set-up names.
    Match(const MatchSetup& setup, const BoardMaker& makeBoard, Options options)
        : Match(setup, makeBoard, playersOf(setup), std::move(options)) {}
    Match(const MatchSetup& setup, const BoardMaker& makeBoard) : Match(setup, makeBoard, Options{}) {}

    /// A match that goes on from here exactly as this one would, at a cost that hardly grows with the match's
    /// length. It has no Players, and cannot be saved. Only for a match without physics.
    Match fork() const;

    /// Applies an input now, so that the next frame shows it. With shared keys it goes to both sides. It is
    /// ignored if the side has a Player.
    void apply(int side, const Input& input);

    /// Ends a side's game where it stands, whoever plays it, as when a player leaves a race or gives up in
    /// versus. Only for a match of two sides.
    void stop(int side) { m_rules->stop(m_state, side); }

    /// Applies and records an input, even if the side has a Player.
    void impose(int side, const Input& input) { m_rules->enter(m_state, side, input); }

    /// See Game::goTo(). Replays do not record this, so use it only in a match of one side that will not be
    /// saved.
    void goTo(const Checkpoint& checkpoint) { m_state.game(0).goTo(checkpoint); }

    /// Lets go of every key that people hold and of the pointer, as when the window loses focus.
    void releaseAll();
    void release(int side);

    /// Applies the Players' inputs, then advances each side that has not ended. Does nothing once the match
    /// is over.
    using StepWrapper = grid::StepWrapper;
    void tick(const StepWrapper& around = {});

    /// Once every side has ended, runs a tick that advances only the clock of a game that can still be
    /// undone.
    void wait();

    /// Whether every side has ended, and no Player is going to undo. In practice mode a person still can.
    bool over() const { return m_rules->over(m_state); }

    /// Replaces the sides' Players, as after a replay has brought the match to this point.
    void seat(Players players);

    const MatchSetup& setup() const { return m_state.setup; }
    int sides() const { return setup().sideCount(); }
    int ticks() const { return m_state.recorder.ticks(); }

    /// What is known of any side, local or remote.
    const SideState& state(int side) const { return m_state.side(side); }
    /// A side's simulation. Never ask for the remote side of an online match, which may have none.
    const Game& game(int side) const { return m_state.game(side); }
    /// The game of the first side that is played on this machine.
    const Game& game() const { return game(setup().isRemote(0) ? 1 : 0); }

    /// The game's snapshot, with the rounds of versus.
    void describe(int side, Snapshot& snapshot) const;

    /// Whether the match is between two rounds of versus. Ticks pass, and inputs are ignored.
    bool inBreak() const { return m_rules->inBreak(); }

    /// Why a player has forfeited, if one has.
    const std::string& forfeit() const { return m_state.forfeit; }

    /// The side's events since the last call. None are collected for a side until this has been called once.
    GameEvents takeEvents(int side = 0) { return m_state.takeEvents(side, MatchState::Listener::Screen); }

    /// The first piece, counting from 1, that the two sides put on different cells.
    std::optional<int> firstDivergentPiece() const;

    /// Where and why the boards of a comparison have parted so far. Empty in any other match.
    std::span<const Parting> partings() const {
        return m_state.watcher ? m_state.watcher->partings() : std::span<const Parting>();
    }
    /// Whether a press of Action::Equalise would now make the boards equal.
    bool canEqualise() const { return m_rules->canEqualise(m_state); }

    const std::vector<RecordedInput>& inputs() const { return m_state.recorder.inputs(); }

    /// A few bits of the running checksum for each tick so far; see Replay.
    const std::vector<std::uint8_t>& tickChecks() const { return m_state.recorder.tickChecks(); }

    Outcome outcome() const;

    /// A replay of all that has been played. The match can continue afterwards.
    Replay replay() const;
    /// Like replay(), but with the scripts and outside programs that play the match.
    Replay savedGame() const;

    /// For saving during play: mark() notes how much has been recorded, and since() returns only what was
    /// added after a mark, at a cost in proportion. The match must not have ended.
    ReplayMark mark() const { return m_state.recorder.mark(); }
    Continuation since(const ReplayMark& from) const;

private:
    Match(MatchState state, std::unique_ptr<MatchRules> rules)
        : m_state(std::move(state)), m_rules(std::move(rules)) {}
    void recordTick();
    void updateTrack();
    Recorder::Frame frame() const;

    MatchState m_state;
    std::unique_ptr<MatchRules> m_rules;
};

} // namespace tumblegrid::inline grid

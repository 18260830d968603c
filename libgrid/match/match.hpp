#pragma once

#include "libgrid/game/game.hpp"
#include "libgrid/match/outcome.hpp"
#include "libgrid/match/player.hpp"
#include "libgrid/match/recording.hpp"
#include "libgrid/match/referee.hpp"
#include "libgrid/match/track/track_writer.hpp"

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace tumblegrid::inline grid {

/// One game, two side by side, or rounds of versus. All input goes through this class, whether from people,
/// bots, scripts or replays, and is recorded here. Sides are numbered from 0, the left.
class Match {
public:
    struct Options {
        bool keepsTrack = true; ///< Whether to record a track. False saves time when no replay is needed.
    };

    /// The first piece is in play at once. Throws whatever `makeBoard` throws.
    Match(MatchSetup setup, const BoardMaker& makeBoard, Players players, Options options);

    /// These create the players that the set-up names.
    Match(const MatchSetup& setup, const BoardMaker& makeBoard, Options options)
        : Match(setup, makeBoard, playersOf(setup), options) {}
    Match(const MatchSetup& setup, const BoardMaker& makeBoard) : Match(setup, makeBoard, Options{}) {}

    /// Applies an input now, so that the next frame shows it. With shared keys it goes to both sides. It is
    /// ignored if the side has a Player.
    void apply(int side, const Input& input);

    /// Ends a side's game where it stands, whoever plays it, as when a player leaves a race or gives up in
    /// versus. Only for a match of two sides.
    void stop(int side);

    // For the Player of a remote side.
    /// Applies and records an input, even if the side has a Player.
    void impose(int side, const Input& input) { enter(side, input); }
    void mirror(int side, RemoteState remote) { m_seats[side].game.mirror(std::move(remote)); }
    /// The side's attacks since the last call, as the other side would receive them.
    std::vector<Incoming> takeAttacks(int side) {
        return Referee::takeAttacks(m_setup, side, m_seats[side].game);
    }

    /// See Game::goTo(). Replays do not record this, so use it only in a match of one side that will not be
    /// saved.
    void goTo(const Checkpoint& checkpoint) { m_seats[0].game.goTo(checkpoint); }

    /// Lets go of every key that people hold and of the pointer, as when the window loses focus.
    void releaseAll();
    void release(int side);

    /// Applies the Players' inputs, then advances each side that has not ended. Does nothing once the match
    /// is over. If `around` is given, it is passed each side's step and must call it, so that the caller can
    /// time the step.
    using StepWrapper = std::function<void(int side, const std::function<void()>& step)>;
    void tick(const StepWrapper& around = {});

    /// Once every side has ended, runs a tick that advances only the clock of a game that can still be
    /// undone.
    void wait();

    /// Whether every side has ended, and no Player is going to undo. In practice mode a person still can.
    bool over() const;

    /// Replaces the sides' Players, as after a replay has brought the match to this point.
    void seat(Players players);

    const MatchSetup& setup() const { return m_setup; }
    int sides() const { return static_cast<int>(m_seats.size()); }
    int ticks() const { return static_cast<int>(m_tickChecks.size()); }
    const Game& game(int side = 0) const { return m_seats[side].game; }

    /// The game's snapshot, with the rounds of versus.
    void describe(int side, Snapshot& snapshot) const;

    /// Whether the match is between two rounds of versus. Ticks pass, and inputs are ignored.
    bool inBreak() const { return m_referee && m_referee->inBreak(); }

    /// Why a player has forfeited, if one has.
    const std::string& forfeit() const { return m_forfeit; }

    enum class Listener : std::uint8_t { Screen, Remote };
    /// The side's events since this listener last asked. None are collected for a side and a listener until
    /// this has been called once.
    GameEvents takeEvents(int side = 0, Listener listener = Listener::Screen);

    /// The first piece, counting from 1, that the two sides put on different cells.
    std::optional<int> firstDivergentPiece() const;

    const std::vector<RecordedInput>& inputs() const { return m_inputs; }

    /// A few bits of the running checksum for each tick so far; see Replay.
    const std::vector<std::uint8_t>& tickChecks() const { return m_tickChecks; }

    Outcome outcome() const;

    /// A replay of all that has been played. The match can continue afterwards.
    Replay replay() const;
    /// Like replay(), but with the scripts and outside programs that play the match.
    Replay savedGame() const;

    /// For saving during play: mark() notes how much has been recorded, and since() returns only what was
    /// added after a mark, at a cost in proportion. The match must not have ended.
    ReplayMark mark() const;
    Continuation since(const ReplayMark& from) const;

private:
    struct Seat {
        Game game;
        std::unique_ptr<Player> player;
        std::array<std::optional<GameEvents>, 2> events; ///< The events that each Listener has yet to take.
        GameEvents untracked;                            ///< The events since the track's last frame.
    };

    Game newGame(int side, const std::optional<ResumeState>& saved = {}) const;
    Referee::Games games() { return {&m_seats[0].game, &m_seats[1].game}; }
    void tickNetworked(const StepWrapper& around);
    void tickBreak();
    void enter(int side, const Input& input);
    bool enterShared(const Input& input);
    void pollPlayers();
    void recordTick();
    bool ended() const;
    void dealTogether();
    void gatherEvents();
    void writeFrame(TrackWriter& track, bool last = false) const;

    MatchSetup m_setup;
    BoardMaker m_makeBoard;
    bool m_lockstep;
    std::optional<int> m_remote;
    std::optional<Referee> m_referee;
    std::vector<Seat> m_seats;
    std::vector<Input> m_playerInputs;
    std::string m_forfeit;
    bool m_givesUpNextRound = false; ///< We gave up after our game had ended, but before the remote one had.

    std::vector<RecordedInput> m_inputs;
    std::vector<std::uint8_t> m_tickChecks;
    std::uint64_t m_runningChecksum = 0;
    std::optional<TrackWriter> m_track;
};

} // namespace tumblegrid::inline grid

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

/// One game, two side by side, or rounds of versus. It is the one doorway: people, bots, scripts and replays
/// all play through it, and it records what passes. Sides are numbered from 0, the left.
class Match {
public:
    struct Options {
        bool keepsTrack = true; ///< Off saves time when nobody will ask for the replay.
    };

    /// The first piece is in play at once. Throws what the maker throws.
    Match(MatchSetup setup, const BoardMaker& makeBoard, Players players, Options options);

    /// With the players that the set-up names.
    Match(const MatchSetup& setup, const BoardMaker& makeBoard, Options options)
        : Match(setup, makeBoard, playersOf(setup), options) {}
    Match(const MatchSetup& setup, const BoardMaker& makeBoard) : Match(setup, makeBoard, Options{}) {}

    /// Takes effect now, so that the next frame shows it. With shared keys it goes to both sides.
    /// It is ignored if that side has a Player.
    void apply(int side, const Input& input);

    /// Ends a side's game where it stands, whoever plays it: a race is left, or a match of versus given up.
    /// Only for a match of two sides.
    void stop(int side);

    // For the Player of a remote side.
    /// Enters an input whoever plays that side.
    void impose(int side, const Input& input) { enter(side, input); }
    void mirror(int side, RemoteState seen) { m_seats[side].game.mirror(std::move(seen)); }
    /// The side's attacks since the last call, as they would arrive.
    std::vector<Incoming> takeAttacks(int side) {
        return Referee::takeAttacks(m_setup, side, m_seats[side].game);
    }

    /// See Game::goTo(). No replay holds this, so it is for a match of one side that is not kept.
    void goTo(const Checkpoint& checkpoint) { m_seats[0].game.goTo(checkpoint); }

    /// Lets go of every key that people hold and of the pointer, as when the window loses focus.
    void releaseAll();
    void release(int side);

    /// The players press their keys, then each side that has not ended advances. Does nothing once over.
    /// `around` gets each side's step to call, so that whoever owns a clock can time it.
    using StepWrapper = std::function<void(int side, const std::function<void()>& step)>;
    void tick(const StepWrapper& around = {});

    /// Once every side has ended, a tick in which only the clock of a game that can still be undone runs on.
    void wait();

    /// Every side has ended, and no player means to undo that. In practice a person still can.
    bool over() const;

    /// Hands the sides to these, as after a replay has brought the match this far.
    void seat(Players players);

    const MatchSetup& setup() const { return m_setup; }
    int sides() const { return static_cast<int>(m_seats.size()); }
    int ticks() const { return static_cast<int>(m_tickChecks.size()); }
    const Game& game(int side = 0) const { return m_seats[side].game; }

    /// The game's snapshot, with the rounds of versus.
    void describe(int side, Snapshot& snapshot) const;

    /// Between two rounds of versus. Ticks pass, and inputs are ignored.
    bool inBreak() const { return m_referee && m_referee->inBreak(); }

    /// Why a player has forfeited, if one has.
    const std::string& forfeit() const { return m_forfeit; }

    enum class Listener : std::uint8_t { Screen, Remote };
    /// Nothing is gathered for a side and a listener until this has been called once.
    GameEvents takeEvents(int side = 0, Listener listener = Listener::Screen);

    /// The first piece, counting from 1, that the two sides put on different cells.
    std::optional<int> partingPiece() const;

    const std::vector<RecordedInput>& inputs() const { return m_inputs; }

    /// One for each tick so far; see Replay.
    const std::vector<std::uint8_t>& tickChecks() const { return m_tickChecks; }

    Outcome outcome() const;

    /// Of all that has been played. The match can go on afterwards.
    Replay replay() const;
    /// The same, with the scripts and programs that play it.
    Replay savedGame() const;

    /// For saving during play: a continuation costs only as much as has been played since the mark. The
    /// match must not have ended.
    ReplayMark mark() const;
    Continuation since(const ReplayMark& from) const;

private:
    struct Seat {
        Game game;
        std::unique_ptr<Player> player;
        std::array<std::optional<GameEvents>, 2> news; ///< For each Listener.
        GameEvents untracked;                          ///< Since the track's last frame.
    };

    Game newGame(int side, const std::optional<ResumeState>& memory = {}) const;
    Referee::Games games() { return {&m_seats[0].game, &m_seats[1].game}; }
    void tickApart(const StepWrapper& around);
    void rest();
    void enter(int side, const Input& input);
    bool enterShared(const Input& input);
    void askPlayers();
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
    std::vector<Input> m_answer;
    std::string m_forfeit;
    bool m_givesUpNextRound = false; ///< Our game had ended, but the remote one had yet to.

    std::vector<RecordedInput> m_inputs;
    std::vector<std::uint8_t> m_tickChecks;
    std::uint64_t m_runningChecksum = 0;
    std::optional<TrackWriter> m_track;
};

} // namespace tumblegrid::inline grid

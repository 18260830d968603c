#pragma once

#include "libgrid/match/match_state.hpp"
#include "libgrid/match/online/packet.hpp"
#include "libgrid/replay/track/track_reader.hpp"

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <utility>
#include <vector>

/// The two directions of an online match's messages.
namespace tumblegrid::inline grid {

/// The incoming and outgoing messages of one match. The network's owner must deliver them whole and in order.
struct Mailbox {
    enum class Fault { None, Nonsense, OutOfStep, Silent };

    std::deque<std::string> in;
    std::deque<std::string> out;
    /// Set when no more messages will come. Unless the messages received decide the match, it ends without a
    /// winner, within the next tick of a round.
    bool closed = false;
    Fault fault = Fault::None; ///< Why the match closed the mailbox, if it did.
    int waitedTicks = 0;       ///< For how long the match has stood still, until the remote game catches up.
    bool calledOff = false;    ///< The mailbox closed before the match was decided.
};

/// Reads the other machine's play from the mailbox, through a jitter buffer. It closes the mailbox on a
/// message that no honest peer sends.
class Receiver {
public:
    explicit Receiver(ShapeSet shapes) : m_shapes(std::move(shapes)) {}

    /// Reads the mailbox, and returns whether the match has to wait, because our game of `ownTicks` in this
    /// round is too far ahead of the remote one. `ticks` is the match's tick number.
    bool mustWait(Mailbox& mailbox, int ticks, int ownTicks);
    /// The remote side's inputs for this tick, if it need not wait. `tracked` says that it is a RemoteSide.
    std::vector<Input> takeInputs(Mailbox& mailbox, bool tracked);
    /// Call once those inputs are entered. Brings a RemoteSide up to date, and checks the side against what
    /// was reported of it.
    void reconcile(Mailbox& mailbox, AnySide& side);
    /// The attacks and the thrown powers that came with those inputs.
    std::vector<RemoteAttack> takeAttacks() { return std::exchange(m_round.attacks, {}); }
    std::vector<Power> takeThrown() { return std::exchange(m_round.thrown, {}); }

    void beginRound() { m_round = {}; }

private:
    struct ReceivedTick {
        TickInput tickInput;
        std::string track; ///< The packet's track, if this is the packet's first tick.
    };

    struct Round {
        std::optional<TrackReader> track;
        int tickInputs = 0;
        bool finished = false; ///< The round's last TickInput has been played.

        // These come from the TickInputs played in the current tick.
        std::optional<std::uint64_t> checksum;
        std::vector<RemoteAttack> attacks;
        std::vector<Power> thrown;
        GameEvents events;
    };

    void close(Mailbox& mailbox, Mailbox::Fault fault);
    void receivePackets(Mailbox& mailbox, int ticks);
    void playTickInput(std::vector<Input>& inputs, bool tracked);
    void update(RemoteSide& side, std::uint64_t checksum);

    ShapeSet m_shapes;
    std::deque<ReceivedTick> m_waiting;
    std::string m_trackBytes;
    Round m_round;
    int m_stalledTicks = 0; ///< For how long the remote game has had no input.
    std::int64_t m_ticksReceived = 0;
    std::int64_t m_inputsReceived = 0;
};

/// Reports our own side to the other machine: its inputs, and for a physics board its poses too.
class Reporter {
public:
    explicit Reporter(int side) : m_side(side) {}

    /// Call just before each of the side's steps. Returns a packed Packet when one is due.
    std::optional<std::string> report(MatchState& match, std::vector<RemoteAttack> attacks);
    void beginRound();
    int ticks() const { return m_ticks; }

private:
    void addFrame(MatchState& match);

    int m_side;
    std::size_t m_inputsSent = 0;
    Packet m_packet;
    TrackWriter m_track{1};
    int m_ticks = 0;
    bool m_ended = false;
};

} // namespace tumblegrid::inline grid

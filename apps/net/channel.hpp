#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>

namespace tumblegrid::net {

/// One end of the stream of messages between two players. It outlives their connections: it keeps each frame
/// until the other end has acknowledged it, so that a new connection can go on where the old one broke.
///
/// It also does the flow control. A sender may be only `windowBytes` ahead of what the other end's game has
/// read, so a player who sends too fast is slowed down, and need not be dropped.
class Channel {
public:
    static constexpr std::size_t maxMessageBytes = std::size_t{1} << 20;
    static constexpr std::int64_t windowBytes = 4 << 20;

    /// The message must not be empty, or over `maxMessageBytes`.
    void send(std::string_view message);
    /// The next frame to put on the connection, if there is one and the window has room for it.
    std::optional<std::string> nextFrame();
    /// An acknowledgement to put on the connection, if there is much to tell, or anything and `anyNews`.
    std::optional<std::string> acknowledgement(bool anyNews);

    /// Takes a frame, and returns the message that it completes. Throws InputError for a frame that no
    /// working peer sends.
    std::optional<std::string> receive(std::string_view frame);
    /// Call when the game has read a message of this size.
    void noteRead(std::size_t size);
    /// Gives the other end back up to so much of the window that the game has freed by reading.
    void release(std::int64_t bytes);

    std::int64_t framesReceived() const { return m_received.frames; }
    /// Goes on over a new connection, given the other end's framesReceived(). Throws InputError.
    void resume(std::int64_t theirFramesReceived);

    /// The bytes that the other end has yet to acknowledge.
    std::size_t backlog() const { return m_backlog; }
    /// The number of the oldest frame that is sent and not acknowledged.
    std::optional<std::int64_t> oldestInFlight() const;

private:
    /// What an acknowledgement tells. Both count from the start of the stream.
    struct Progress {
        std::int64_t frames = 0;
        std::int64_t released = 0;
    };

    void takeAcknowledgement(std::int64_t frames);

    std::deque<std::string> m_outbox; ///< Begins at frame number `m_acknowledged.frames`.
    std::size_t m_inFlight = 0;       ///< So many of the first frames of the outbox have been sent.
    std::size_t m_backlog = 0;
    std::int64_t m_costSent = 0;
    Progress m_acknowledged;

    std::string m_partial;
    std::int64_t m_costReceived = 0;
    std::int64_t m_costRead = 0;
    std::int64_t m_costUntold = 0; ///< Received or released since the last acknowledgement.
    Progress m_received;
};

} // namespace tumblegrid::net

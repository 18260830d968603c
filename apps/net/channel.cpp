#include "apps/net/channel.hpp"

#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/numbers.hpp"
#include "libpuzzle/base/translate.hpp"

#include <algorithm>
#include <utility>

namespace tumblegrid::net {
namespace {

/// The first byte of a frame.
enum class FrameType : char { Acknowledgement, LastPart, Part };

constexpr std::size_t partBytes = 16 << 10;
constexpr std::int64_t bytesBetweenAcknowledgements = 64 << 10;

/// How much of the window a message, or a part of one, takes. Each frame counts as 256 bytes more, so that
/// the window limits the number of messages too.
std::int64_t costOf(std::size_t size) {
    constexpr std::size_t overhead = 256;
    return static_cast<std::int64_t>(size + overhead * ((size + partBytes - 1) / partBytes));
}

} // namespace

void Channel::send(std::string_view message) {
    for (std::size_t at = 0; at < message.size(); at += partBytes) {
        const FrameType type = at + partBytes < message.size() ? FrameType::Part : FrameType::LastPart;
        m_backlog += m_outbox.emplace_back(1, static_cast<char>(type)).append(message, at, partBytes).size();
    }
}

std::optional<std::string> Channel::nextFrame() {
    if (m_inFlight == m_outbox.size())
        return std::nullopt;
    const std::int64_t cost = costOf(m_outbox[m_inFlight].size() - 1);
    if (m_costSent + cost > m_acknowledged.released + windowBytes)
        return std::nullopt;
    m_costSent += cost;
    return m_outbox[m_inFlight++];
}

std::optional<std::string> Channel::acknowledgement(bool anyNews) {
    if (m_costUntold < (anyNews ? 1 : bytesBetweenAcknowledgements))
        return std::nullopt;
    m_costUntold = 0;
    std::string frame(1, static_cast<char>(FrameType::Acknowledgement));
    appendNumber(frame, m_received.frames);
    appendNumber(frame, m_received.released);
    return frame;
}

std::optional<std::string> Channel::receive(std::string_view frame) {
    if (frame.size() < 2 || frame.size() > 1 + partBytes)
        throw InputError(tr("a frame has the wrong size"));
    const auto type = static_cast<FrameType>(frame.front());
    frame.remove_prefix(1);
    if (type == FrameType::Acknowledgement) {
        takeAcknowledgement(takeNumber(frame, m_acknowledged.frames,
                                       m_acknowledged.frames + static_cast<std::int64_t>(m_inFlight)));
        m_acknowledged.released = takeNumber(frame, m_acknowledged.released, m_costSent);
        return std::nullopt;
    }
    if (type != FrameType::LastPart && (type != FrameType::Part || frame.size() != partBytes))
        throw InputError(tr("a frame is of no known kind"));
    ++m_received.frames;
    m_costReceived += costOf(frame.size());
    m_costUntold += costOf(frame.size());
    m_partial += frame;
    if (m_partial.size() > maxMessageBytes || m_costReceived > m_received.released + windowBytes)
        throw InputError(tr("the sender has gone past a limit"));
    return type == FrameType::LastPart ? std::optional(std::exchange(m_partial, {})) : std::nullopt;
}

void Channel::noteRead(std::size_t size) {
    m_costRead += costOf(size);
}

void Channel::release(std::int64_t bytes) {
    bytes = std::min(bytes, m_costRead - m_received.released);
    m_received.released += bytes;
    m_costUntold += bytes;
}

void Channel::resume(std::int64_t theirFramesReceived) {
    if (theirFramesReceived < m_acknowledged.frames ||
        std::cmp_greater(theirFramesReceived - m_acknowledged.frames, m_inFlight))
        throw InputError(tr("the stream cannot go on from there"));
    takeAcknowledgement(theirFramesReceived);
    for (; m_inFlight > 0; --m_inFlight)
        m_costSent -= costOf(m_outbox[m_inFlight - 1].size() - 1);
    m_costUntold = bytesBetweenAcknowledgements; // The last acknowledgement may have been lost.
}

std::optional<std::int64_t> Channel::oldestInFlight() const {
    return m_inFlight > 0 ? std::optional(m_acknowledged.frames) : std::nullopt;
}

void Channel::takeAcknowledgement(std::int64_t frames) {
    for (; m_acknowledged.frames < frames; ++m_acknowledged.frames, --m_inFlight) {
        m_backlog -= m_outbox.front().size();
        m_outbox.pop_front();
    }
}

} // namespace tumblegrid::net

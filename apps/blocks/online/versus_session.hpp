#pragma once

#include "apps/net/link.hpp"
#include "apps/options/options.hpp"
#include "libgrid/match/match.hpp"
#include "libgrid/remote/remote_player.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tumblegrid::blocks {

/// The set-up that a host has sent, with only what a match can be made of. Throws InputError.
MatchSetup setupOffered(std::string_view text);

/// Two machines that play versus, one match after another. The host is the left side, and sets the terms.
class VersusSession {
public:
    /// Listens as --host says. Throws InputError, or std::runtime_error.
    static std::shared_ptr<VersusSession> host(const Options& options, ClockMode clock);
    /// Over a link that has been let in.
    static std::shared_ptr<VersusSession> join(std::unique_ptr<net::Link> link, const Options& options,
                                               ClockMode clock);

    /// Carries the messages both ways. Call it at least once a frame.
    void poll();

    const net::Link& link() const { return *m_link; }
    int ownSide() const { return m_link->hosts() ? 0 : 1; }
    /// The terms, with both names. A guest has none at first.
    const std::optional<MatchSetup>& setup() const { return m_setup; }
    bool hasRival() const { return m_rival.has_value(); }
    bool hasPlayedRival() const { return hasRival() && m_hasPlayed; }
    int pingMilliseconds() const { return m_link->pingMilliseconds(m_rival.value_or(0)); }
    bool isRivalLate() const { return m_mailbox && m_mailbox->stalledTicks > 2 * ticksPerSecond; }

    bool isReady(int side) const { return side == ownSide() ? m_ready : m_rivalReady; }
    void setReady(bool ready);
    bool hasMatch() const { return m_match.has_value(); }
    /// Once both have been ready. It must then be played until it is over, or left.
    std::optional<Match> takeMatch() { return std::exchange(m_match, std::nullopt); }

    /// Call after the match's ticks. If the rival is gone, it ends the match.
    void follow(Match& match);
    /// Gives the match up, and ends it within a second, with or without the rival's word.
    void leave(Match& match);

    /// Whether the last match ended for want of a rival.
    bool wasCutShort() const { return m_cutShort; }
    /// Why the last rival is gone. Empty while there is one.
    const std::string& disconnectMessage() const { return m_disconnectMessage; }
    /// Of whoever has come, gone or been turned away.
    std::vector<std::string> takeNews() { return std::exchange(m_news, {}); }

private:
    enum class MessageType : std::uint8_t { Setup = 1, Ready, Start, Play };

    VersusSession(std::unique_ptr<net::Link> link, Options options, ClockMode clock);

    void say(MessageType word, std::string_view rest = {});
    void greet(const net::Event& arrival);
    void hear(MessageType word, std::string_view rest);
    void takeSetup(std::string_view text);
    void begin();
    void drop(net::DisconnectReason why);
    void lose(const std::string& why);

    std::unique_ptr<net::Link> m_link;
    Options m_options;
    ClockMode m_clock;
    std::optional<MatchSetup> m_setup;
    std::optional<net::PeerId> m_rival;
    std::string m_rivalName;
    bool m_ready = false;
    bool m_rivalReady = false;
    bool m_hasPlayed = false; ///< With this rival.
    std::optional<Match> m_match;
    std::shared_ptr<Mailbox> m_mailbox; ///< While a match is on.
    bool m_cutShort = false;
    std::string m_disconnectMessage;
    std::string m_obstacle; ///< Why we cannot play by the host's terms.
    std::vector<std::string> m_news;
};

} // namespace tumblegrid::blocks

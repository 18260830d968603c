#pragma once

#include "apps/net/session.hpp"
#include "apps/options/options.hpp"
#include "libgrid/match/match.hpp"
#include "libgrid/match/online/peer.hpp"

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace tumblegrid::blocks {

/// Parses the set-up that a host has sent, and keeps only the fields that a new match needs. Throws
/// InputError.
MatchSetup parseHostSetup(std::string_view text);

/// A connection between two machines that play versus, one match after another. The host is the left side,
/// and chooses the set-up.
class VersusSession final : public net::Session {
public:
    /// Starts listening at the address of --host. Throws InputError or std::runtime_error.
    static std::shared_ptr<VersusSession> host(const Options& options,
                                               const std::filesystem::path& dataFolder, ClockMode clock);
    /// Joins as the guest, over a link that the host has already accepted.
    static std::shared_ptr<VersusSession> join(std::unique_ptr<net::Link> link, const Options& options,
                                               ClockMode clock);

    /// Sends and receives pending messages. Call it at least once a frame.
    void poll() { pump(); }

    int ownSide() const { return m_link->hosts() ? 0 : 1; }
    /// The match's set-up, with both players' names. Empty on a guest until the host has sent it.
    const std::optional<MatchSetup>& setup() const { return m_setup; }
    bool hasRival() const { return m_rival.has_value(); }
    bool hasPlayedRival() const { return hasRival() && m_hasPlayed; }
    int pingMilliseconds() const { return m_link->pingMilliseconds(m_rival.value_or(0)); }
    bool isRivalLate() const {
        return (m_mailbox && m_mailbox->waitedTicks > 0) || pingMilliseconds() >= net::Link::gapMilliseconds;
    }

    const Options& options() const { return m_options; }
    /// For a host between matches: offers the guest another set-up. Throws InputError.
    void changeSetup(const Options& options);

    bool isReady(int side) const { return side == ownSide() ? m_ready : m_rivalReady; }
    void setReady(bool ready);
    bool hasMatch() const { return m_match.has_value(); }
    /// Returns the new match once both players are ready. The caller must then play it to its end, or call
    /// leave().
    std::optional<Match> takeMatch() { return std::exchange(m_match, std::nullopt); }

    /// Exchanges the match's messages with the rival, and ends the match if the rival has disconnected. Call
    /// it after the match's ticks.
    void follow(Match& match);
    /// Gives up the match and ends it, for a caller that cannot go on following it, as when the program ends.
    /// Just after our own game has ended, this waits up to a second for the rival to confirm the round. A
    /// caller that goes on uses Match::stop(), which never waits.
    void leave(Match& match);

    /// Whether the last match ended early because the rival was gone.
    bool wasCutShort() const { return m_cutShort; }
    /// Why the last rival disconnected. Empty while a rival is connected.
    const std::string& disconnectMessage() const { return m_disconnectMessage; }

private:
    enum class MessageType : std::uint8_t { Setup = 1, Ready, Start, Play };

    VersusSession(std::shared_ptr<net::Link> link, std::shared_ptr<net::Hosting> hosting, Options options,
                  ClockMode clock);

    bool wantsEvents() const override;
    void onArrived(const net::Event& arrival) override;
    bool onMessage(net::PeerId peer, char tag, std::string_view payload) override;
    void onGone(net::PeerId peer, const std::string& why) override;

    void sendToRival(MessageType type, std::string_view payload) { send(m_rival.value_or(0), type, payload); }
    void offerSetup();
    void takeSetup(std::string_view text);
    void begin();
    void drop(net::DisconnectReason why) { m_link->drop(m_rival.value_or(0), why); }

    Options m_options;
    ClockMode m_clock;
    std::optional<MatchSetup> m_setup;
    std::optional<net::PeerId> m_rival;
    std::string m_rivalName;
    bool m_ready = false;
    bool m_rivalReady = false;
    bool m_hasPlayed = false; ///< Whether a match has begun against the present rival.
    std::optional<Match> m_match;
    std::shared_ptr<Mailbox> m_mailbox;      ///< Null unless a match is in progress.
    std::optional<std::string> m_earlySetup; ///< Other rules, which came before the match had ended here.
    bool m_cutShort = false;
    std::string m_disconnectMessage;
    std::string m_setupError; ///< Why this machine cannot play the host's set-up.
};

} // namespace tumblegrid::blocks

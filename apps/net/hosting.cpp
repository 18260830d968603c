#include "apps/net/hosting.hpp"

#include "apps/net/session.hpp"
#include "apps/net/stored_secrets.hpp"
#include "apps/platform/system/own_addresses.hpp"
#include "apps/platform/system/process.hpp"
#include "apps/platform/system/write_file.hpp"
#include "libpuzzle/base/translate.hpp"

#include <algorithm>
#include <utility>

namespace tumblegrid::net {
namespace {

std::unique_ptr<Link> listen(const NetOptions& options, GameType gameType, int maxGuests,
                             const std::string& secret) {
    const bool automatic = options.host == autoAddress;
    try {
        return std::make_unique<Link>(automatic ? Address{.port = defaultPort} : Address::parse(options.host),
                                      gameType, maxGuests, options.name, secret);
    } catch (const std::runtime_error& error) {
        // A lasting invitation names the usual port, as does a router that was set up by hand.
        if (automatic && !options.keepInvitation && options.publicAddress.empty())
            return std::make_unique<Link>(Address{}, gameType, maxGuests, options.name, secret);
        throw std::runtime_error((automatic ? "" : "--host: ") + std::string(error.what()));
    }
}

} // namespace

Hosting::Hosting(NetOptions options, std::filesystem::path dataFolder, GameType gameType, int maxGuests)
    : m_options(std::move(options)), m_dataFolder(std::move(dataFolder)) {
    const bool keeps = isLasting() && !m_options.newInvitation;
    m_link = listen(m_options, gameType, maxGuests,
                    keeps ? lastingSecret(m_dataFolder, randomSecret()) : randomSecret());
    const Address& address = m_link->invitation().address;
    if (m_options.newInvitation)
        storeLastingSecret(m_dataFolder, isLasting() ? m_link->invitation().secret : randomSecret());
    m_ownAddresses = address.host == everyInterface ? ownAddresses() : std::vector{address.host};
    if (m_ownAddresses.size() > 1) // The real addresses work on this machine too.
        std::erase(m_ownAddresses, "127.0.0.1");
    if (m_options.openPort)
        m_mapping.emplace(address.port);
    writeInvitation();
}

std::vector<std::string> Hosting::poll() {
    std::vector<std::string> problems;
    if (m_mapping && std::exchange(m_router, m_mapping->status()).problem != m_router.problem && hasProblem())
        problems.push_back(advice());
    try {
        writeInvitation();
    } catch (const std::runtime_error& error) {
        problems.emplace_back(error.what());
    }
    return problems;
}

void Hosting::writeInvitation() {
    if (!m_options.invitation.empty() && std::exchange(m_written, invitation()) != m_written)
        writeSecret(m_options.invitation, m_written + '\n');
}

std::string Hosting::invitation() const {
    if (m_mapping && !m_router.publicAddress && !hasProblem())
        return {};
    Invitation invitation = m_link->invitation();
    std::vector<Address> addresses;
    const Address outer = m_router.publicAddress.value_or(invitation.address);
    if (!m_options.publicAddress.empty())
        addresses.push_back({m_options.publicAddress, outer.port});
    else if (m_router.publicAddress)
        addresses.push_back(outer);
    for (const std::string& own : m_ownAddresses)
        addresses.push_back({own, invitation.address.port});
    invitation.address = addresses.front();
    for (std::size_t index = 1; index < std::min(addresses.size(), 1 + Invitation::maxOthers); ++index)
        invitation.others.push_back(addresses[index].endpoint().value());
    return invitation.text();
}

std::string Hosting::advice() const {
    const std::uint16_t port = m_link->invitation().address.port;
    if (hasProblem())
        return tr("{}. This invitation works only on your own network. To play from afar, let the other "
                  "person host, "
                  "forward UDP port {} by hand, or share a VPN.",
                  m_router.problem, port);
    if (m_mapping || !m_options.publicAddress.empty())
        return tr("A guest pastes this into the game, from any home or from yours.");
    if (m_ownAddresses.front().starts_with("127."))
        return tr("This address works only on this machine.");
    return tr("A guest pastes this into the game. It works on your own network or VPN.");
}

void Hosting::setLasting(bool lasting) {
    if (const std::uint16_t port = m_link->invitation().address.port;
        lasting && m_options.host == autoAddress && port != defaultPort)
        throw std::runtime_error(
            tr("This invitation cannot be kept, because another program has port {}", defaultPort));
    if (lasting)
        storeLastingSecret(m_dataFolder, m_link->invitation().secret);
    else
        forgetLastingSecret(m_dataFolder);
    m_options.keepInvitation = lasting;
}

void Hosting::revoke() {
    renewSecret(true);
}

void Hosting::remove(PeerId guest) {
    m_link->drop(guest, DisconnectReason::Removed);
    renewSecret(false);
}

void Hosting::renewSecret(bool forgetAbsent) {
    m_link->setSecret(randomSecret(), forgetAbsent);
    if (isLasting())
        storeLastingSecret(m_dataFolder, m_link->invitation().secret);
}

std::string awaitInvitation(Hosting& hosting, const std::atomic<bool>& interrupted) {
    pollUntil(interrupted, [&] {
        std::ranges::for_each(hosting.poll(), printMessage);
        return !hosting.invitation().empty();
    });
    return hosting.invitation();
}

} // namespace tumblegrid::net

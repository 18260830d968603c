#include "apps/net/disconnect.hpp"
#include "libpuzzle/base/translate.hpp"

namespace tumblegrid::net {
namespace {

constexpr std::uint32_t codeMagic = 0x5447;

} // namespace

std::uint32_t codeFor(int version, DisconnectReason why) {
    return codeMagic << 16 | static_cast<std::uint32_t>(version) << 8 | static_cast<std::uint32_t>(why);
}

Disconnect Disconnect::fromCode(std::uint32_t code) {
    if (code >> 16 != codeMagic)
        return {};
    return {static_cast<DisconnectReason>(code & 0xFF), false, static_cast<int>(code >> 8 & 0xFF)};
}

std::string Disconnect::describe(std::string_view who) const {
    switch (why) {
    case DisconnectReason::TimedOut:
        return tr("{} no longer answers: the connection is lost", who);
    case DisconnectReason::Left:
        return tr("{} has left", who);
    case DisconnectReason::WrongInvitation:
        return byUs ? tr("{} was turned away: wrong invitation", who)
                    : tr("{} refused the invitation: its secret is wrong, or is from an earlier game", who);
    case DisconnectReason::OtherVersion:
        return tr("{} speaks version {} of the protocol, and this Tumblegrid speaks version {}", who,
                  theirVersion, protocolVersion);
    case DisconnectReason::Full:
        return byUs ? tr("{} was turned away: the game is full", who)
                    : tr("{} has no room: the game is full", who);
    case DisconnectReason::Nonsense:
        return byUs ? tr("{} sent nonsense, and was dropped", who)
                    : tr("{} could not make sense of what we sent", who);
    case DisconnectReason::LimitExceeded:
        return byUs ? tr("{} fell too far behind, and was dropped", who)
                    : tr("{} dropped us, for falling too far behind", who);
    case DisconnectReason::Unable:
        return tr("{} cannot play this game with that build of Tumblegrid", who);
    case DisconnectReason::Removed:
        return byUs ? tr("{} is removed, and the old invitation no longer works", who)
                    : tr("{} has removed you from the game", who);
    case DisconnectReason::NarrowPath:
        return tr("{} answers, but the network between you loses large packets; try without a VPN", who);
    }
    return tr("{} has left", who);
}

} // namespace tumblegrid::net

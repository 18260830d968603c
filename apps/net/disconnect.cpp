#include "apps/net/disconnect.hpp"
#include "libpuzzle/base/translate.hpp"

namespace tumblegrid::net {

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
        return byUs ? tr("{} sent too much or fell too far behind, and was dropped", who)
                    : tr("{} dropped us, for sending too much or falling too far behind", who);
    case DisconnectReason::Unable:
        return tr("{} cannot play this game with that build of Tumblegrid", who);
    case DisconnectReason::Removed:
        return byUs ? tr("{} is removed, and the old invitation no longer works", who)
                    : tr("{} has removed you from the game", who);
    }
    return tr("{} has left", who);
}

} // namespace tumblegrid::net

#include "apps/net/disconnect.hpp"

#include <fmt/format.h>

namespace tumblegrid::net {

std::string Disconnect::describe(std::string_view who) const {
    const auto say = [&](fmt::format_string<std::string_view&> sentence) {
        return fmt::format(sentence, who);
    };
    switch (why) {
    case DisconnectReason::TimedOut:
        return say("{} no longer answers: the connection is lost");
    case DisconnectReason::Left:
        return say("{} has left");
    case DisconnectReason::WrongInvitation:
        return byUs ? say("{} was turned away: wrong invitation")
                    : say("{} refused the invitation: its secret is wrong, or is from an earlier game");
    case DisconnectReason::OtherVersion:
        return fmt::format("{} speaks version {} of the protocol, and this Tumblegrid speaks version {}", who,
                           theirVersion, protocolVersion);
    case DisconnectReason::Full:
        return byUs ? say("{} was turned away: the game is full") : say("{} has no room: the game is full");
    case DisconnectReason::Nonsense:
        return byUs ? say("{} sent nonsense, and was dropped")
                    : say("{} could not make sense of what we sent");
    case DisconnectReason::LimitExceeded:
        return byUs ? say("{} sent too much or fell too far behind, and was dropped")
                    : say("{} dropped us, for sending too much or falling too far behind");
    case DisconnectReason::Unable:
        return say("{} cannot play this game with that build of Tumblegrid");
    case DisconnectReason::Removed:
        return byUs ? say("{} is removed, and the old invitation no longer works")
                    : say("{} has removed you from the game");
    }
    return say("{} has left");
}

} // namespace tumblegrid::net

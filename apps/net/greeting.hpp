#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace tumblegrid::net {

enum class GameType : std::uint8_t { Versus = 1, Jigsaw = 2 };

/// The first sealed message from each end of a connection.
struct Greeting {
    std::string name;
    /// Set to go on with the stream of an earlier connection: Channel::framesReceived().
    std::optional<std::int64_t> framesReceived;

    // Only a host gives these.
    GameType gameType = GameType::Versus;
    /// A secret of this guest's own, with which it can come back even after the invitation has changed.
    std::string ticket;

    std::string pack() const;
    /// Throws InputError.
    static Greeting unpack(std::string_view bytes);
};

} // namespace tumblegrid::net

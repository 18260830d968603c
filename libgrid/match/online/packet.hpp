#pragma once

#include "libgrid/board/input.hpp"
#include "libgrid/board/powers.hpp"
#include "libgrid/match/online/in_flight_attacks.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace tumblegrid::inline grid {

/// One tick of a side's game, and the inputs and attacks that came before the next tick. The first TickInput
/// of a round has no tick.
struct TickInput {
    std::vector<Input> inputs;
    std::vector<RemoteAttack> attacks;
    std::vector<Power> thrown;
    std::uint64_t checksum = 0; ///< For a grid, only a few bits of the checksum.
    bool last = false;          ///< The game has ended.
};

/// One message of a match between two machines.
struct Packet {
    static constexpr int maxTickInputs = 6;

    std::vector<TickInput> tickInputs;
    std::string track; ///< The next track frames of a physics board, up to the last of `tickInputs`.
};

std::string packPacket(const Packet& packet);
/// Throws InputError.
Packet unpackPacket(std::string_view bytes);

} // namespace tumblegrid::inline grid

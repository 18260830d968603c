#pragma once

#include "libgrid/board/input.hpp"
#include "libgrid/remote/crossfire.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace tumblegrid::inline grid {

/// A tick of one side's game, and what came before the next. The first of a round has no tick.
struct Beat {
    std::vector<Input> inputs;
    std::vector<Shot> shots;
    std::uint64_t checksum = 0; ///< Of a grid, only a few bits.
    bool last = false;          ///< The game has ended.
};

/// One message of a match between two machines.
struct Dispatch {
    static constexpr int mostBeats = 6;

    std::vector<Beat> beats;
    std::string track; ///< The next frames of a physics board, up to the last of these beats.
};

std::string packDispatch(const Dispatch& dispatch);
/// Throws InputError.
Dispatch unpackDispatch(std::string_view bytes);

} // namespace tumblegrid::inline grid

#pragma once

#include "libgrid/board/input.hpp"
#include "libgrid/board/situation.hpp"

#include <cstdint>
#include <optional>

namespace tumblegrid::inline grid {

/// How well a bot uses its powers.
enum class PowerSkill : std::uint8_t {
    None,
    Hasty, ///< It spends each one as it comes.
    Timely ///< It keeps one until it is needed, or until the next is near.
};

/// The key that spends the held power, if now is the time. `view` is the board's.
std::optional<Action> powerActionFor(PowerSkill skill, const Situation& situation, const BoardView& view);

} // namespace tumblegrid::inline grid

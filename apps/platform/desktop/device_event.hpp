#pragma once

#include "apps/platform/keys/key_caps.hpp"
#include "libpuzzle/base/vec2.hpp"

#include <variant>

namespace tumblegrid::desktop {

inline constexpr int keyboard = -1;

/// A key or a gamepad's button went down or came up. The system may repeat a key that is held.
struct KeyChange {
    Key place;
    bool down = true;
    int pad = keyboard; ///< Which of the gamepads now plugged in, from 0.
    Key symbol = place; ///< What it types with the modifiers now held, or what is printed on the button.
    PadFamily family = PadFamily::Xbox;
};

/// In pixels. The first finger on a touch screen counts as the left button.
struct PointerChange {
    enum class Kind { Move, Down, Up, Wheel, SideWheel };

    Kind kind = Kind::Move;
    Vec2 at;
    int button = 0;     ///< Left, right or middle.
    double notches = 0; ///< Of the wheel, positive away from the user or to the left.
};

enum class Notice { Closed, Exposed, FocusGained, FocusLost, PadAdded, PadRemoved, NewLayout };

using DeviceEvent = std::variant<KeyChange, PointerChange, Notice>;

} // namespace tumblegrid::desktop

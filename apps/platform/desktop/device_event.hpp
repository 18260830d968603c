#pragma once

#include "apps/platform/keys/key_caps.hpp"
#include "libpuzzle/base/vec2.hpp"

#include <cstddef>
#include <string>
#include <variant>

namespace tumblegrid::desktop {

inline constexpr int keyboard = -1;

/// A key or a gamepad's button went down or came up. The system may repeat a key that is held.
struct KeyChange {
    Key place;
    bool down = true;
    int pad = keyboard; ///< Which gamepad, from 0. A gamepad keeps its number as others come and go.
    Key symbol = place; ///< The key's symbol with the modifiers now held, or what is printed on the button.
    PadFamily family = PadFamily::Xbox;
};

/// A mouse event, in pixels. The first finger on a touch screen counts as the left button.
struct PointerChange {
    enum class Kind { Move, Down, Up, Wheel, SideWheel };

    Kind kind = Kind::Move;
    Vec2 at;
    int button = 0;     ///< 0 is left, 1 is right and 2 is middle.
    double notches = 0; ///< The wheel's movement, positive away from the user or to the left.
};

/// What a key types, in UTF-8. It comes before the key's own event, and again whenever the key repeats.
struct TextTyped {
    std::string text;
};

/// What was on the clipboard or was dropped on the window: a picture, a text, both or neither.
struct Pasted {
    /// The transfer stops once this many bytes have arrived.
    static constexpr std::size_t maxBytes = std::size_t{256} << 20;

    std::string picture; ///< A PNG, JPEG or BMP file's bytes.
    std::string text;    ///< Files come as their URIs, one to a line.
    bool dropped = false;
};

enum class Notice { Closed, Exposed, FocusGained, FocusLost, PadAdded, PadRemoved, NewLayout };

using DeviceEvent = std::variant<KeyChange, PointerChange, TextTyped, Pasted, Notice>;

} // namespace tumblegrid::desktop

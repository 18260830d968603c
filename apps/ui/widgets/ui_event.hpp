#pragma once

#include "apps/platform/desktop/device_event.hpp"
#include "libpuzzle/base/vec2.hpp"

#include <optional>
#include <variant>

/// What the window tells a screen. Points are in the canvas's units.
namespace tumblegrid::inline ui {

using desktop::keyboard;
using desktop::Pasted;
using desktop::TextTyped;

struct KeyDown {
    Key key; ///< The symbol that it types, or that is printed on the button: for menus and shortcuts.

    int pad = keyboard;  ///< Which gamepad, from 0. It keeps its number as others come and go.
    bool repeat = false; ///< The key is still held. Menus want these; games time their own.
    bool control = false;
    bool shift = false;
    Key place = key; ///< Where it lies, whatever the layout: for play. See KeyCaps.
};

/// With the same `key` and `place` as when it went down.
struct KeyUp {
    Key key;
    int pad = keyboard;
    Key place = key;
};

enum class MouseButton { Left, Right, Middle };

struct PointerDown {
    Vec2 at;
    MouseButton button = MouseButton::Left;
    bool control = false;
    bool shift = false;
};

struct PointerMove {
    Vec2 at;
};

struct PointerUp {
    Vec2 at;
    MouseButton button = MouseButton::Left;
};

struct Wheel {
    Vec2 at;
    double notches = 0; ///< Positive away from the user.
    bool control = false;
    bool shift = false;
};

/// Two fingers moved across a touchpad, or a wheel was tilted.
struct SideWheel {
    Vec2 at;
    double notches = 0; ///< Positive to the left.
};

/// The window lost the keyboard, or a gamepad was unplugged: no KeyUp or PointerUp will come for what is
/// held.
struct FocusLost {};

using Event = std::variant<KeyDown, KeyUp, PointerDown, PointerMove, PointerUp, Wheel, SideWheel, FocusLost,
                           TextTyped, Pasted>;

/// The key of a fresh press, if that is what the event is.
inline std::optional<Key> pressed(const Event& event) {
    const auto* down = std::get_if<KeyDown>(&event);
    return down != nullptr && !down->repeat ? std::optional(down->key) : std::nullopt;
}

/// Ctrl+V or Shift+Insert.
inline bool meansPaste(const Event& event) {
    const auto* down = std::get_if<KeyDown>(&event);
    return down != nullptr && !down->repeat &&
           ((down->control && down->key == "v") || (down->shift && down->key == "insert"));
}

/// A fresh press of that key with Ctrl.
inline bool isShortcut(const Event& event, Key key) {
    return pressed(event) == key && std::get<KeyDown>(event).control;
}

/// Esc, or the gamepad's B.
inline bool meansBack(const Event& event) {
    return pressed(event) == Key("escape") || pressed(event) == Key("pad-b");
}

} // namespace tumblegrid::inline ui

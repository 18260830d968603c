#pragma once

#include "apps/platform/desktop/device_event.hpp"
#include "libpuzzle/base/vec2.hpp"

#include <optional>
#include <variant>

/// The events that the window sends to a screen. Points are in the canvas's units.
namespace tumblegrid::inline ui {

using desktop::keyboard;
using desktop::Pasted;
using desktop::TextTyped;

struct KeyDown {
    Key key; ///< The symbol that it types, or that is printed on the button: for menus and shortcuts.

    int pad = keyboard;  ///< Which gamepad, from 0. A gamepad keeps its number as others come and go.
    bool repeat = false; ///< An auto-repeat of a held key. Menus use these; games time their own repeats.
    bool control = false;
    bool shift = false;
    Key place = key; ///< The key's physical position, whatever the layout: for play. See KeyCaps.
};

/// A key was released. `key` and `place` are the same as in its KeyDown.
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

/// Returns the key if the event is a key press and not a repeat.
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

#pragma once

#include <exception>

namespace tumblegrid::desktop {

/// Any call on a Window or a Texture throws this, once, if the display has gone or has taken the window away.
/// From then on they may only be destroyed, and the program ends with status 1. It is no std::runtime_error,
/// since a screen would take that for trouble of its own and go on.
class DisplayLost : public std::exception {
public:
    const char* what() const noexcept override { return "the display was lost, so the game has closed"; }

    /// Whether one has been thrown.
    static bool happened();
};

} // namespace tumblegrid::desktop

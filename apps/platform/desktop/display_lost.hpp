#pragma once

#include <exception>

namespace tumblegrid::desktop {

/// Any call on a Window or a Texture throws this, once, if the display connection is lost or the window is
/// destroyed. From then on those objects may only be destroyed, and the program ends with status 1. It does
/// not derive from std::runtime_error, because a screen would catch that as an error of its own and carry on.
class DisplayLost : public std::exception {
public:
    const char* what() const noexcept override { return "the display was lost, so the game has closed"; }

    /// Whether a DisplayLost has been thrown.
    static bool happened();
};

} // namespace tumblegrid::desktop

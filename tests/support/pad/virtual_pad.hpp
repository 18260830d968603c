#pragma once

#include <SDL.h>

#include <string_view>

namespace tumblegrid {

/// A gamepad inside SDL, plugged in for as long as this lives. It has the make, and the numbering of buttons,
/// that SDL's database gives a real one. SDL must have been started.
class VirtualPad {
public:
    /// "xbox" (on Bluetooth), "ps4", "switch", or "unknown" for one that is in no database. "pedals",
    /// "tilt", "throttle" and "levers" are joysticks of other kinds.
    explicit VirtualPad(std::string_view make);
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;
    ~VirtualPad();

    /// By the driver's numbers. Axes are from -1 to 1.
    void setButton(int button, bool down);
    void setAxis(int axis, double position);
    void setHat(int directions);

private:
    SDL_Joystick* m_joystick = nullptr;
};

} // namespace tumblegrid

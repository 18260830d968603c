#pragma once

#include "ui/screen.hpp"

namespace tumblegrid {

/// Display, sound, handling, physics and keys. Each change is stored at once.
std::unique_ptr<Screen> openSettings(Shell& shell);

} // namespace tumblegrid

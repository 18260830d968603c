#pragma once

#include "apps/ui/widgets/screen.hpp"

#include <memory>

namespace tumblegrid::inline ui {

/// Returns the settings screen: display, sound, handling, physics and keys. Each change is stored at once.
std::unique_ptr<Screen> openSettings(Shell& shell);

} // namespace tumblegrid::inline ui

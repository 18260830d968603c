#pragma once

#include "apps/ui/widgets/screen.hpp"

#include <memory>

namespace tumblegrid::inline ui {

/// Display, sound, handling, physics and keys. Each change is stored at once.
std::unique_ptr<Screen> openSettings(Shell& shell);

} // namespace tumblegrid::inline ui

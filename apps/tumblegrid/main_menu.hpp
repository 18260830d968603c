#pragma once

#include "apps/ui/widgets/screen.hpp"

#include <memory>

namespace tumblegrid {

std::unique_ptr<Screen> openMainMenu(Shell& shell);

} // namespace tumblegrid

#pragma once

#include "apps/ui/widgets/screen.hpp"

namespace tumblegrid {

std::unique_ptr<Screen> openMainMenu(Shell& shell);

} // namespace tumblegrid

#pragma once

#include "ui/screen.hpp"

namespace tumblegrid {

std::unique_ptr<Screen> openMainMenu(Shell& shell);

} // namespace tumblegrid

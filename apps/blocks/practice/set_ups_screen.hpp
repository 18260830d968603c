#pragma once

#include "apps/ui/widgets/screen.hpp"
#include "libgrid/setup/match_setup.hpp"

#include <functional>
#include <memory>
#include <string>

namespace tumblegrid::blocks {

using SetUpChosen = std::function<void(const std::string& name, const MatchSetup& setup)>;

/// Opens the list of the practice room's saved set-ups, to open or remove.
std::unique_ptr<Screen> openSetUps(Shell& shell, SetUpChosen chosen);

} // namespace tumblegrid::blocks

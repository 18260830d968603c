#pragma once

#include "apps/options/mode.hpp"

#include <memory>

// The ways into the jigsaw's screens, for the table of modes.

namespace tumblegrid::jigsaw {

Opener prepareJigsaw(const Options& options);
std::unique_ptr<Screen> openJigsawPicker(Shell& shell, const Mode& mode);

} // namespace tumblegrid::jigsaw

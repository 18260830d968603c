#pragma once

#include "cli/mode.hpp"

// The ways into the jigsaw's screens, for the table of modes.

namespace tumblegrid {

Opener prepareJigsaw(const Options& options);
std::unique_ptr<Screen> openJigsawPicker(Shell& shell, const Mode& mode);

} // namespace tumblegrid

#pragma once

#include "apps/options/option_filter.hpp"

namespace tumblegrid::jigsaw {

/// Decides which options apply to a run of the jigsaw. Options that a puzzle file fixes are checked when the
/// file is read.
void filterJigsawOptions(OptionFilter& filter);

} // namespace tumblegrid::jigsaw

#pragma once

#include "apps/options/option_filter.hpp"

namespace tumblegrid::jigsaw {

/// Which options apply to a run of the jigsaw. What a puzzle file has settled is checked when it is read.
void filterJigsawOptions(OptionFilter& filter);

} // namespace tumblegrid::jigsaw

#pragma once

#include "libgrid/fumen/fumen.hpp"
#include "libgrid/practice/drill.hpp"

#include <span>

namespace tumblegrid::inline grid {

/// Makes a drill of the pieces that these pages place or draw in colour, for as far as one page leads on to
/// the next by play, and up to Blueprint::maxSteps. Throws InputError if the first page gives nothing to
/// play.
Drill drillOf(std::span<const FumenPage> pages);

} // namespace tumblegrid::inline grid

#pragma once

#include "libgrid/report/study.hpp"

#include <string>

namespace tumblegrid::inline grid {

/// Returns a sentence or two on what the boards did to the games: first to the result, and then to the pile
/// or the pace. They claim only differences that are PairedDifference::clear, and are translated.
std::string conclusionOf(const Study& study);

} // namespace tumblegrid::inline grid

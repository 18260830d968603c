#pragma once

#include "apps/options/options.hpp"
#include "libgrid/match/match_setup.hpp"

#include <string>
#include <string_view>
#include <vector>

/// From options to what the libraries take. These read the files that the options name, and throw
/// InputError for whatever is wrong with them or does not go together.
namespace tumblegrid::blocks {

/// `options` has the mode, which is grid, physics, compare or versus.
MatchSetup matchSetupOf(const Options& options);

std::vector<Body> fieldOf(const std::string& file, const Rules& rules);
std::string queueOf(std::string_view typed, const ShapeSet& shapes);

} // namespace tumblegrid::blocks

#pragma once

#include "apps/options/mode.hpp"

#include <span>

namespace tumblegrid {

/// tumblegrid(6) in roff, from the same tables as --help.
std::string manPage(std::span<const Mode> modes, std::string_view version);

} // namespace tumblegrid

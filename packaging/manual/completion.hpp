#pragma once

#include "apps/options/mode.hpp"

#include <span>

/// Scripts with which shells complete modes, each mode's options, and their values.
namespace tumblegrid {

std::string bashCompletion(std::span<const Mode> modes);
std::string zshCompletion(std::span<const Mode> modes);

} // namespace tumblegrid

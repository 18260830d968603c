#pragma once

#include "apps/options/mode.hpp"

#include <span>
#include <string>
#include <string_view>

/// What is generated from the same tables as --help.
namespace tumblegrid {

/// tumblegrid(6) in roff.
std::string manPage(std::span<const Mode> modes, std::string_view version);

// Scripts with which shells complete modes, each mode's options, and their values.

std::string bashCompletion(std::span<const Mode> modes);
std::string zshCompletion(std::span<const Mode> modes);

} // namespace tumblegrid

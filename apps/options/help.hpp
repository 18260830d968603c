#pragma once

#include "apps/options/mode.hpp"
#include "apps/options/option_table.hpp"

#include <span>
#include <string>

namespace tumblegrid::inline options {

/// The texts that --help prints: the list of modes, and the help of one mode.
std::string generalHelp(std::span<const Mode> modes);
std::string modeHelp(const Mode& mode);

/// Returns the option's syntax, such as "--rules classic|modern".
std::string usageOf(const Setting& option);

/// The option's help, with its default.
std::string meaningOf(const Setting& option);

} // namespace tumblegrid::inline options

#pragma once

#include "apps/options/mode.hpp"
#include "apps/options/option_table.hpp"

#include <span>
#include <string>

namespace tumblegrid::inline options {

/// --help shows the options that a player needs, and --help-all shows them all.
enum class Detail { Essentials, All };

std::string generalHelp(std::span<const Mode> modes, Detail detail);
std::string modeHelp(const Mode& mode, Detail detail);

/// Returns the option's syntax, such as "--rules classic|modern".
std::string usageOf(const Setting& option);

/// The option's help, with its default in that mode.
std::string meaningOf(const Setting& option, const Mode& mode = {});

} // namespace tumblegrid::inline options

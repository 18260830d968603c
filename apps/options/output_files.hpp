#pragma once

#include "apps/options/option_table.hpp"
#include "apps/options/options.hpp"

namespace tumblegrid::inline options {

/// Refuses, with InputError, an output whose name is a folder's or in none, promises another format, or is an
/// input, another output or part of the stored data; and with std::runtime_error one that may not be written.
/// Finding that out only at the end would lose the game or the study that was to go in it.
void checkOutputFiles(const Options& options, const OptionTable& table);

} // namespace tumblegrid::inline options

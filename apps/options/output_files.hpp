#pragma once

#include "apps/options/option_table.hpp"
#include "apps/options/options.hpp"

namespace tumblegrid::inline options {

/// Refuses, with InputError, a file to be written that plainly cannot be, whose name promises another format,
/// or that is, by whatever name, an input, another output or part of the stored data.
/// Finding that out only at the end would lose the game or the study that was to go in it.
void checkOutputFiles(const Options& options, const OptionTable& table);

} // namespace tumblegrid::inline options

#pragma once

#include "apps/options/option_table.hpp"
#include "apps/options/options.hpp"

namespace tumblegrid::inline options {

/// Checks the output files before the run, because a failure at the end would lose the game or the study that
/// was to be written. Throws InputError if an output is a folder, is in a folder that does not exist, has the
/// extension of another format, or is also an input, another output or part of the stored data. Throws
/// std::runtime_error if it may not be written.
void checkOutputFiles(const Options& options, const OptionTable& table);

} // namespace tumblegrid::inline options

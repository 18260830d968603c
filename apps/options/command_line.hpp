#pragma once

#include "apps/options/mode.hpp"

#include <span>
#include <string>
#include <vector>

namespace tumblegrid::inline options {

struct Command {
    const Mode* mode = nullptr; ///< Null for the menu.
    Options options;
};

/// `arguments` are those after the program's name. Throws InputError, naming the option and the cause.
Command parseCommandLine(const std::vector<std::string>& arguments, std::span<const Mode> modes);

} // namespace tumblegrid::inline options

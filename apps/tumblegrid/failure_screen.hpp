#pragma once

#include "apps/options/mode.hpp"

#include <filesystem>
#include <string>

namespace tumblegrid {

/// The screen that says why a file could not be opened, for a user who has no terminal.
ScreenFactory failureScreen(const std::filesystem::path& file, const std::string& message);

} // namespace tumblegrid

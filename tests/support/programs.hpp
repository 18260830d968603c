#pragma once

#include "tests/support/files.hpp"

#include <string>

namespace tumblegrid {

/// Makes a shell script that runs in the folder, and gives its path.
std::string writeProgram(const TempFolder& folder, const std::string& commands);

/// Waits until every process has ended whose id is in the text. False if one does not, or there are none.
bool allEnd(const std::string& ids);

} // namespace tumblegrid

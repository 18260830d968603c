#pragma once

#include "libpuzzle/base/lines.hpp"

#include <string>
#include <string_view>

namespace tumblegrid::inline ui {

/// Returns the text with its first letter as a capital.
std::string capitalised(std::string_view text);

} // namespace tumblegrid::inline ui

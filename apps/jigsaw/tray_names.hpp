#pragma once

#include "libpuzzle/jigsaw/piece_state.hpp"

#include <string>
#include <string_view>

/// The trays' names are stored in the JSON of a jigsaw's view state. A run without a window needs only them.
namespace tumblegrid::jigsaw {

/// Returns empty names if the text has none.
TrayNames trayNamesIn(std::string_view viewState);
std::string withTrayNames(std::string_view viewState, const TrayNames& names);

} // namespace tumblegrid::jigsaw

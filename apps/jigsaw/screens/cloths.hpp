#pragma once

#include "apps/jigsaw/picture/picture.hpp"
#include "apps/ui/widgets/option_row.hpp"

namespace tumblegrid::jigsaw {

/// The row of a menu that sets --table-colour.
OptionRow clothRow();

/// For a value of --table-colour.
Pixel clothColour(std::string_view name);
std::string_view clothAfter(std::string_view name);

} // namespace tumblegrid::jigsaw

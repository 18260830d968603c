#pragma once

#include "apps/options/option_table.hpp"
#include "apps/ui/widgets/widget.hpp"

#include <functional>
#include <string>

namespace tumblegrid::inline ui {

/// The row in which the keys and buttons of `option`, which belongs to `group`, are added and removed.
/// `notify` is told of what else a change did, or is given an empty text when the row is opened.
Widget keysRow(Shell& shell, const SettingGroup& group, const Setting& option,
               const std::function<void(std::string)>& notify);

} // namespace tumblegrid::inline ui

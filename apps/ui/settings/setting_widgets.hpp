#pragma once

#include "apps/ui/widgets/shell.hpp"
#include "apps/ui/widgets/widget.hpp"

#include <string>

namespace tumblegrid::inline ui {

/// A slider or a choice that changes a stored setting at once.
Widget settingRow(Shell& shell, const Setting& setting);
/// Returns what explains the setting's row, at its present value.
std::string meaningOf(Shell& shell, const Setting& setting);

/// The two volumes, for any screen that is paused.
Widget soundRows(Shell& shell);
/// Opens soundRows() in a dialog, for a screen that has no room for them.
void openSound(Shell& shell);

} // namespace tumblegrid::inline ui

#pragma once

#include "apps/ui/widgets/shell.hpp"
#include "apps/ui/widgets/widget.hpp"

#include <string>

namespace tumblegrid::inline ui {

/// The name by which players on other machines know this one. Empty if none has been given.
std::string playerName(Shell& shell);

/// Asks for the name and stores it, and then calls `next`, if there is one.
void askPlayerName(Shell& shell, Callback next = {});
/// Calls `next`, after asking for the name if there is none yet.
void withPlayerName(Shell& shell, const Callback& next);

} // namespace tumblegrid::inline ui

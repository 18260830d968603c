#pragma once

#include "apps/ui/widgets/screen.hpp"

#include <memory>

namespace tumblegrid {

/// Asks what to host.
std::unique_ptr<Screen> openHostPage(Shell& shell);
/// Asks for an invitation, and goes on to whatever its host plays.
std::unique_ptr<Screen> openJoinPage(Shell& shell);
/// Opens that page if the event is an invitation being pasted.
bool takeUpInvitation(Shell& shell, const ui::Event& event);

} // namespace tumblegrid

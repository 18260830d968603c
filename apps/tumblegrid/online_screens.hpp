#pragma once

#include "apps/ui/widgets/screen.hpp"

#include <memory>

namespace tumblegrid {

/// Returns the page that asks which game to host.
std::unique_ptr<Screen> openHostPage(Shell& shell);
/// Returns the page that asks for an invitation, and then opens whichever game its host plays.
std::unique_ptr<Screen> openJoinPage(Shell& shell);
/// Opens the Join page if the event pastes an invitation. Returns whether it used the event.
bool openPastedInvitation(Shell& shell, const ui::Event& event);

} // namespace tumblegrid

#pragma once

#include "apps/ui/widgets/screen.hpp"

#include <memory>
#include <string_view>

namespace tumblegrid {

/// Returns the page that asks for an invitation, and then opens whichever game its host plays. It has the
/// tabs of `mode`.
std::unique_ptr<Screen> openJoinPage(Shell& shell, std::string_view mode);
/// Opens the Join page if an invitation was pasted. Returns whether it used the text.
bool openPastedInvitation(Shell& shell, const Pasted& pasted);

} // namespace tumblegrid

#pragma once

#include "apps/net/hosting.hpp"
#include "apps/ui/widgets/widget.hpp"

#include <memory>

namespace tumblegrid::inline ui {

/// A host's invitation, to read out or copy, with the buttons that make it last and that revoke it.
Widget invitationCard(Shell& shell, const std::shared_ptr<net::Hosting>& hosting);
void copyInvitation(Shell& shell, const net::Hosting& hosting);

/// The round-trip time, after a dot whose colour says how good it is.
Widget pingLabel(int milliseconds);

} // namespace tumblegrid::inline ui

#pragma once

#include "apps/blocks/online/versus_session.hpp"
#include "apps/ui/widgets/screen.hpp"

#include <memory>

namespace tumblegrid::blocks {

/// Opens the lobby, where two players on two machines see the match's set-up and say that they are ready.
std::unique_ptr<Screen> openLobby(Shell& shell, std::shared_ptr<VersusSession> session);
/// Opens the lobby for a guest, over a link that the host has already accepted.
std::unique_ptr<Screen> openLobbyAsGuest(Shell& shell, std::unique_ptr<net::Link> link,
                                         const Options& options);

} // namespace tumblegrid::blocks

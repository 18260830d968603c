#pragma once

#include "apps/blocks/online/versus_session.hpp"
#include "apps/ui/widgets/screen.hpp"

#include <memory>

namespace tumblegrid::blocks {

/// Where two players on two machines see the terms, and say that they are ready.
std::unique_ptr<Screen> openLobby(Shell& shell, std::shared_ptr<VersusSession> session,
                                  const Options& options);
/// Over a link that has been let in.
std::unique_ptr<Screen> openLobbyAsGuest(Shell& shell, std::unique_ptr<net::Link> link,
                                         const Options& options);

} // namespace tumblegrid::blocks

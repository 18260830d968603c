#pragma once

#include "apps/net/hosting.hpp"
#include "apps/ui/widgets/screen.hpp"

#include <functional>
#include <memory>

namespace tumblegrid::inline ui {

/// Asks for the player's name if there is none, and whether the guests are on this network or elsewhere.
/// Unless the player backs out, `host` gets `options` with --host and --open-port set. Its errors are shown
/// as warnings.
void askWhereToHost(Shell& shell, const Options& options, const std::function<void(const Options&)>& host);

/// Returns a screen to lie under those on which a host chooses the next game. For as long as it is there,
/// Shell::keptHosting holds the guests.
std::unique_ptr<Screen> keepHosting(Shell& shell, std::shared_ptr<net::Hosting> hosting, Callback choose);

} // namespace tumblegrid::inline ui

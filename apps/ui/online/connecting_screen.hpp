#pragma once

#include "apps/net/link.hpp"
#include "apps/ui/widgets/screen.hpp"

#include <functional>
#include <memory>
#include <optional>
#include <string>

namespace tumblegrid::inline ui {

/// Makes the next screen, once the host has admitted the link.
using Admitted = std::function<std::unique_ptr<Screen>(std::unique_ptr<net::Link>)>;

/// Returns a screen that connects to a host, and then replaces itself with the screen that `admitted` makes,
/// or fails as net::isAdmitted() does. Throws InputError if `invitation` is not valid.
std::unique_ptr<Screen> openConnecting(Shell& shell, const std::string& invitation, const std::string& name,
                                       std::optional<net::GameType> wanted, Admitted admitted);

} // namespace tumblegrid::inline ui

#pragma once

#include "apps/net/link.hpp"
#include "apps/ui/widgets/screen.hpp"

#include <functional>
#include <memory>
#include <optional>
#include <string>

namespace tumblegrid::inline ui {

/// Makes the screen for a link that has been let in.
using Admitted = std::function<std::unique_ptr<Screen>(std::unique_ptr<net::Link>)>;

/// Calls a host, and gives way to that screen, or fails as net::isAdmitted() does. Throws InputError if that
/// is no invitation.
std::unique_ptr<Screen> openCalling(Shell& shell, const std::string& invitation, const std::string& name,
                                    std::optional<net::GameType> wanted, Admitted admitted);

} // namespace tumblegrid::inline ui

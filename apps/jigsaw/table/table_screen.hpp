#pragma once

#include "apps/jigsaw/opening.hpp"
#include "apps/ui/widgets/screen.hpp"

#include <functional>
#include <memory>
#include <optional>

namespace tumblegrid::jigsaw {

/// Whether a jigsaw is opened to guests.
enum class HostingMode { Alone, Hosted };

/// Makes the screen that opens another jigsaw or, with no request, the one on which the player chooses it.
using NextJigsaw = std::function<std::unique_ptr<Screen>(HostingMode, std::optional<OpenRequest>)>;

/// Opens the screen on which a jigsaw is played. With `showsInvitation`, a host first sees their invitation.
std::unique_ptr<Screen> openTable(Shell& shell, std::unique_ptr<JigsawSession> session, NextJigsaw openNext,
                                  bool showsInvitation = false);

} // namespace tumblegrid::jigsaw

#pragma once

#include "apps/jigsaw/session.hpp"
#include "apps/ui/widgets/screen.hpp"

#include <functional>
#include <memory>

namespace tumblegrid::jigsaw {

/// Whether a jigsaw is opened to guests.
enum class HostingMode { Alone, Hosted };

/// Makes the screen on which the player chooses a new jigsaw.
using PickerFactory = std::function<std::unique_ptr<Screen>(HostingMode)>;

/// Opens the screen on which a jigsaw is played. With `showsInvitation`, a host first sees their invitation.
std::unique_ptr<Screen> openTable(Shell& shell, std::unique_ptr<JigsawSession> session,
                                  PickerFactory openPicker, bool showsInvitation = false);

} // namespace tumblegrid::jigsaw

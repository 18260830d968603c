#pragma once

#include "apps/sandbox/controller.hpp"
#include "apps/sandbox/screens/scene_painter.hpp"
#include "apps/ui/widgets/widget.hpp"

#include <functional>

/// The controls beside the scene. They take no focus, since each has a key.
namespace tumblegrid::sandbox {

/// The actions that the screen carries out, because they also change the view or may show a message.
struct PanelActions {
    std::function<void(int)> nextScene;
    Callback reset;
    Callback toggleSideBySide;
};

Widget sandboxPanel(SandboxController& controller, SandboxLayers& shown, const PanelActions& actions);

/// The strip above one of two panes: a control that changes its engine, and that engine's statistics.
Widget paneLabel(SandboxController& controller, int side);

} // namespace tumblegrid::sandbox

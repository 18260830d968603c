#pragma once

#include "apps/jigsaw/opening.hpp"
#include "apps/ui/widgets/screen.hpp"

#include <functional>
#include <memory>

namespace tumblegrid::jigsaw {

class PuzzleDownload;

/// Makes the screens that can follow a table.
struct NextJigsaw {
    std::function<std::unique_ptr<Screen>(HostingMode)> picker;
    std::function<std::unique_ptr<Screen>(const OpenRequest&)> loading;
    std::function<std::unique_ptr<Screen>(std::unique_ptr<PuzzleDownload>)> download;
};

/// Opens the screen on which a jigsaw is played. With `showsInvitation`, it begins as Host in its menu does.
std::unique_ptr<Screen> openTable(Shell& shell, std::unique_ptr<JigsawSession> session, NextJigsaw openNext,
                                  bool showsInvitation = false);

} // namespace tumblegrid::jigsaw

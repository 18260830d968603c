#pragma once

#include "apps/options/mode.hpp"
#include "apps/options/settings.hpp"
#include "apps/ui/widgets/ui_event.hpp"

#include <atomic>
#include <functional>
#include <span>

namespace tumblegrid::inline ui {

struct WindowSetup {
    std::span<const Mode> modes;
    ScreenFactory menu;
    ScreenFactory first; ///< Empty to start at the menu.
    Options commandLine;
    Settings settings;
    std::function<bool(Shell&, const Pasted&)> openInvitation{}; ///< See ScreenStack::Setup.
};

/// Opens the window and runs screens in it until it is closed, `interrupted` turns true or --frames is
/// reached. Returns the last screen's summary, if --json asks for it.
Report runWindow(const WindowSetup& setup, const std::atomic<bool>& interrupted);

} // namespace tumblegrid::inline ui

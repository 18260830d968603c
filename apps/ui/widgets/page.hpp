#pragma once

#include "apps/ui/widgets/buttons.hpp"
#include "apps/ui/widgets/key_hints.hpp"

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// The frames that all screens share, so that they look like one game.
namespace tumblegrid::inline ui {

struct PageFrame {
    std::string title;
    std::string subtitle;
    std::vector<KeyHint> hints; ///< They follow the device in use.
    double width = 1120; ///< The most that the content gets in the usual window. A wider one adds to it.
    Widget tabs;         ///< They stand beside the Back button.
    Callback goBack;     ///< If it is empty, Back leaves the screen.
};

/// A menu's page: a title, a Back button for the mouse, the content, and hints at the foot.
Widget page(PageFrame frame, Widget content);

/// The buttons that lead from the page titled `open` to the mode's other pages. With `byKeys`, Page Up, Page
/// Down and a gamepad's shoulder buttons step through them.
Widget modeTabs(Shell& shell, std::string_view mode, std::string_view open, bool byKeys = true);

/// The card that things are grouped on. The content brings its own padding.
Widget panel(const Widget& content);
void drawPanel(Canvas& canvas, const Rect& rect);

/// Dims its rectangle, and puts the content on a panel in the middle.
Widget dialogBox(const Widget& content);

/// A small heading in capitals.
Widget caption(std::string_view words, Align align = Align::Left);

/// `fraction` is from 0 to 1.
Widget progressBar(double fraction, Ink colour = &Theme::accent, double thickness = 8);

/// What a screen shows while it waits for something, with a bar if the progress is known.
Widget waitingPanel(std::string title, const std::string& stage, std::optional<double> fraction,
                    const Widget& cancelButton);

/// Returns the JSON for Screen::summary() of a menu's page.
std::string menuSummary(std::string_view name, const std::map<std::string, std::size_t>& counts = {});

} // namespace tumblegrid::inline ui

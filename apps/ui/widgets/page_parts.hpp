#pragma once

#include "apps/platform/keys/key_caps.hpp"
#include "apps/ui/render/canvas.hpp"
#include "apps/ui/widgets/dialogs.hpp"
#include "apps/ui/widgets/formatting.hpp"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// The parts that all screens share, so that they look like one game.
namespace tumblegrid::inline ui {

class Shell;
class ControlSet;

/// A card that things are grouped on.
void drawPanel(Canvas& canvas, const Theme& theme, const Rect& rect);

/// Dims all that is drawn so far, and puts a panel of that size in the middle. Returns the panel's rectangle.
Rect drawDialogue(Canvas& canvas, const Theme& theme, Vec2 size);

/// Draws a dialogue that asks before something is lost. The first button calls `keep`. The second is labelled
/// `label`, and calls `lose`.
void drawQuestion(Canvas& canvas, const Theme& theme, ControlSet& controls, std::string_view question,
                  std::string_view detail, std::string_view label, std::function<void()> keep,
                  std::function<void()> lose, std::string_view keepLabel = "Keep");

/// The panel of a screen that waits for something, with a bar if its progress is known.
void drawWaiting(Canvas& canvas, const Theme& theme, ControlSet& controls, std::string_view title,
                 std::string_view stage, std::optional<double> fraction, std::function<void()> cancel);

/// A small heading in capitals.
void drawCaption(Canvas& canvas, const Theme& theme, std::string_view text, Vec2 at,
                 Align align = Align::Left);

/// `fraction` is from 0 to 1.
void drawProgress(Canvas& canvas, const Theme& theme, const Rect& rect, double fraction, Rgba colour);

/// Draws a key cap, and returns its width. `at` is the middle of its left edge.
double drawKeyCap(Canvas& canvas, const Theme& theme, std::string_view label, Vec2 at);

/// A centred row of key caps, each with its meaning. Those at the end that do not fit are left out.
void drawKeyHints(Canvas& canvas, const Theme& theme, const Rect& rect, const std::vector<KeyHint>& hints);

/// Draws the frame of a menu's page: title, a Back button for the mouse, and hints at the foot. Returns the
/// rectangle for the content, which is at most `width` wide. Back leaves the screen, unless `goBack` is
/// given.
Rect drawPage(Canvas& canvas, Shell& shell, ControlSet& controls, std::string_view title,
              std::string_view subtitle, const std::vector<KeyHint>& hints, double width = 1120,
              std::function<void()> goBack = {});

} // namespace tumblegrid::inline ui

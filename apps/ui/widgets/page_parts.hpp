#pragma once

#include "apps/platform/keys/key_caps.hpp"
#include "apps/ui/render/canvas.hpp"
#include "apps/ui/render/theme.hpp"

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
class Widgets;

/// A card that things are grouped on.
void drawPanel(Canvas& canvas, const Theme& theme, const Rect& rect);

/// Dims all that is drawn so far, and puts a panel of that size in the middle. Returns the panel's rectangle.
Rect drawDialogue(Canvas& canvas, const Theme& theme, Vec2 size);

/// Draws a dialogue that asks before something is lost. The first button calls `keep`. The second is labelled
/// `label`, and calls `lose`.
void drawQuestion(Canvas& canvas, const Theme& theme, Widgets& widgets, std::string_view question,
                  std::string_view detail, std::string_view label, std::function<void()> keep,
                  std::function<void()> lose, std::string_view keepLabel = "Keep");

/// The panel of a screen that waits for something, with a bar if its progress is known.
void drawWaiting(Canvas& canvas, const Theme& theme, Widgets& widgets, std::string_view title,
                 std::string_view stage, std::optional<double> fraction, std::function<void()> cancel);

/// A small heading in capitals.
void drawCaption(Canvas& canvas, const Theme& theme, std::string_view text, Vec2 at,
                 Align align = Align::Left);

/// `fraction` is from 0 to 1.
void drawProgress(Canvas& canvas, const Theme& theme, const Rect& rect, double fraction, Rgba colour);

/// Draws a key cap, and returns its width. `at` is the middle of its left edge.
double drawKeyCap(Canvas& canvas, const Theme& theme, std::string_view label, Vec2 at);

struct KeyHint {
    std::vector<std::string> keys;
    std::string meaning;
    std::vector<Key> buttons{}; ///< The gamepad buttons that do the same, named by what is printed on them.
};

namespace hint {
inline const KeyHint choose{{"↑", "↓"}, "Choose", {"pad-up", "pad-down"}};
inline const KeyHint change{{"←", "→"}, "Change", {"pad-left", "pad-right"}};
inline const KeyHint open{{"Enter"}, "Open", {"pad-a"}};
inline const KeyHint back{{"Esc"}, "Back", {"pad-b"}};
} // namespace hint

/// Adapts hints to the device in use: while that is a gamepad, its buttons replace the keys.
std::vector<KeyHint> hintsFor(const KeyCaps& caps, std::vector<KeyHint> hints);

/// A centred row of key caps, each with its meaning. Those at the end that do not fit are left out.
void drawKeyHints(Canvas& canvas, const Theme& theme, const Rect& rect, const std::vector<KeyHint>& hints);

/// Draws the frame of a menu's page: title, a Back button for the mouse, and hints at the foot. Returns the
/// rectangle for the content, which is at most `width` wide. Back leaves the screen, unless `goBack` is
/// given.
Rect drawPage(Canvas& canvas, Shell& shell, Widgets& widgets, std::string_view title,
              std::string_view subtitle, const std::vector<KeyHint>& hints, double width = 1120,
              std::function<void()> goBack = {});

/// Returns the JSON for Screen::summary() of a menu's page.
std::string menuSummary(std::string_view page, const std::map<std::string, std::size_t>& counts = {});

/// Formats a time as "1:05", "1:05.25" or "2:01:05".
std::string formatDuration(double seconds, bool hundredths = false);

/// Formats a number with commas, as "12,500".
std::string formatCount(std::int64_t count);

/// Returns the text with its first letter as a capital.
std::string capitalised(std::string_view text);

} // namespace tumblegrid::inline ui

#pragma once

#include "apps/ui/widgets/widget.hpp"
#include "libpuzzle/base/names.hpp"

#include <functional>
#include <string>
#include <vector>

/// The widgets that a player operates. Each label also names its control among the `buttons` of --state.
namespace tumblegrid::inline ui {

enum class ButtonSize { Tiny, Small, Normal, Large };

struct ButtonStyle {
    bool primary = false;  ///< The button that most players want.
    bool selected = false; ///< A switch that is on, or the open tab.
    bool enabled = true;
    bool focusable = true; ///< False during play, when the keys control the game.
    ButtonSize size = ButtonSize::Normal;
    std::vector<Key> keys{}; ///< See Control::keys.
};

/// Where the button is too narrow for its label, the letters shrink.
Widget button(std::string label, Callback press, const ButtonStyle& style = {});

inline constexpr double crossSide = 40;

/// A cross that closes or removes something, for the pointer only. Its label is not drawn.
Widget crossButton(std::string label, Callback press);

/// A control with content of its own, on a plate that lights up.
Widget card(Control control, const Widget& content);
/// An invisible control, for a part of a picture that can be pressed.
Widget hotspot(Control control);

/// A row with a label, and a value between two arrows. Enter steps to the next value, unless `press` is
/// given. For `type`, see Control::type.
Widget choice(std::string label, std::string value, std::function<void(int)> step, Callback press = {},
              Typing type = {});

/// A row with a label and a text, which `edit` asks for.
Widget textRow(std::string label, std::string value, Callback edit);

/// All the choices side by side, with their labels translated. Enter picks the next one, unless `press` is
/// given.
Widget segments(const std::vector<Choice>& choices, const std::string& value,
                const std::function<void(const std::string&)>& pick, const Callback& press = {});

struct SliderRange {
    int now = 0;
    int min = 0;
    int max = 100;
    int step = 1;
};

/// A row with a label, and a whole number on a track. `value` is the text shown for that number. Enter, or a
/// click on that text, calls `type` with no digit.
Widget slider(std::string label, std::string value, SliderRange range, std::function<void(int)> set,
              Typing type);

/// Draws the background of a button, a row or a card.
void drawPlate(Canvas& canvas, const Rect& rect, bool highlighted, double radius = 10);
/// Draws a value between two arrows, whose tips touch the ends of the rectangle.
void drawSteppedValue(Ui& ui, const Rect& rect, const std::string& value, const TextStyle& letters,
                      bool highlighted);

} // namespace tumblegrid::inline ui

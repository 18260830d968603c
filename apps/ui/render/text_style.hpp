#pragma once

#include "apps/ui/render/theme.hpp"

#include <variant>

namespace tumblegrid::inline ui {

enum class Align { Left, Centre, Right };

/// A text's colour: one of the theme's, such as `&Theme::dim`, or a colour of its own.
using Ink = std::variant<Rgba Theme::*, Rgba>;

/// How a text is drawn. Start from one of the named styles below: `style::note.strong().centred()`.
struct TextStyle {
    double size = 18; ///< Under 14 is hard to read in the smallest window.
    Ink colour = &Theme::text;
    bool bold = false;
    Align align = Align::Left;
    double width = 0; ///< 0: unlimited. Longer text wraps, and ends in an ellipsis after `lines`.
    int lines = 1;
    double opacity = 1;

    TextStyle in(Ink ink) const { return with(&TextStyle::colour, ink); }
    TextStyle faded(double to) const { return with(&TextStyle::opacity, to); }
    TextStyle strong() const { return with(&TextStyle::bold, true); }
    TextStyle aligned(Align side) const { return with(&TextStyle::align, side); }
    TextStyle centred() const { return aligned(Align::Centre); }
    TextStyle right() const { return aligned(Align::Right); }
    TextStyle wrapped(int maxLines) const { return with(&TextStyle::lines, maxLines); }
    /// For text that is painted at a point. A text widget takes its width from the layout.
    TextStyle within(double maxWidth) const { return with(&TextStyle::width, maxWidth); }
    /// For text that is animated, or that scales with a board.
    TextStyle sized(double newSize) const { return with(&TextStyle::size, newSize); }

    double lineHeight() const { return 1.2 * size; }

private:
    template <class Value>
    TextStyle with(Value TextStyle::* member, Value value) const {
        TextStyle changed = *this;
        changed.*member = value;
        return changed;
    }
};

/// The text styles of every screen, from the smallest up.
namespace style {
inline constexpr TextStyle small{14, &Theme::dim};  ///< Axes, and the second line of a dense row.
inline constexpr TextStyle note{15, &Theme::dim};   ///< Hints and remarks.
inline constexpr TextStyle detail{16, &Theme::dim}; ///< What explains a title.
inline constexpr TextStyle body{17};
inline constexpr TextStyle control{18}; ///< The labels of rows and buttons.
inline constexpr TextStyle lead{20};    ///< A sentence that stands alone.
inline constexpr TextStyle subheading{22, &Theme::text, true};
inline constexpr TextStyle heading{24, &Theme::text, true}; ///< A dialog's title.
inline constexpr TextStyle figure{28, &Theme::text, true};  ///< A number to read at a glance.
inline constexpr TextStyle title{36, &Theme::text, true};   ///< A page's title.
inline constexpr TextStyle display{56, &Theme::text, true}; ///< The logo, and a game's result.
} // namespace style

} // namespace tumblegrid::inline ui

#pragma once

#include "apps/ui/render/rgba.hpp"

#include <array>
#include <string_view>

namespace tumblegrid::inline ui {

/// The colours of every screen.
struct Theme {
    Rgba background;
    Rgba well;   ///< Behind pieces and charts.
    Rgba panel;  ///< Cards and dialogs.
    Rgba raised; ///< Buttons and rows on a panel.
    Rgba line;
    Rgba text;
    Rgba dim; ///< Labels and hints.
    Rgba accent;
    Rgba onAccent; ///< Text on the accent.
    Rgba second;   ///< A colour that contrasts with the accent, as for the right side against the left.
    Rgba good;
    Rgba bad;
    std::array<Rgba, 8> pieces; ///< By a body's Colour: I, O, T, L, J, S, Z and garbage.
    bool patterns = false;      ///< Whether each colour of piece also has a mark.

    /// Returns the theme with that name, as --theme takes it.
    static Theme named(std::string_view name, bool colourBlind);

    bool operator==(const Theme&) const = default;
};

} // namespace tumblegrid::inline ui

#pragma once

#include "libpuzzle/base/vec2.hpp"

#include <array>
#include <span>
#include <string>
#include <string_view>

namespace tumblegrid::inline puzzle {

/// Just enough SVG for a chart. Units are pixels, y down. Colours are CSS, and never a user's text.
class Svg {
public:
    static constexpr std::string_view ink = "#1d2433";
    static constexpr std::string_view faint = "#667085";
    static constexpr std::string_view rule = "#e4e7ec";
    /// Colours for data series, which colour-blind readers can tell apart.
    static constexpr std::array<std::string_view, 5> series{"#0072b2", "#d55e00", "#009e73", "#cc79a7",
                                                            "#e69f00"};

    struct Pen {
        std::string_view colour;
        double width = 1;
        double opacity = 1;
        bool dashed = false;
    };
    struct TextStyle {
        std::string_view colour;
        double size = 12;
        std::string_view anchor = "start"; ///< Or "middle" or "end".
        bool bold = false;
    };

    void line(std::span<const Vec2> points, const Pen& pen);
    void line(Vec2 from, Vec2 to, const Pen& pen) { line(std::array{from, to}, pen); }
    void dot(Vec2 centre, double radius, const Pen& pen);
    void text(Vec2 baseline, std::string_view text, const TextStyle& style);

    /// The finished SVG document. Its background is white, so that it is legible on a dark page too.
    std::string document(Vec2 size, std::string_view title) const;

private:
    std::string m_elements;
};

} // namespace tumblegrid::inline puzzle

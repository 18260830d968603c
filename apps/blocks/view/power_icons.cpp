#include "apps/blocks/view/power_icons.hpp"

#include <array>
#include <cstdint>
#include <vector>

namespace tumblegrid::blocks {
namespace {

/// A sign is drawn in a square from -10 to 10, with y down.
struct PowerIcon {
    std::uint32_t colour = 0;
    std::vector<Polygon> strokes;
    std::vector<Polygon> shapes{}; ///< Convex, and filled.
};

const PowerIcon& iconOf(Power power) {
    // clang-format off
    static const std::array<PowerIcon, powerCount> icons{{
        {0x9be04a, {}, {{{0, -7}, {4.2, 0.5}, {4.4, 3.4}, {2.4, 6}, {0, 6.6}, {-2.4, 6}, {-4.4, 3.4}, {-4.2, 0.5}}}},
        {0xb4bac8, {}, {{{-6, 5}, {-6, 0}, {-3, -4.5}, {-1, -5}, {-2, 5}}, {{-0.6, 5}, {0.4, -5.2}, {4, -4}, {6.4, 1}, {5.6, 5}}}},
        {0xe8b060, {{{-7, -4}, {7, -4}}, {{-7, 4}, {7, 4}}, {{-6, 4}, {-3, -4}, {0, 4}, {3, -4}, {6, 4}}}},
        {0x8fb8ff, {{{-2, -2.5}, {2, -2.5}, {4.6, -1}, {5.4, 1.5}, {4.6, 4}, {2, 5.5}, {-2, 5.5}}}, {{{-7, -2.5}, {-1.5, -6.5}, {-1.5, 1.5}}}},
        {0xbff0ff, {{{0, -7}, {0, 7}}, {{-6, -3.5}, {6, 3.5}}, {{-6, 3.5}, {6, -3.5}}}},
        {0xff9a5c, {}, {{{-6.4, 1.4}, {-2.8, 1.4}, {-2.8, 5}, {-6.4, 5}}, {{-1.6, -5}, {6, -5}, {6, 5}, {-1.6, 5}}}},
        {0xdfe8f0, {{{-6, -3}, {1, -3}, {3, -4.5}, {1.5, -6.2}}, {{-7, 0.5}, {7, 0.5}}, {{-5, 4}, {2, 4}, {3.6, 5.4}, {2.4, 6.8}}}},
        {0xff7aa8, {{{0, 2}, {-1, 5}, {0.6, 7.6}}}, {{{0, -7.4}, {3.2, -6.2}, {4.4, -3}, {3, 0.6}, {0, 2.8}, {-3, 0.6}, {-4.4, -3}, {-3.2, -6.2}}}},
        {0xffd25a, {{{-7, 0}, {-4.6, 0}, {-2.6, -5.5}, {0, 5.5}, {2.6, -5.5}, {4.6, 0}, {7, 0}}}}}};
    // clang-format on
    return icons[static_cast<std::size_t>(power)];
}

} // namespace

Rgba inkOfPower(Power power) {
    return Rgba::hex(iconOf(power).colour);
}

void drawPowerIcon(Canvas& canvas, Vec2 centre, double radius, Power power) {
    constexpr Rgba dark = Rgba::hex(0x181c28);
    const auto placed = [&](Polygon points) {
        for (Vec2& point : points)
            point = centre + point * (radius / 10);
        return points;
    };
    canvas.disc(centre, radius, inkOfPower(power));
    canvas.ring(centre, radius, isHostile(power) ? canvas.theme().bad : dark.faded(0.4),
                isHostile(power) ? 2 : 1);
    for (const Polygon& stroke : iconOf(power).strokes)
        canvas.path(placed(stroke), dark, radius / 7);
    for (const Polygon& shape : iconOf(power).shapes)
        canvas.fill(placed(shape), dark);
}

} // namespace tumblegrid::blocks

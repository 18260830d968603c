#include "apps/ui/window/icon.hpp"

#include "apps/ui/render/theme.hpp"
#include "libpuzzle/base/pose.hpp"

#include <algorithm>

namespace tumblegrid::inline ui {
namespace {

/// How much of the pixel at `point` a rounded square covers.
double squareCoverage(Vec2 point, const Pose& pose, double halfSide, double radius) {
    const Vec2 local = pose.toLocal(point);
    const Vec2 beyond{std::max(std::abs(local.x) - halfSide + radius, 0.0),
                      std::max(std::abs(local.y) - halfSide + radius, 0.0)};
    return std::clamp(radius + 0.5 - length(beyond), 0.0, 1.0);
}

} // namespace

std::vector<std::uint8_t> iconPixels() {
    constexpr std::array<Pose, 4> blocks{{{{21, 46}}, {{21, 26}}, {{41, 46}}, {{45, 20}, 0.45}}};
    const Theme theme = Theme::named("midnight", false);
    std::vector<std::uint8_t> bytes;
    for (unsigned y = 0; y < iconSide; ++y)
        for (unsigned x = 0; x < iconSide; ++x) {
            const Vec2 point{x + 0.5, y + 0.5};
            Rgba colour = theme.background.faded(squareCoverage(point, {{32, 32}}, 32, 14));
            for (std::size_t index = 0; index < blocks.size(); ++index)
                colour =
                    colour.mixed(theme.pieces[index * 2 % 7], squareCoverage(point, blocks[index], 9, 3));
            for (const double part : {colour.r, colour.g, colour.b, colour.a})
                bytes.push_back(static_cast<std::uint8_t>(part * 255));
        }
    return bytes;
}

} // namespace tumblegrid::inline ui

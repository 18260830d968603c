#include "apps/jigsaw/picture/backing.hpp"

#include "libpuzzle/base/vec2.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

namespace tumblegrid::jigsaw {
namespace {

/// A wave that goes from -1 to 1 and back in each unit, with soft edges between flat bands.
double bandsAt(double units) {
    return std::clamp(24 * (std::abs(units - static_cast<int>(units) - 0.5) - 0.25), -1.0, 1.0);
}

/// Returns the paper's colour at a point. The colour drifts from corner to corner, and two sets of ripples
/// cross it. `size` has an area of one.
std::array<double, 3> backingAt(Vec2 fraction, Vec2 size) {
    const Vec2 at{fraction.x * size.x, fraction.y * size.y};
    const double ripples = 9 * bandsAt(13 * distance(at, {-0.1, -0.15})) +
                           6 * bandsAt(21 * distance(at, {size.x + 0.15, 0.3 * size.y}));
    return {96 + 104 * fraction.x + ripples, 168 - 44 * fraction.x + 14 * fraction.y + ripples,
            204 - 100 * fraction.y + ripples};
}

} // namespace

void layOnBacking(Picture& picture) {
    const double across = std::sqrt(1.0 * picture.width / picture.height);
    for (int y = 0; y < picture.height; ++y) {
        Pixel* row = &picture.at(0, y);
        for (int x = 0, width = picture.width; x < width; ++x) {
            const Pixel own = row[x];
            if (own.alpha == 255)
                continue;
            const auto [red, green, blue] =
                backingAt({(x + 0.5) / width, (y + 0.5) / picture.height}, {across, 1 / across});
            const auto over = [through = 1 - own.alpha / 255.0](int front, double behind) {
                return static_cast<std::uint8_t>(std::min(255.0, front + behind * through));
            };
            row[x] = {over(own.red, red), over(own.green, green), over(own.blue, blue), 255};
        }
    }
}

} // namespace tumblegrid::jigsaw

#include "apps/jigsaw/picture/picture.hpp"

#include <algorithm>
#include <bit>

namespace tumblegrid::jigsaw {
namespace {

/// Averages two channels at a time, each with a spare byte for its carries.
Pixel meanOfFour(Pixel a, Pixel b, Pixel c, Pixel d) {
    constexpr std::uint32_t alternate = 0x00FF00FF;
    const auto even = [](Pixel pixel) { return std::bit_cast<std::uint32_t>(pixel) & alternate; };
    const auto odd = [](Pixel pixel) { return std::bit_cast<std::uint32_t>(pixel) >> 8 & alternate; };
    const auto quarter = [](std::uint32_t sums) { return (sums + 0x00020002) >> 2 & alternate; };
    return std::bit_cast<Pixel>(quarter(even(a) + even(b) + even(c) + even(d)) |
                                quarter(odd(a) + odd(b) + odd(c) + odd(d)) << 8);
}

Picture halved(const Picture& picture) {
    Picture half = Picture::filled((picture.width + 1) / 2, (picture.height + 1) / 2);
    for (int y = 0; y < half.height; ++y) {
        const Pixel* upper = &picture.at(0, 2 * y);
        const Pixel* lower = &picture.at(0, std::min(2 * y + 1, picture.height - 1));
        Pixel* row = &half.at(0, y);
        for (int x = 0; x < half.width; ++x) {
            const int right = std::min(2 * x + 1, picture.width - 1);
            row[x] = meanOfFour(upper[2 * x], upper[right], lower[2 * x], lower[right]);
        }
    }
    return half;
}

} // namespace

Pyramid::Pyramid(Picture picture) {
    m_levels.push_back(std::move(picture));
    while (m_levels.back().pixels.size() > 1)
        m_levels.push_back(halved(m_levels.back()));
}

const Picture& Pyramid::atLeast(double width) const {
    const auto found = std::find_if(m_levels.rbegin(), m_levels.rend(),
                                    [&](const Picture& level) { return level.width >= width; });
    return found == m_levels.rend() ? full() : *found;
}

const Picture& Pyramid::atMost(int side) const {
    return *std::find_if(m_levels.begin(), m_levels.end() - 1,
                         [&](const Picture& level) { return std::max(level.width, level.height) <= side; });
}

} // namespace tumblegrid::jigsaw

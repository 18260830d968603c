#pragma once

#include "apps/jigsaw/picture/picture.hpp"
#include "apps/jigsaw/view/pixel_box.hpp"
#include "libpuzzle/jigsaw/piece_state.hpp"

#include <bit>
#include <cstdint>
#include <vector>

namespace tumblegrid::jigsaw {

/// Returns the colour `fraction` 256ths of the way from one colour to another. It works on two channels at a
/// time.
inline Pixel blend(Pixel from, Pixel to, std::uint32_t fraction) {
    constexpr std::uint32_t alternate = 0x00FF00FF;
    const auto a = std::bit_cast<std::uint32_t>(from);
    const auto b = std::bit_cast<std::uint32_t>(to);
    const std::uint32_t even = (a & alternate) * (256 - fraction) + (b & alternate) * fraction;
    const std::uint32_t odd = (a >> 8 & alternate) * (256 - fraction) + (b >> 8 & alternate) * fraction;
    return std::bit_cast<Pixel>((even >> 8 & alternate) | (odd & ~alternate));
}

/// Reads the picture's colour under screen pixels, with bilinear filtering. Unless a piece is tilted,
/// the filter's taps are worked out once for each column and each row.
class Sampler {
public:
    /// `frameSize` is the picture's size in table units, and `scale` is pixels to a unit.
    Sampler(const Pyramid& picture, Vec2 frameSize, double scale);

    /// Gets ready to read the pixels of `box`, with the picture lying at `pose`.
    void aim(const PiecePose& pose, const PixelBox& box);

    Pixel at(int x, int y) const {
        return m_tilted ? tiltedAt(x, y) : filtered(m_columns[x - m_box.left], m_rows[y - m_box.top]);
    }

private:
    /// Two neighbouring offsets into the picture, and how far it is from the first to the second.
    struct Tap {
        int first;
        int second;
        std::uint32_t fraction;
    };

    Tap tapAt(Vec2 home, bool across) const;
    Pixel tiltedAt(int x, int y) const;
    Pixel filtered(const Tap& column, const Tap& row) const {
        const Pixel* pixels = m_level.pixels.data();
        const auto across = [&](int line) {
            return blend(pixels[line + column.first], pixels[line + column.second], column.fraction);
        };
        return blend(across(row.first), across(row.second), row.fraction);
    }

    const Picture& m_level;
    Vec2 m_texelsPerUnit;
    double m_scale;
    PixelBox m_box;
    bool m_tilted = false;
    Vec2 m_firstHome; ///< The position of pixel 0, 0 in the picture, when the pose is tilted.
    Vec2 m_homeStep;  ///< The step in the picture from one pixel to the next on its right.
    std::vector<Tap> m_columns;
    std::vector<Tap> m_rows;
};

} // namespace tumblegrid::jigsaw

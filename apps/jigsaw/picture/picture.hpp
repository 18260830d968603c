#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace tumblegrid::jigsaw {

/// sRGB, in the byte order that textures take.
struct Pixel {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 0;

    constexpr bool operator==(const Pixel&) const = default;
};

struct Size {
    int width = 0;
    int height = 0;

    constexpr bool operator==(const Size&) const = default;
};

struct Picture {
    int width = 0;
    int height = 0;
    std::vector<Pixel> pixels; ///< Row by row, from the top.

    static Picture filled(int width, int height, Pixel colour = {}) {
        return {width, height, std::vector<Pixel>(static_cast<std::size_t>(width) * height, colour)};
    }

    Pixel& at(int x, int y) { return pixels[y * width + x]; }
    const Pixel& at(int x, int y) const { return pixels[y * width + x]; }

    bool operator==(const Picture&) const = default;
};

/// A picture with its mipmaps: copies at half its size, a quarter, and so on, for drawing it small without
/// shimmer.
class Pyramid {
public:
    /// The picture must be opaque.
    explicit Pyramid(Picture picture);

    const Picture& full() const { return m_levels.front(); }
    /// Returns the smallest copy that is at least `width` wide, or else the full picture.
    const Picture& atLeast(double width) const;
    /// Returns the largest copy with no side longer than `side`.
    const Picture& atMost(int side) const;

private:
    std::vector<Picture> m_levels;
};

} // namespace tumblegrid::jigsaw

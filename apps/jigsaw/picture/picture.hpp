#pragma once

#include "libpuzzle/base/task.hpp"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <future>
#include <memory>
#include <mutex>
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

    /// Stands for a picture of `size` with a copy at a quarter of that, until `decodeFull` has been called.
    /// That is done on another thread, when it is first wanted.
    Pyramid(Picture draft, Size size, std::function<Picture(TaskState&)> decodeFull);

    Size size() const { return m_size; }
    /// Waits for the full picture. Throws what decoding it threw. Any thread may call it.
    const Picture& full() const;
    /// Starts on the full picture, and takes it into use if it has come. Returns whether it is still to come.
    /// Throws once if decoding it has failed.
    bool awaitsFull();
    const Picture& sharpest() const { return m_arrived != nullptr ? m_arrived->full : m_levels.front(); }
    /// Returns the smallest copy that is at least `width` wide, or else the sharpest so far.
    const Picture& atLeast(double width) const;
    /// Returns the largest copy with no side longer than `side`.
    const Picture& atMost(int side) const;

private:
    struct Detail {
        Picture half;
        Picture full;
    };
    /// The two largest pictures, where they come later than the rest.
    struct Deferred {
        std::function<Picture(TaskState&)> decode;
        std::once_flag started;
        TaskState state;
        std::shared_future<Detail> detail; ///< Last, since destroying it waits for the decoding.

        ~Deferred() { state.cancel(); }
        const std::shared_future<Detail>& start();
    };

    Size m_size;
    std::vector<Picture> m_levels;
    std::unique_ptr<Deferred> m_deferred;
    bool m_awaitsDetail = false;
    const Detail* m_arrived = nullptr; ///< Null until the deferred pictures are in use.
};

} // namespace tumblegrid::jigsaw

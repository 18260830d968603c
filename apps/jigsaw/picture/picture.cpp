#include "apps/jigsaw/picture/picture.hpp"

#include <algorithm>
#include <bit>
#include <chrono>
#include <utility>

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

Pyramid::Pyramid(Picture picture) : m_size{picture.width, picture.height} {
    m_levels.push_back(std::move(picture));
    while (m_levels.back().pixels.size() > 1)
        m_levels.push_back(halved(m_levels.back()));
}

Pyramid::Pyramid(Picture draft, Size size, std::function<Picture(TaskState&)> decodeFull)
    : Pyramid(std::move(draft)) {
    m_awaitsDetail = true;
    m_size = size;
    m_deferred = std::make_unique<Deferred>();
    m_deferred->decode = std::move(decodeFull);
}

const std::shared_future<Pyramid::Detail>& Pyramid::Deferred::start() {
    std::call_once(started, [this] {
        detail = std::async(std::launch::async, [this] {
            // The job is let go of, with its copy of the file, before more memory is taken.
            Picture full = std::exchange(decode, {})(state);
            return Detail{halved(full), std::move(full)};
        });
    });
    return detail;
}

const Picture& Pyramid::full() const {
    return m_deferred ? m_deferred->start().get().full : m_levels.front();
}

bool Pyramid::awaitsFull() {
    if (m_awaitsDetail &&
        m_deferred->start().wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        m_awaitsDetail = false;
        m_arrived = &m_deferred->detail.get();
    }
    return m_awaitsDetail;
}

const Picture& Pyramid::atLeast(double width) const {
    const auto found = std::find_if(m_levels.rbegin(), m_levels.rend(),
                                    [&](const Picture& level) { return level.width >= width; });
    if (found != m_levels.rend())
        return *found;
    return m_arrived != nullptr && m_arrived->half.width >= width ? m_arrived->half : sharpest();
}

const Picture& Pyramid::atMost(int side) const {
    if (m_arrived != nullptr)
        for (const Picture* level : {&m_arrived->full, &m_arrived->half})
            if (std::max(level->width, level->height) <= side)
                return *level;
    return *std::find_if(m_levels.begin(), m_levels.end() - 1,
                         [&](const Picture& level) { return std::max(level.width, level.height) <= side; });
}

} // namespace tumblegrid::jigsaw

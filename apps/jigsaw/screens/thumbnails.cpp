#include "apps/jigsaw/screens/thumbnails.hpp"

#include "apps/jigsaw/picture/codec.hpp"

namespace tumblegrid::jigsaw {
namespace {

constexpr std::size_t mostThumbnailsKept = 300;
constexpr std::size_t mostDecodedAtOnce = 3;

} // namespace

const Thumbnails::Thumbnail& Thumbnails::of(const std::string& name, int side) {
    Entry& entry = m_known[name];
    entry.drawnOn = m_frame;
    if (entry.side < side * 3 / 4 && m_decoding.size() < mostDecodedAtOnce && !m_decoding.contains(name)) {
        entry.side = side;
        m_decoding[name] = std::async(std::launch::async, [this, name, side] {
            return decodePicture(openPicture(name), {side, side, [this](double) { return !m_closing; }});
        });
    }
    return entry.thumbnail;
}

void Thumbnails::collect() {
    for (auto& [name, picture] : m_decoding) {
        if (picture.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
            continue;
        Thumbnail& finished = m_known[name].thumbnail;
        try {
            finished.texture.emplace(picture.get());
        } catch (const std::runtime_error&) {
            finished.failed = true; // Choosing the picture gives the whole message.
        }
    }
    std::erase_if(m_decoding, [](const auto& job) { return !job.second.valid(); });
    if (m_known.size() > mostThumbnailsKept)
        std::erase_if(m_known, [&](const auto& known) { return known.second.drawnOn != m_frame; });
    ++m_frame;
}

} // namespace tumblegrid::jigsaw

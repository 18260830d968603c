#include "jigsaw_screens/thumbnails.hpp"

#include "picture/codec.hpp"

#include <utility>

namespace tumblegrid {
namespace {

constexpr std::size_t mostThumbnailsKept = 300;

} // namespace

const Thumbnails::Thumbnail& Thumbnails::of(const std::string& name) {
    m_onScreen.push_back(name);
    return m_known[name];
}

void Thumbnails::work(int side) {
    const std::vector<std::string> onScreen = std::exchange(m_onScreen, {});
    m_busy = m_decoding.valid();
    if (m_busy && m_decoding.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
        return;
    if (m_busy) {
        Thumbnail& finished = m_known[m_decodingName];
        try {
            finished.texture.emplace(m_decoding.get());
        } catch (const std::runtime_error&) {
            finished.failed = true; // Choosing the picture gives the whole message.
        }
    }
    if (m_known.size() > mostThumbnailsKept)
        std::erase_if(m_known, [&](const auto& entry) {
            return std::ranges::find(onScreen, entry.first) == onScreen.end();
        });

    const auto next = std::ranges::find_if(
        onScreen, [&](const std::string& name) { return !m_known[name].texture && !m_known[name].failed; });
    if (next == onScreen.end())
        return;
    m_busy = true;
    m_decodingName = *next;
    m_decoding = std::async(std::launch::async, [this, side, name = *next] {
        return decodePicture(openPicture(name), {side, side, [this](double) { return !m_closing; }});
    });
}

} // namespace tumblegrid

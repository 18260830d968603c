#include "apps/jigsaw/menus/thumbnails.hpp"

namespace tumblegrid::jigsaw {
namespace {

constexpr std::size_t maxThumbnailsKept = 300;
constexpr std::size_t maxDecodedAtOnce = 3;

} // namespace

void Thumbnails::draw(Canvas& canvas, const Theme& theme, const std::string& name, const Rect& room) {
    const int side = static_cast<int>(room.width() * canvas.scale());
    Entry& entry = m_known[name];
    entry.drawnOn = m_frame;
    if (entry.side < side * 3 / 4 && m_decoding.size() < maxDecodedAtOnce && !m_decoding.contains(name)) {
        entry.side = side;
        m_decoding[name] = std::async(std::launch::async, [this, name, side] {
            return m_decoder(name, side, [this](double) { return !m_closing; });
        });
    }
    if (entry.texture)
        return entry.texture->draw(canvas, room);
    canvas.fill(room, theme.well, 6);
    const TextStyle note{.size = 15, .colour = theme.dim, .align = Align::Centre};
    if (entry.failed) {
        canvas.text("Cannot be read", room.centre(), note);
    } else if (!entry.format.empty()) {
        canvas.text(entry.format, room.centre() - Vec2{0, 12},
                    {.size = 22, .colour = theme.text, .bold = true, .align = Align::Centre});
        canvas.text("Open it to see it", room.centre() + Vec2{0, 16}, note);
    }
}

void Thumbnails::collect() {
    for (auto& [name, picture] : m_decoding) {
        if (picture.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
            continue;
        Entry& finished = m_known[name];
        try {
            finished.texture.emplace(picture.get());
        } catch (const NoPreview& refusal) {
            finished.format = refusal.what();
        } catch (const std::runtime_error&) {
            finished.failed = true; // Choosing the picture shows the whole message.
        }
    }
    std::erase_if(m_decoding, [](const auto& job) { return !job.second.valid(); });
    if (m_known.size() > maxThumbnailsKept)
        std::erase_if(m_known, [&](const auto& known) { return known.second.drawnOn != m_frame; });
    ++m_frame;
}

} // namespace tumblegrid::jigsaw

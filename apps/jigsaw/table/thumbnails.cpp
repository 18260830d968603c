#include "apps/jigsaw/table/thumbnails.hpp"

#include "apps/jigsaw/table/picture_texture.hpp"
#include "apps/ui/widgets/lists.hpp"

namespace tumblegrid::jigsaw {
namespace {

constexpr std::size_t maxThumbnailsKept = 300;
constexpr std::size_t maxDecodedAtOnce = 3;

} // namespace

Widget Thumbnails::widget(const std::string& name, double shape) {
    return pictureBox(shape, [this, name](Ui& ui, const Rect& room) { draw(ui, name, room); });
}

void Thumbnails::draw(Ui& ui, const std::string& name, const Rect& room) {
    const int side = static_cast<int>(room.width() * ui.canvas.scale());
    Entry& entry = m_known[name];
    entry.drawnOn = m_frame;
    if (entry.side < side * 3 / 4 && m_decoding.size() < maxDecodedAtOnce && !m_decoding.contains(name)) {
        entry.side = side;
        m_decoding[name] = Task<Picture>([decoder = m_decoder, name, side](TaskState& state) {
            return decoder(name, side, std::bind_front(&TaskState::report, &state));
        });
    }
    if (entry.texture)
        return ui.canvas.image(*entry.texture, fittedIn(entry.texture->size(), room), 6);
    ui.canvas.fill(room, ui.theme.well, 6);
    if (entry.failed)
        ui.show(text(tr("Cannot be read"), style::note.centred()), room);
    else if (!entry.format.empty())
        ui.show(column({text(entry.format, style::subheading.centred()),
                        text(tr("Open it to see it"), style::note.centred())},
                       6)
                    .centredY(),
                room);
}

void Thumbnails::collect() {
    for (auto& [name, picture] : m_decoding) {
        if (!picture.ready())
            continue;
        Entry& finished = m_known[name];
        try {
            finished.texture = textureOf(picture.take(), true);
        } catch (const NoPreview& refusal) {
            finished.format = refusal.what();
        } catch (const std::runtime_error&) {
            finished.failed = true; // Choosing the picture shows the whole message.
        }
    }
    std::erase_if(m_decoding, [](const auto& job) { return !job.second.pending(); });
    if (m_known.size() > maxThumbnailsKept)
        std::erase_if(m_known, [&](const auto& known) { return known.second.drawnOn != m_frame; });
    ++m_frame;
}

} // namespace tumblegrid::jigsaw

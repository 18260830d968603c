#include "apps/jigsaw/screens/card_grid.hpp"
#include "apps/jigsaw/screens/jigsaw_screens.hpp"
#include "apps/jigsaw/screens/picture_texture.hpp"
#include "apps/ui/widgets/page_parts.hpp"

#include <nlohmann/json.hpp>

#include <map>

namespace tumblegrid::jigsaw {
namespace {

class ShelfScreen : public Screen {
public:
    explicit ShelfScreen(Shell& shell) : Screen(shell), m_entries(listShelf(shell)) {}

    void handle(const ui::Event& event) override {
        const std::optional<Key> key = ui::pressed(event);
        if (ui::meansBack(event) && m_discarding)
            askToDiscard(std::nullopt);
        else if (ui::meansBack(event))
            shell().pop();
        else if (!m_discarding && m_focused && (key == Key("delete") || key == Key("pad-x")))
            askToDiscard(m_focused);
    }

    void draw(Canvas& canvas) override {
        const Rect page =
            drawPage(canvas, shell(), widgets(), "Shelf", "Every jigsaw that you start waits here",
                     {{{"Enter"}, "Go on", {"pad-a"}},
                      {{"Del"}, "Throw away", {"pad-x"}},
                      {{"Esc"}, "Back", {"pad-b"}}},
                     1200);
        if (m_entries.empty())
            canvas.text("Nothing yet", page.centre(), {.colour = theme().dim, .align = Align::Centre});
        const auto resume = [this](int index) {
            shell().push(openLoading(shell(), {shell().settings().current(), m_entries[index].file}));
        };
        const CardGrid grid{.viewport = page,
                            .count = static_cast<int>(m_entries.size()),
                            .leastWidth = 250,
                            .captionHeight = 78,
                            .press = resume,
                            .drawCard = [&](int index, const Rect& picture, const Rect& caption) {
                                drawEntry(canvas, index, picture, caption);
                            }};
        const std::optional<int> focused = grid.show(canvas, widgets());
        if (m_discarding)
            drawQuestion(
                canvas, theme(), widgets(), "Throw away " + m_entries[*m_discarding].title + "?",
                "Its progress is lost for good. Your photo is not touched.", "Throw away",
                [this] { askToDiscard(std::nullopt); }, [this] { discard(); });
        else
            m_focused = focused;
    }

    std::string summary() const override {
        return nlohmann::ordered_json{{"mode", "jigsaw"},
                                      {"screen", "shelf"},
                                      {"cards", m_entries.size()},
                                      {"asking", m_discarding.has_value()}}
            .dump();
    }

    void uncovered() override { reload(); }

private:
    void reload() {
        m_entries = listShelf(shell());
        m_textures.clear();
        m_focused.reset();
        askToDiscard(std::nullopt);
    }

    void askToDiscard(std::optional<int> index) {
        m_discarding = index;
        widgets().clear();
        widgets().focus(index ? 0 : m_focused.value_or(0));
    }

    void discard() {
        try {
            Shelf::discard(m_entries[*m_discarding].file);
        } catch (const StorageError& error) {
            shell().warn(error.what());
        }
        reload();
    }

    void drawEntry(Canvas& canvas, int index, const Rect& picture, const Rect& caption) {
        const ShelfEntry& entry = m_entries[index];
        m_textures.try_emplace(index, entry.thumbnail).first->second.draw(canvas, picture);
        const TextStyle small{.size = 14, .colour = theme().dim};
        canvas.text(entry.title, caption.min + Vec2{0, 19},
                    {.size = 17, .colour = theme().text, .bold = true, .width = caption.width() - 30});
        canvas.text(entry.isSolved()
                        ? "Solved, " + formatCount(entry.count) + " pieces"
                        : formatCount(entry.progress.placed) + " of " + formatCount(entry.count) + " placed",
                    caption.min + Vec2{0, 43}, small);
        canvas.text(formatDuration(entry.progress.seconds), {caption.max.x, caption.min.y + 43},
                    {.size = small.size, .colour = small.colour, .align = Align::Right});
        drawProgress(canvas, theme(), Rect::at(caption.min + Vec2{0, 59}, {caption.width(), 6}),
                     1.0 * entry.progress.placed / entry.count, theme().good);

        widgets().cross(canvas, {caption.max.x - 10, caption.min.y + 19},
                        [this, index] { askToDiscard(index); });
    }

    std::vector<ShelfEntry> m_entries;
    std::map<int, PictureTexture> m_textures;
    std::optional<int> m_focused;
    std::optional<int> m_discarding; ///< The one that the player is being asked about.
};

} // namespace

std::vector<ShelfEntry> listShelf(Shell& shell) {
    ShelfListing listing = Shelf(shell.folders().data).list(true, Database::glance);
    for (std::string& notice : listing.notices)
        shell.warn(std::move(notice));
    return std::move(listing.entries);
}

std::unique_ptr<Screen> openShelf(Shell& shell) {
    return std::make_unique<ShelfScreen>(shell);
}

} // namespace tumblegrid::jigsaw

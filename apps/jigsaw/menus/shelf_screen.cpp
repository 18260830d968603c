#include "apps/jigsaw/menus/card_grid.hpp"
#include "apps/jigsaw/menus/export_prompt.hpp"
#include "apps/jigsaw/menus/jigsaw_screens.hpp"
#include "apps/jigsaw/menus/thumbnails.hpp"
#include "apps/jigsaw/view/table_painter.hpp"
#include "apps/platform/system/dates.hpp"
#include "apps/ui/widgets/page_parts.hpp"
#include "libpuzzle/base/text_file.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace tumblegrid::jigsaw {
namespace {

constexpr double cardShape = 0.62; ///< The height of a card's picture divided by its width.

/// Paints a stored jigsaw's frame and all the pieces around it, as they were left.
Picture paintStoredTable(const std::string& file, int width, const ProgressCallback& /*progress*/) {
    SavedJigsaw saved = JigsawFile(file).sketch();
    const Cut cut(std::move(saved.cut));
    const Table table(cut, std::move(saved.first), std::move(saved.states));
    const Pyramid picture(std::move(saved.thumbnail));
    Rect shown = cut.frame();
    for (PieceId piece = 0; piece < cut.count(); ++piece)
        if (table.isShown(piece))
            shown = shown.including(table.layout().bounds(piece));

    const Vec2 size{1.0 * width, std::round(width * cardShape)};
    const double scale = 0.94 * std::min(size.x / shown.width(), size.y / shown.height());
    const Vec2 corner = shown.centre() * scale - size / 2;
    const int left = static_cast<int>(corner.x);
    const int top = static_cast<int>(corner.y);
    const TableLook look{.cloth = {58, 66, 82, 255},
                         .ghost = saved.setup.mystery ? 0 : opacityOf(Ghost::Faint)};
    return TablePainter(table, picture, look, scale)
        .paintTable({left, top, left + width, top + static_cast<int>(size.y)});
}

class ShelfScreen : public Screen {
public:
    ShelfScreen(Shell& shell, HostingMode hostingMode) : Screen(shell), m_hostingMode(hostingMode) {
        reload();
    }

    void handle(const ui::Event& event) override {
        if (m_prompt.handle(event) || m_exportPrompt.handle(event))
            return;
        const std::optional<Key> key = ui::pressed(event);
        if (ui::meansBack(event) && m_discarding)
            askToDiscard(std::nullopt);
        else if (ui::meansBack(event))
            shell().pop();
        else if (m_discarding || openPastedFile(shell(), event, m_hostingMode) || !m_focused)
            return;
        else if (key == Key("delete") || key == Key("pad-x"))
            askToDiscard(m_focused);
        else if (key == Key("f2") || key == Key("r"))
            rename(*m_focused);
        else if (key == Key("g") || key == Key("pad-y"))
            give(*m_focused);
    }

    void draw(Ui& ui) override {
        Canvas& canvas = ui.canvas;
        const Rect page = drawPage(canvas, shell(), controls(), "Shelf",
                                   "Every jigsaw that you have prepared or begun waits here",
                                   {{{"Enter"}, "Go on", {"pad-a"}},
                                    {{"R"}, "Rename"},
                                    {{"G"}, "Give away", {"pad-y"}},
                                    {{"Del"}, "Throw away", {"pad-x"}},
                                    hint::back},
                                   1200);
        if (m_entries.empty())
            canvas.text("Nothing yet. Move a piece of any jigsaw, and it will be here.", page.centre(),
                        {.size = 20, .colour = theme().dim, .align = Align::Centre});
        m_tables->collect();
        const CardGrid grid{
            .viewport = page,
            .count = static_cast<int>(m_entries.size()),
            .minWidth = 330,
            .pictureShape = cardShape,
            .captionHeight = 112,
            .press =
                [this](int index) { shell().push(openLoading(shell(), requestFor(index, m_hostingMode))); },
            .drawCard =
                [&](int index, const Rect& picture, const Rect& caption) {
                    m_tables->draw(canvas, theme(), m_entries[index].file, picture);
                    drawCaptionOf(canvas, index, caption);
                }};
        const std::optional<int> focused = grid.show(canvas, controls());
        if (m_discarding)
            drawQuestion(
                canvas, theme(), controls(), "Throw away " + m_entries[*m_discarding].title() + "?",
                "Its progress is lost for good. Your photo is not touched.", "Throw away",
                [this] { askToDiscard(std::nullopt); }, [this] { discard(); });
        else if (!m_prompt.isOpen() && !m_exportPrompt.isOpen())
            m_focused = focused;
        m_prompt.draw(canvas);
        m_exportPrompt.draw(canvas);
    }

    double secondsUntilChange() const override { return m_tables->isBusy() ? 0.05 : never; }

    std::string summary() const override {
        std::vector<std::string> titles;
        std::ranges::transform(m_entries, std::back_inserter(titles), &ShelfEntry::title);
        return nlohmann::ordered_json{{"mode", "jigsaw"},
                                      {"screen", "shelf"},
                                      {"cards", m_entries.size()},
                                      {"titles", titles},
                                      {"decoding", m_tables->isBusy()},
                                      {"asking", m_discarding.has_value()},
                                      {"typing", m_prompt.isOpen() || m_exportPrompt.isOpen()}}
            .dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
    }

    void uncovered() override { reload(); }

private:
    OpenRequest requestFor(int index, HostingMode hostingMode) const {
        return {optionsFor(hostingMode, shell().settings().current()), m_entries[index].file};
    }

    void reload() {
        m_tables.emplace(paintStoredTable);
        m_entries = listShelf(shell());
        m_focused = std::min(m_focused.value_or(0), std::max(static_cast<int>(m_entries.size()) - 1, 0));
        askToDiscard(std::nullopt);
        m_focused.reset();
    }

    void askToDiscard(std::optional<int> index) {
        m_discarding = index;
        controls().clear();
        controls().focus(index ? 0 : m_focused.value_or(0));
    }

    void discard() {
        try {
            const std::string notice = Shelf(shell().folders().data).discard(m_entries[*m_discarding]);
            if (!notice.empty())
                shell().warn(notice);
        } catch (const StorageError& error) {
            shell().warn(error.what());
        }
        reload();
    }

    bool isHidden(int index) const { return m_entries[index].setup.mystery && !m_entries[index].isSolved(); }

    void rename(int index) {
        if (isHidden(index))
            return shell().toast("A mystery has a title of its own, which you will see once it is solved.");
        const auto accept = [this, index](const std::string& title) {
            try {
                if (!title.empty()) {
                    JigsawSetup setup = m_entries[index].setup;
                    setup.title = title;
                    Shelf::amend(m_entries[index], setup);
                    m_entries[index].setup = setup;
                }
            } catch (const StorageError& error) {
                shell().warn(error.what());
            }
        };
        m_prompt.open("Rename", printable(m_entries[index].title()), accept, longestTitle);
    }

    void give(int index) {
        m_exportPrompt.open(requestFor(index, HostingMode::Alone), printable(m_entries[index].title()),
                            isHidden(index));
    }

    void drawCaptionOf(Canvas& canvas, int index, const Rect& caption) {
        const ShelfEntry& entry = m_entries[index];
        const JigsawProgress& progress = entry.progress;
        const TextStyle small{.size = 14, .colour = theme().dim};
        canvas.text(entry.title(), caption.min + Vec2{0, 20},
                    {.size = 18, .colour = theme().text, .bold = true, .width = caption.width() - 30});
        controls().cross(canvas, {caption.max.x - 10, caption.min.y + 20},
                         [this, index] { askToDiscard(index); });

        const std::string state = entry.isSolved() ? "Solved in " : fmt::format("{}% in ", entry.percent());
        const double taken =
            canvas
                .text(state + formatDuration(progress.seconds), {caption.max.x, caption.min.y + 45},
                      {.size = 14,
                       .colour = entry.isSolved() ? theme().good : theme().text,
                       .align = Align::Right})
                .x;
        canvas.text(formatCount(entry.count) + " pieces · " + cutLabel(entry.setup.cut, entry.setup.rotate),
                    caption.min + Vec2{0, 45},
                    {.size = 14, .colour = theme().dim, .width = caption.width() - taken - 8});
        drawProgress(canvas, theme(), Rect::at(caption.min + Vec2{0, 61}, {caption.width(), 6}),
                     1.0 * progress.joins / entry.count, theme().good);

        const bool hasBest = progress.best > 0 && (!entry.isSolved() || progress.best < progress.seconds);
        canvas.text(localDate(entry.stamp.savedAt / 1000, "%Y-%m-%d") +
                        (hasBest ? " · ★ " + formatDuration(progress.best) : ""),
                    caption.min + Vec2{0, 89}, small);
        const ControlSet::ButtonStyle style{.focusable = false, .textSize = 15};
        const Rect last = Rect::at({caption.max.x - 84, caption.min.y + 74}, {84, 30});
        controls().button(
            canvas, Rect::at(last.min - Vec2{72, 0}, {70, 30}), "Rename", [this, index] { rename(index); },
            style);
        controls().button(canvas, last, "Give away", [this, index] { give(index); }, style);
    }

    HostingMode m_hostingMode;
    std::vector<ShelfEntry> m_entries;
    std::optional<Thumbnails> m_tables;
    std::optional<int> m_focused;
    std::optional<int> m_discarding; ///< The entry that the player is being asked about throwing away.
    TextPrompt m_prompt{shell(), controls()};
    ExportPrompt m_exportPrompt{shell(), controls()};
};

} // namespace

std::unique_ptr<Screen> openShelf(Shell& shell, HostingMode hostingMode) {
    return std::make_unique<ShelfScreen>(shell, hostingMode);
}

} // namespace tumblegrid::jigsaw

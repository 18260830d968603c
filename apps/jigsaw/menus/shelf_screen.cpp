#include "apps/jigsaw/menus/jigsaw_screens.hpp"
#include "apps/jigsaw/table/thumbnails.hpp"
#include "apps/jigsaw/view/table_painter.hpp"
#include "apps/platform/system/dates.hpp"
#include "apps/ui/widgets/dialogs.hpp"
#include "apps/ui/widgets/formatting.hpp"
#include "apps/ui/widgets/lists.hpp"
#include "libpuzzle/base/text_file.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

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
        const std::optional<Key> key = ui::pressed(event);
        const int focused = controls().focus();
        if (ui::meansBack(event))
            shell().pop();
        else if (openPastedFile(shell(), event, m_hostingMode) || focused >= std::ssize(m_entries))
            return;
        else if (key == Key("delete") || key == Key("pad-x"))
            askToDiscard(focused);
        else if (key == Key("f2") || key == Key("r"))
            rename(focused);
        else if (key == Key("g") || key == Key("pad-y"))
            give(focused);
    }

    void draw(Ui& ui) override {
        m_tables.collect();
        const Items items{
            .count = static_cast<int>(m_entries.size()),
            .content = [this](int index, bool) { return cardOf(index); },
            .label = [this](int index) { return m_entries[index].title(); },
            .press =
                [this](int index) { shell().push(openLoading(shell(), requestOf(index, m_hostingMode))); }};
        const Widget nothing = text(tr("Nothing yet. Move a piece of any jigsaw, and it will be here."),
                                    style::lead.in(&Theme::dim).centred());
        ui.show(page({.title = tr("Shelf"),
                      .subtitle = tr("Every jigsaw that you have prepared or begun waits here"),
                      .hints = {{{"Enter"}, "Go on", {"pad-a"}},
                                {{"R"}, "Rename"},
                                {{"G"}, "Give away", {"pad-y"}},
                                {{"Del"}, "Throw away", {"pad-x"}},
                                hint::back},
                      .width = 1200},
                     m_entries.empty() ? nothing : cardGrid(items, {.minWidth = 330})));
    }

    double secondsUntilChange() const override { return m_tables.isBusy() ? 0.05 : never; }

    std::string summary() const override {
        std::vector<std::string> titles;
        std::ranges::transform(m_entries, std::back_inserter(titles), &ShelfEntry::title);
        return nlohmann::ordered_json{{"mode", "jigsaw"},
                                      {"screen", "shelf"},
                                      {"cards", m_entries.size()},
                                      {"titles", titles},
                                      {"decoding", m_tables.isBusy()},
                                      {"asking", m_dialog == OpenDialog::Question},
                                      {"typing", m_dialog == OpenDialog::Prompt}}
            .dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
    }

    void uncovered() override {
        if (std::exchange(m_dialog, OpenDialog::None) == OpenDialog::None)
            reload();
    }

private:
    OpenRequest requestOf(int index, HostingMode hostingMode) const {
        return {.options = shell().settings().current(),
                .file = m_entries[index].file,
                .hostingMode = hostingMode};
    }

    void reload() {
        m_tables = Thumbnails(paintStoredTable);
        m_entries = listShelf(shell());
        controls().focus(std::min(controls().focus(), std::max(static_cast<int>(m_entries.size()) - 1, 0)));
    }

    void askToDiscard(int index) {
        const auto discard = [this, index] {
            shell().attempt([&] {
                if (std::string notice = Shelf(shell().folders().data).discard(m_entries[index]);
                    !notice.empty())
                    shell().warn(std::move(notice));
            });
            reload();
        };
        m_dialog = OpenDialog::Question;
        confirm(shell(),
                {tr("Throw away {}?", m_entries[index].title()),
                 tr("Its progress is lost for good. Your photo is not touched."), tr("Throw away")},
                discard);
    }

    bool isHidden(int index) const { return m_entries[index].setup.mystery && !m_entries[index].isSolved(); }

    void rename(int index) {
        if (isHidden(index))
            return shell().toast(
                tr("A mystery has a title of its own, which you will see once it is solved."));
        m_dialog = OpenDialog::Prompt;
        prompt(shell(), {tr("Rename"), printable(m_entries[index].title()), longestTitle},
               [this, index](const std::string& title) {
                   JigsawSetup setup = m_entries[index].setup;
                   setup.title = title;
                   if (!title.empty() && shell().attempt([&] { Shelf::amend(m_entries[index], setup); }))
                       m_entries[index].setup = setup;
               });
    }

    void give(int index) {
        m_dialog = OpenDialog::Prompt;
        askToExport(shell(), requestOf(index, HostingMode::Alone), printable(m_entries[index].title()),
                    isHidden(index));
    }

    Widget cardOf(int index) {
        const ShelfEntry& entry = m_entries[index];
        const JigsawProgress& progress = entry.progress;
        const Widget heading = row({text(entry.title(), style::control.strong()).grow(),
                                    crossButton(tr("Throw away"), [this, index] { askToDiscard(index); })},
                                   0)
                                   .minHeight(36);

        const std::string time = formatDuration(progress.seconds);
        const Widget state =
            entry.isSolved() ? text(tr("Solved in {}", time), style::small.in(&Theme::good))
                             : text(tr("{}% in {}", entry.percent(), time), style::small.in(&Theme::text));
        const std::string cut =
            tr("{} pieces · {}", formatCount(entry.count), cutLabel(entry.setup.cut, entry.setup.rotate));

        const bool hasBest = progress.best > 0 && (!entry.isSolved() || progress.best < progress.seconds);
        const std::string date = localDate(entry.stamp.savedAt / 1000, "%Y-%m-%d");
        const ButtonStyle forPointer{.focusable = false, .size = ButtonSize::Tiny};
        const Widget foot = row(
            {text(hasBest ? tr("{} · ★ {}", date, formatDuration(progress.best)) : date, style::small).grow(),
             button(
                 tr("Rename"), [this, index] { rename(index); }, forPointer),
             button(
                 tr("Give away"), [this, index] { give(index); }, forPointer)},
            2);
        const Widget details =
            column({row({text(cut, style::small).grow(), state}),
                    progressBar(1.0 * progress.joins / entry.count, &Theme::good, 6), foot},
                   7);
        return column({m_tables.widget(entry.file.string(), cardShape).padded(8, 0),
                       heading.padded({10, 2}, {}), details.padded(10, 0)},
                      0)
            .padded(0, 8);
    }

    HostingMode m_hostingMode;
    std::vector<ShelfEntry> m_entries;
    Thumbnails m_tables{paintStoredTable};
    OpenDialog m_dialog = OpenDialog::None;
};

} // namespace

std::unique_ptr<Screen> openShelf(Shell& shell, HostingMode hostingMode) {
    return std::make_unique<ShelfScreen>(shell, hostingMode);
}

} // namespace tumblegrid::jigsaw

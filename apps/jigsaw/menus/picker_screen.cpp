#include "apps/jigsaw/browsing.hpp"
#include "apps/jigsaw/menus/card_grid.hpp"
#include "apps/jigsaw/menus/jigsaw_screens.hpp"
#include "apps/jigsaw/menus/thumbnails.hpp"
#include "apps/jigsaw/picture/picture_file.hpp"
#include "apps/jigsaw/shelf/puzzle_file.hpp"
#include "apps/platform/system/dates.hpp"
#include "apps/platform/system/paths.hpp"
#include "apps/ui/widgets/page_parts.hpp"
#include "apps/ui/widgets/text_field.hpp"
#include "libpuzzle/base/text_file.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <future>
#include <thread>

namespace tumblegrid::jigsaw {
namespace {

constexpr std::array sourceNames{"Built in", "My pictures", "Wallpapers", "Any folder"};
constexpr int sourceCount = static_cast<int>(sourceNames.size());

void drawFileIcon(Canvas& canvas, const Theme& theme, Vec2 centre, FoundFile::Kind kind) {
    if (kind == FoundFile::Kind::Up) {
        canvas.path(std::array{centre + Vec2{-18, -2}, centre + Vec2{0, -20}, centre + Vec2{18, -2}},
                    theme.dim, 5);
        canvas.line(centre + Vec2{0, -18}, centre + Vec2{0, 24}, theme.dim, 5);
    } else if (kind == FoundFile::Kind::Folder) {
        canvas.fill(Rect::at(centre + Vec2{-36, -28}, {32, 20}), theme.dim.mixed(black, 0.25), 5);
        canvas.fill(Rect::at(centre + Vec2{-36, -19}, {72, 48}), theme.dim, 6);
    } else {
        for (const double side : {-10.0, 10.0})
            canvas.ring(centre + Vec2{side, -28}, 8, theme.second, 4);
        canvas.fill(Rect::at(centre + Vec2{-29, -8}, {58, 42}), theme.accent.mixed(black, 0.2), 4);
        canvas.fill(Rect::at(centre + Vec2{-34, -20}, {68, 16}), theme.accent, 4);
        canvas.fill(Rect::at(centre + Vec2{-5, -20}, {10, 54}), theme.second);
    }
}

void drawOwnPhotoPrompt(Canvas& canvas, const Theme& theme, const Rect& rect) {
    canvas.outline(rect, theme.line, 2, 12);
    canvas.text("Or use a photo of your own", rect.centre() - Vec2{0, 16},
                {.size = 22, .colour = theme.text, .bold = true, .align = Align::Centre});
    canvas.text("Drop it on this window, paste it, or find it under My pictures", rect.centre() + Vec2{0, 18},
                {.size = 17, .colour = theme.dim, .align = Align::Centre});
}

class PickerScreen : public Screen {
public:
    PickerScreen(Shell& shell, HostingMode hostingMode) : Screen(shell), m_hostingMode(hostingMode) {
        SolveTimes::Notes notes = recallNotes(shell);
        m_byDate = notes["picker order"] == "date";
        const auto* source = std::ranges::find(sourceNames, notes["picker source"]);
        std::error_code error;
        open(static_cast<Source>((source - sourceNames.begin()) % sourceCount),
             std::filesystem::is_directory(notes["picker folder"], error) ? notes["picker folder"] : "");
        m_remembered = place();
    }

    void handle(const ui::Event& event) override {
        const std::optional<Key> key = ui::pressed(event);
        const bool control = key && std::get<ui::KeyDown>(event).control;
        const auto stepSource = [&](int by) {
            open(static_cast<Source>((static_cast<int>(m_source) + by + sourceCount) % sourceCount));
        };
        if (ui::meansBack(event) && !m_search.text().empty())
            search("");
        else if (ui::meansBack(event))
            shell().pop();
        else if (key == Key("page-down") || key == Key("pad-rb"))
            stepSource(1);
        else if (key == Key("page-up") || key == Key("pad-lb"))
            stepSource(-1);
        else if ((control && key == Key("s")) || key == Key("pad-y"))
            shell().push(openShelf(shell(), m_hostingMode));
        else if ((control && key == Key("d")) || key == Key("pad-x"))
            changeOrder();
        else if (key == Key("backspace") && m_search.text().empty() && !m_folder.empty())
            open(m_source, m_folder.parent_path());
        else if (const auto* pasted = std::get_if<ui::Pasted>(&event))
            take(*pasted);
        else if (const std::string before = m_search.text();
                 m_search.handle(event, shell()) && m_search.text() != before)
            rebuildCards();
    }

    void update(double /*seconds*/) override {
        if (!m_searching.valid() ||
            m_searching.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
            return;
        m_below = m_searching.get();
        rebuildCards();
    }

    void draw(Ui& ui) override {
        Canvas& canvas = ui.canvas;
        const Rect page = drawPage(
            canvas, shell(), controls(), m_hostingMode == HostingMode::Hosted ? "Host a jigsaw" : "Jigsaw",
            m_folder.empty() ? "Choose a picture to cut" : printable(m_folder.string()),
            {hint::open,
             {{"PgUp", "PgDn"}, "Source", {"pad-lb", "pad-rb"}},
             {{"Ctrl", "V"}, "Paste"},
             {{"Ctrl", "D"}, "Order", {"pad-x"}},
             {{"Ctrl", "S"}, "Shelf", {"pad-y"}},
             hint::back},
            1200);
        m_thumbnails.collect();
        // The cards come first, so that the focus starts on one of them.
        drawCards(canvas, {page.min + Vec2{0, 108}, page.max});
        drawTools(canvas, Rect::at(page.min, {page.width(), 42}));
    }

    double secondsUntilChange() const override { return isBusy() ? 0.08 : never; }

    std::string summary() const override {
        return nlohmann::ordered_json{{"mode", "jigsaw"},
                                      {"screen", "picker"},
                                      {"source", sourceNames[static_cast<int>(m_source)]},
                                      {"search", m_search.text()},
                                      {"cards", m_cards.size()},
                                      {"decoding", isBusy()}}
            .dump();
    }

    void uncovered() override { m_unfinished.reset(); }
    void leave() override { remember(); }

private:
    enum class Source { BuiltIn, Pictures, Wallpapers, Computer };
    using Kind = FoundFile::Kind;

    bool isBusy() const { return m_thumbnails.isBusy() || m_searching.valid(); }

    SolveTimes::Notes place() const {
        return {{"picker source", sourceNames[static_cast<int>(m_source)]},
                {"picker folder", m_folder},
                {"picker order", m_byDate ? "date" : "name"}};
    }

    void remember() {
        if (std::exchange(m_remembered, place()) != place())
            keepNotes(shell(), place());
    }

    /// Lists a source's files. An empty `folder` means the source's default folder.
    void open(Source source, std::filesystem::path folder = {}) {
        m_source = source;
        m_folder.clear();
        m_files.clear();
        m_below.reset();
        m_searching = {};
        m_searcher = {};
        if (source == Source::BuiltIn) {
            for (const std::string& name : builtInPictures())
                m_files.push_back({name, Kind::Picture, pictureTitle(name), name});
        } else if (source == Source::Wallpapers) {
            for (const std::filesystem::path& file : systemWallpapers())
                m_files.push_back(FoundFile::of(file, Kind::Picture, file.parent_path().parent_path()));
        } else {
            const UserFolders& user = UserFolders::get();
            m_folder = std::move(folder);
            if (m_folder.empty())
                m_folder = source == Source::Pictures ? user.pictures : user.home;
            m_files = findIn(m_folder);
        }
        search("");
    }

    void search(std::string text) {
        constexpr long longestPath = 1000;
        m_search = TextField(std::move(text), longestPath);
        m_search.moveCaret(1);
        rebuildCards();
    }

    void changeOrder() {
        m_byDate = !m_byDate;
        rebuildCards();
    }

    /// Rebuilds the cards from the files, the search text and the sort order.
    void rebuildCards() {
        controls().rewind();
        m_cards.clear();
        std::error_code error;
        if (const std::optional<std::filesystem::path> path = pathNamedBy(m_search.text())) {
            if (is_directory(*path, error))
                m_cards.push_back(
                    {(*path / "").lexically_normal().parent_path(), Kind::Folder, m_search.text()});
            else if (is_regular_file(*path, error))
                m_cards.push_back(FoundFile::of(
                    *path, path->extension() == puzzleFileExtension ? Kind::PuzzleFile : Kind::Picture, {}));
            return;
        }
        m_cards = matching(m_files, m_search.text());
        if (m_search.text().empty()) {
            if (m_folder.has_relative_path())
                m_cards.insert(m_cards.begin(), {m_folder.parent_path(), Kind::Up, "Up"});
        } else if (m_below) {
            std::ranges::move(matching(*m_below, m_search.text()), std::back_inserter(m_cards));
        } else if (!m_folder.empty() && !m_searching.valid()) {
            std::packaged_task<std::vector<FoundFile>(std::stop_token)> task(
                [folder = m_folder](const std::stop_token& stop) { return findBelow(folder, stop); });
            m_searching = task.get_future();
            m_searcher = std::jthread(std::move(task));
        }
        if (m_byDate)
            sortNewestFirst(m_cards);
    }

    void take(const ui::Pasted& pasted) {
        const std::optional<std::filesystem::path> path = pathNamedBy(pasted.text);
        if (std::error_code error; path && is_directory(*path, error))
            open(Source::Computer, (*path / "").lexically_normal().parent_path());
        else if (path || !pasted.picture.empty() || pasted.text.empty() || pasted.dropped)
            openPastedFile(shell(), pasted, m_hostingMode);
        else if (m_search.handle(pasted, shell()))
            rebuildCards();
    }

    void choose(const FoundFile& card) {
        if (card.kind == Kind::Up || card.kind == Kind::Folder)
            return open(m_folder.empty() ? Source::Computer : m_source, card.path);
        remember();
        openFileByName(shell(), card.path, m_hostingMode);
    }

    void drawTools(Canvas& canvas, const Rect& row) {
        constexpr double gap = 10;
        constexpr double sideWidth = 230;
        const Rect tabs{row.min, row.max - Vec2{sideWidth + 3 * gap, 0}};
        const double width = (tabs.width() + gap) / sourceCount - gap;
        for (int index = 0; index < sourceCount; ++index) {
            const auto source = static_cast<Source>(index);
            controls().button(canvas,
                              Rect::at(row.min + Vec2{index * (width + gap), 0}, {width, row.height()}),
                              sourceNames[index], [this, source] { open(source); },
                              {.selected = source == m_source, .textSize = 17});
        }
        if (!m_unfinished)
            m_unfinished = std::ranges::count(listShelf(shell()), false, &ShelfEntry::isSolved);
        const Rect side{{row.max.x - sideWidth, row.min.y}, row.max};
        controls().button(canvas, side,
                          *m_unfinished > 0 ? fmt::format("Shelf: {} unfinished", *m_unfinished) : "Shelf",
                          [this] { shell().push(openShelf(shell(), m_hostingMode)); },
                          {.primary = *m_unfinished > 0, .textSize = 17});

        const Vec2 down{0, row.height() + gap};
        const Rect field = tabs.moved(down);
        m_search.draw(canvas, theme(), field, !m_search.text().empty(), "Type to search, or type a path");
        if (!m_search.text().empty())
            controls().cross(canvas, {field.max.x - 22, field.centre().y}, [this] { search(""); });
        const Rect paste = Rect::at(side.min + down, {80, row.height()});
        controls().button(canvas, paste, "Paste", [this] { shell().paste(); },
                          {.focusable = false, .textSize = 17});
        controls().button(canvas, {{paste.max.x + gap, paste.min.y}, side.max + down},
                          m_byDate ? "Newest first" : "By name", [this] { changeOrder(); },
                          {.focusable = false, .textSize = 17});
    }

    void drawCards(Canvas& canvas, const Rect& viewport) {
        const bool builtIn = m_source == Source::BuiltIn;
        const CardGrid grid{
            .viewport = viewport,
            .count = static_cast<int>(m_cards.size()),
            .minWidth = builtIn ? viewport.width() / 4.5 : 180,
            .captionHeight = m_byDate && !builtIn ? 52.0 : 34.0,
            .press =
                [this](int index) {
                    if (index < std::ssize(m_cards))
                        choose(FoundFile(m_cards[index]));
                },
            .drawCard = [&](int index, const Rect& picture,
                            const Rect& caption) { drawCard(canvas, m_cards[index], picture, caption); }};
        grid.show(canvas, controls());
        // The built-in pictures take one row, which leaves room below.
        if (builtIn && m_search.text().empty())
            drawOwnPhotoPrompt(canvas, theme(),
                               {viewport.min + Vec2{0, viewport.width() / 6 + 40}, viewport.max});
        if (std::ranges::all_of(m_cards, [](const FoundFile& card) { return card.kind == Kind::Up; }))
            canvas.text(m_searching.valid()       ? "Searching…"
                        : m_search.text().empty() ? "No pictures here"
                                                  : "Nothing by that name",
                        viewport.centre(), {.colour = theme().dim, .align = Align::Centre});
    }

    void drawCard(Canvas& canvas, const FoundFile& card, const Rect& picture, const Rect& caption) {
        const Vec2 pen{caption.centre().x, caption.min.y + 17};
        canvas.text(card.label, pen,
                    {.size = 15, .colour = theme().text, .align = Align::Centre, .width = caption.width()});
        if (m_byDate && card.changed != 0 && m_source != Source::BuiltIn)
            canvas.text(localDate(card.changed, "%Y-%m-%d"), pen + Vec2{0, 20},
                        {.size = 14, .colour = theme().dim, .align = Align::Centre});
        if (card.kind != Kind::Picture)
            return drawFileIcon(canvas, theme(), picture.centre(), card.kind);
        m_thumbnails.draw(canvas, theme(), card.path, picture);
    }

    HostingMode m_hostingMode;
    Source m_source = Source::BuiltIn;
    std::filesystem::path m_folder; ///< Empty unless the files are those of one folder.
    bool m_byDate = false;
    SolveTimes::Notes m_remembered;
    TextField m_search;
    std::vector<FoundFile> m_files;
    /// The files in the subfolders, once they have been searched.
    std::optional<std::vector<FoundFile>> m_below;
    std::vector<FoundFile> m_cards;
    std::optional<std::ptrdiff_t> m_unfinished;
    Thumbnails m_thumbnails{[](const std::string& name, int side, const ProgressCallback& progress) {
        return previewPicture(openPicture(name), side, progress);
    }};
    std::future<std::vector<FoundFile>> m_searching;
    std::jthread m_searcher;
};

} // namespace

std::unique_ptr<Screen> openPicker(Shell& shell, HostingMode hostingMode) {
    return std::make_unique<PickerScreen>(shell, hostingMode);
}

} // namespace tumblegrid::jigsaw

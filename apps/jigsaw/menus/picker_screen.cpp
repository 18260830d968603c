#include "apps/jigsaw/browsing.hpp"
#include "apps/jigsaw/menus/gallery.hpp"
#include "apps/jigsaw/menus/jigsaw_screens.hpp"
#include "apps/jigsaw/picture/built_in.hpp"
#include "apps/jigsaw/picture/picture_file.hpp"
#include "apps/jigsaw/shelf/puzzle_file.hpp"
#include "apps/jigsaw/table/thumbnails.hpp"
#include "apps/platform/system/dates.hpp"
#include "apps/platform/system/paths.hpp"
#include "apps/ui/widgets/lists.hpp"
#include "apps/ui/widgets/page.hpp"
#include "apps/ui/widgets/text_field.hpp"
#include "libpuzzle/base/task.hpp"
#include "libpuzzle/base/text_file.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace tumblegrid::jigsaw {
namespace {

constexpr std::array sourceNames{"Built in", "My pictures", "Wallpapers", "Any folder"};
constexpr int sourceCount = static_cast<int>(sourceNames.size());

void drawFileIcon(Canvas& canvas, Vec2 centre, FoundFile::Kind kind) {
    const Theme& theme = canvas.theme();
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
        if (ui::meansBack(event) && !m_search.text().empty())
            search("");
        else if (ui::meansBack(event))
            shell().pop();
        else if (key == Key("page-down") || key == Key("page-up") || key == Key("pad-rb") ||
                 key == Key("pad-lb"))
            open(m_source == Source::BuiltIn ? Source::Pictures : Source::BuiltIn);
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
        m_gallery.update();
        if (!m_searching.ready())
            return;
        m_below = m_searching.take();
        rebuildCards();
    }

    void draw(Ui& ui) override {
        m_thumbnails.collect();

        ui.show(
            page({.title = m_hostingMode == HostingMode::Hosted ? tr("Host a jigsaw") : tr("Jigsaw"),
                  .subtitle = m_folder.empty() ? tr("Choose a picture to cut") : printable(m_folder.string()),
                  .hints = {hint::open,
                            {{"PgUp", "PgDn"}, "Source", {"pad-lb", "pad-rb"}},
                            {{"Ctrl", "V"}, "Paste"},
                            {{"Ctrl", "S"}, "Shelf", {"pad-y"}},
                            hint::back},
                  .width = 1200,
                  .tabs = modeTabs(shell(), "jigsaw", m_hostingMode == HostingMode::Hosted ? "Host" : "Alone",
                                   false)},
                 column({tools().focusedLast(), cards().grow()}, 14)));
    }

    double secondsUntilChange() const override { return isBusy() ? 0.08 : never; }

    std::string summary() const override {
        nlohmann::ordered_json solved = nlohmann::ordered_json::object();
        for (const std::string& name : builtInPictures())
            if (const int pieces = m_gallery.solvedIn(name); pieces > 0)
                solved[name] = pieces;
        return nlohmann::ordered_json{{"mode", "jigsaw"},
                                      {"screen", "picker"},
                                      {"source", sourceNames[static_cast<int>(m_source)]},
                                      {"search", m_search.text()},
                                      {"cards", m_cards.size()},
                                      {"decoding", isBusy()},
                                      {"solved", solved},
                                      {"streak", m_gallery.streak()}}
            .dump();
    }

    void uncovered() override {
        m_unfinished = countUnfinished();
        m_gallery.load();
    }
    void leave() override { remember(); }

private:
    enum class Source { BuiltIn, Pictures, Wallpapers, Computer };
    using Kind = FoundFile::Kind;

    bool isBusy() const { return m_thumbnails.isBusy() || m_searching.pending() || m_gallery.isBusy(); }

    SolveTimes::Notes place() const {
        return {{"picker source", sourceNames[static_cast<int>(m_source)]},
                {"picker folder", m_folder.string()},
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
            if (m_folder == user.pictures)
                m_files.insert(m_files.begin(), {"", Kind::Folder, tr("Wallpapers")});
        }
        search("");
    }

    void search(std::string words) {
        m_search = TextField(std::move(words), longestTypedPath);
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
                m_cards.push_back({fullPathOf(*path).string(), Kind::Folder, m_search.text()});
            else if (is_regular_file(*path, error))
                m_cards.push_back(FoundFile::of(
                    *path, path->extension() == puzzleFileExtension ? Kind::PuzzleFile : Kind::Picture, {}));
            return;
        }
        m_cards = matching(m_files, m_search.text());
        if (m_search.text().empty()) {
            if (m_folder.has_relative_path())
                m_cards.insert(m_cards.begin(), {m_folder.parent_path().string(), Kind::Up, tr("Up")});
            else if (!m_folder.empty())
                for (const std::filesystem::path& drive : drives())
                    if (drive != m_folder)
                        m_cards.insert(m_cards.end() - std::ssize(m_files),
                                       {drive.string(), Kind::Folder, drive.string()});
        } else if (m_below) {
            std::ranges::move(matching(*m_below, m_search.text()), std::back_inserter(m_cards));
        } else if (!m_folder.empty() && !m_searching.pending()) {
            m_searching = Task<std::vector<FoundFile>>(
                [folder = m_folder](TaskState& state) { return findBelow(folder, state.stopToken()); });
        }
        if (m_byDate)
            sortNewestFirst(m_cards);
    }

    void take(const ui::Pasted& pasted) {
        const std::optional<std::filesystem::path> path = pathNamedBy(pasted.text);
        if (std::error_code error; path && is_directory(*path, error))
            open(Source::Computer, fullPathOf(*path));
        else if (path || !pasted.picture.empty() || pasted.text.empty() || pasted.dropped)
            openPastedFile(shell(), pasted, m_hostingMode);
        else if (m_search.handle(pasted, shell()))
            rebuildCards();
    }

    void choose(const FoundFile& file) {
        if (file.path.empty()) // The system keeps its wallpapers in many folders.
            return open(Source::Wallpapers);
        if (file.kind == Kind::Up || file.kind == Kind::Folder)
            return open(m_folder.empty() ? Source::Computer : m_source, file.path);
        remember();
        openFileByName(shell(), file.path, m_hostingMode);
    }

    std::ptrdiff_t countUnfinished() {
        return std::ranges::count(listShelf(shell()), false, &ShelfEntry::isSolved);
    }

    Widget tools() {
        constexpr ButtonSize size = ButtonSize::Small;
        const auto tab = [&](Source source) {
            return button(
                tr(sourceNames[static_cast<int>(source)]), [this, source] { open(source); },
                {.selected = (source == Source::BuiltIn) == (m_source == Source::BuiltIn), .size = size});
        };
        const Widget shelf = button(m_unfinished > 0 ? tr("Shelf: {} unfinished", m_unfinished) : tr("Shelf"),
                                    [this] { shell().push(openShelf(shell(), m_hostingMode)); },
                                    {.primary = m_unfinished > 0, .size = size});
        const bool searching = !m_search.text().empty();
        const Widget field =
            layers({m_search.view(tr("Type to search, or type a path"), searching),
                    when(searching, crossButton(tr("Clear the search"), [this] { search(""); }).right())});
        const ButtonStyle forPointer{.focusable = false, .size = size};
        const Widget paste = button(tr("Paste"), [this] { shell().paste(); }, forPointer);
        const Widget order =
            button(m_byDate ? tr("Newest first") : tr("By name"), [this] { changeOrder(); }, forPointer);
        return column({evenRow({tab(Source::BuiltIn), tab(Source::Pictures), shelf}, 10).minHeight(42),
                       when(searching || m_source != Source::BuiltIn,
                            row({field.grow(), paste.minWidth(80), order.minWidth(140)}, 10).grow(1, 42))},
                      10);
    }

    Widget cards() {
        if (m_source == Source::BuiltIn && m_search.text().empty())
            return m_gallery.widget();
        const Items items{.count = static_cast<int>(m_cards.size()),
                          .content = [this](int index, bool) { return cardOf(m_cards[index]); },
                          .label = [this](int index) { return m_cards[index].label; },
                          .press =
                              [this](int index) {
                                  if (index < std::ssize(m_cards))
                                      choose(FoundFile(m_cards[index]));
                              }};
        const bool none =
            std::ranges::all_of(m_cards, [](const FoundFile& file) { return file.kind == Kind::Up; });
        const std::string whyNone = m_searching.pending()     ? tr("Searching…")
                                    : m_search.text().empty() ? tr("No pictures here")
                                                              : tr("Nothing by that name");
        return layers({cardGrid(items, {.minWidth = 180}),
                       when(none, text(whyNone, style::control.in(&Theme::dim).centred()))});
    }

    Widget cardOf(const FoundFile& file) {
        constexpr double shape = 0.64;
        const auto drawIcon = [kind = file.kind](Ui& ui, const Rect& rect) {
            drawFileIcon(ui.canvas, rect.centre(), kind);
        };
        const Widget date =
            text(file.changed != 0 ? localDate(file.changed, "%Y-%m-%d") : "", style::small.centred());
        const Widget name = column({text(file.label, style::note.in(&Theme::text).centred()),
                                    when(m_byDate && m_source != Source::BuiltIn, date)},
                                   2);
        return column({file.kind == Kind::Picture ? m_gallery.markedPicture(file.path)
                                                  : pictureBox(shape, drawIcon),
                       name})
            .padded(8);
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
    std::ptrdiff_t m_unfinished = countUnfinished();
    Thumbnails m_thumbnails{[](const std::string& name, int side, const ProgressCallback& progress) {
        return previewPicture(openPicture(name), side, progress);
    }};
    Gallery m_gallery{shell(), m_hostingMode, m_thumbnails, [this] { open(Source::Pictures); }};
    Task<std::vector<FoundFile>> m_searching;
};

} // namespace

std::unique_ptr<Screen> openPicker(Shell& shell, HostingMode hostingMode) {
    return std::make_unique<PickerScreen>(shell, hostingMode);
}

} // namespace tumblegrid::jigsaw

#include "apps/tumblegrid/main_menu.hpp"

#include "apps/blocks/history/records_screen.hpp"
#include "apps/blocks/history/replay_screen.hpp"
#include "apps/blocks/history/resume_screen.hpp"
#include "apps/blocks/menus/openers.hpp"
#include "apps/blocks/play/game_saver.hpp"
#include "apps/blocks/practice/drill_screen.hpp"
#include "apps/blocks/practice/room_screen.hpp"
#include "apps/blocks/store/replay_files.hpp"
#include "apps/blocks/tower/tower_screen.hpp"
#include "apps/blocks/versus/ladder_screen.hpp"
#include "apps/blocks/view/backdrop.hpp"
#include "apps/blocks/view/titles.hpp"
#include "apps/jigsaw/browsing.hpp"
#include "apps/jigsaw/menus/jigsaw_screens.hpp"
#include "apps/platform/system/dates.hpp"
#include "apps/tumblegrid/online_screens.hpp"
#include "apps/ui/render/tiles.hpp"
#include "apps/ui/settings/settings_screen.hpp"
#include "apps/ui/widgets/page_parts.hpp"
#include "libgrid/replay/file/container.hpp"
#include "libgrid/replay/file/replay_file.hpp"
#include "libphysics/backends/backends.hpp"

#include <fmt/format.h>

#include <optional>
#include <utility>

namespace tumblegrid {
namespace {

/// Draws the game's name beside a few blocks. `at` is the middle of the logo's left edge.
void drawLogo(Canvas& canvas, const Theme& theme, Vec2 at) {
    const double cell = canvas.snapped(28.0);
    TilePainter tiles(canvas, theme, {canvas.snapped(at + Vec2{0, cell}), cell});
    tiles.draw(Cell{0, 0}, 0);
    tiles.draw(Cell{1, 0}, 2);
    tiles.draw(Cell{0, 1}, 1);
    tiles.draw(Body::ofCell({}, 6), {{1.75, 1.72}, -0.42});

    const Vec2 pen = at + Vec2{3 * cell, 0};
    const double width = canvas.text("Tumble", pen, {.size = 56, .colour = theme.text, .bold = true}).x;
    canvas.text("grid", pen + Vec2{width, 0}, {.size = 56, .colour = theme.accent, .bold = true});
}

std::vector<blocks::TimedResult> jigsawTimes(Shell& shell) {
    const jigsaw::Shelf shelf(shell.folders().data);
    std::vector<blocks::TimedResult> results;
    for (const jigsaw::SolvedTime& time : shelf.solvedTimes(std::bind_front(&Shell::warn, &shell))) {
        results.push_back(
            {"Jigsaw of " + formatCount(time.count) + " · " + jigsaw::cutLabel(time.cut, time.rotate),
             localDate(time.solvedAt, "%Y-%m-%d %H:%M") + "  ·  " + time.title, time.seconds});
        if (time.id != 0)
            results.back().remove = [shelf, id = time.id] { shelf.solveTimes().remove(id); };
    }
    return results;
}

/// Opens a replay that was pasted as text, or pasted or dropped as a file. Returns false if the event holds
/// no replay.
bool openPastedReplay(Shell& shell, const ui::Event& event) {
    const auto* pasted = std::get_if<ui::Pasted>(&event);
    if (pasted == nullptr)
        return false;
    const std::optional<std::filesystem::path> file = jigsaw::pathNamedBy(pasted->text);
    const bool isFile = file && blocks::isReplayFile(*file);
    if (!isFile && !looksLikeReplay(pasted->text))
        return false;
    shell.attempt([&] {
        shell.push(std::make_unique<blocks::ReplayScreen>(
            shell, isFile ? blocks::readReplay(*file)
                          : parseReplay(std::string_view(pasted->text).substr(0, maxReplayFileBytes),
                                        "The pasted text")));
    });
    return true;
}

class MainMenu : public Screen {
public:
    explicit MainMenu(Shell& shell) : Screen(shell) {
        findUnfinished();
        findJigsaw();
    }

    void handle(const ui::Event& event) override {
        if (!std::holds_alternative<ui::FocusLost>(event))
            m_backdrop.keepAwake();
        if (!openPastedReplay(shell(), event) && !blocks::openPastedFumen(shell(), event) &&
            !openPastedInvitation(shell(), event))
            jigsaw::openPastedFile(shell(), event);
    }

    void update(double seconds) override {
        m_backdrop.update(seconds, theme(), shell().reducedMotion());
        if (m_untilRetry)
            *m_untilRetry -= seconds;
        if (m_untilRetry && *m_untilRetry < 0)
            findUnfinished();
    }
    double secondsUntilChange() const override { return m_backdrop.moving() ? tickSeconds : never; }
    std::string summary() const override {
        return menuSummary("main", {{"unfinished", m_unfinished.size()}, {"jigsaws", m_jigsaws.size()}});
    }

    void uncovered() override {
        const auto before = std::pair(m_unfinished.size(), m_jigsaws.size());
        findUnfinished();
        findJigsaw();
        if (std::pair(m_unfinished.size(), m_jigsaws.size()) != before)
            controls().focus(0);
        m_backdrop.keepAwake();
    }

    void draw(Ui& ui) override {
        Canvas& canvas = ui.canvas;
        constexpr double columnWidth = 570;
        const Rect area = canvas.area();
        const Rect page = Rect::around(area.centre(),
                                       {std::min(area.width() - 72, 1180.0), std::min(area.height(), 780.0)});
        m_backdrop.draw(canvas, {{page.min.x + columnWidth + 44, page.min.y + 8}, page.max - Vec2{0, 56}});
        drawLogo(canvas, theme(), page.min + Vec2{4, 60});
        drawEntries(canvas, {page.min + Vec2{0, 108}, {page.min.x + columnWidth, page.max.y - 56}});
        drawKeyHints(canvas, theme(), {{area.min.x, page.max.y - 46}, {area.max.x, page.max.y - 6}},
                     hintsFor(shell().keyCaps(), {hint::choose, hint::open, {{"F11"}, "Full screen"}}));
    }

private:
    struct Entry {
        std::string title;
        std::string about;
        Rgba colour;
        Callback open;
        double weight = 1; ///< The entry's width, relative to the others in its row.
    };
    using Row = std::vector<Entry>;

    void findUnfinished() {
        try {
            m_unfinished = blocks::gameStoreOf(shell()).unfinished();
            m_untilRetry.reset();
        } catch (const std::runtime_error& error) {
            constexpr double retrySeconds = 5;
            if (!std::exchange(m_untilRetry, retrySeconds))
                shell().warn(error.what());
        }
    }

    /// Lists the unfinished jigsaws. Errors in their files are left for the shelf's screen to report.
    void findJigsaw() {
        m_jigsaws = jigsaw::Shelf(shell().folders().data).list(false, Database::quickRead).entries;
        std::erase_if(m_jigsaws, [](const jigsaw::ShelfEntry& entry) { return entry.isSolved(); });
    }

    void showRecords() {
        shell().push(blocks::openRecords(shell(), [&shell = shell()] { return jigsawTimes(shell); }));
    }

    void resumeLatest() {
        try {
            shell().push(openSavedGame(shell(), m_unfinished.front()));
        } catch (const std::runtime_error& error) {
            shell().warn(error.what());
            findUnfinished();
        }
    }

    Row continuations() {
        Row list;
        if (!m_unfinished.empty()) {
            const blocks::GameRecord& record = m_unfinished.front();
            list.push_back(
                {"Continue",
                 titleOf(record.category) + " · " + formatDuration(1.0 * record.ticks / ticksPerSecond),
                 theme().text, [this] { resumeLatest(); }});
        }
        if (!m_jigsaws.empty()) {
            const jigsaw::ShelfEntry& entry = m_jigsaws.front();
            list.push_back({"Continue", fmt::format("Jigsaw · {} · {}%", entry.title(), entry.percent()),
                            theme().text, [this, file = entry.file] {
                                shell().push(
                                    jigsaw::openLoading(shell(), {shell().settings().current(), file}));
                            }});
        }
        return list;
    }

    /// Returns the entry, if any, that stands beside a mode in the menu, for a page that builds on that mode.
    std::optional<Entry> companionOf(std::string_view mode, Rgba colour) {
        const auto entry = [&](const char* title, const char* about,
                               std::unique_ptr<Screen> (*open)(Shell&)) {
            return Entry{title, about, colour, [this, open] { shell().push(open(shell())); }, 0.41};
        };
        if (mode == "physics" && m_hasDynamics)
            return entry("Tower", "Win medals", blocks::openTower);
        if (mode == "versus")
            return entry("Ladder", "Beat ten bots", blocks::openLadder);
        if (mode == "compare")
            return entry("Study", "Measure them", blocks::setUpStudy);
        if (mode == "practice")
            return entry("Drills", "Learn moves", blocks::openDrills);
        return std::nullopt;
    }

    std::vector<Row> entries() {
        constexpr std::array colourOrder{0, 3, 6, 2, 5, 1, 4};
        std::vector<Row> rows;
        for (const Mode& mode : shell().modes()) {
            if (mode.setUp == nullptr)
                continue;
            const Rgba colour = theme().pieces[colourOrder[rows.size() % colourOrder.size()]];
            rows.push_back({{capitalised(mode.name), std::string(mode.summary), colour,
                             [this, &mode] { shell().push(mode.setUp(shell(), mode)); }}});
            if (std::optional<Entry> companion = companionOf(mode.name, colour))
                rows.back().push_back(std::move(*companion));
        }
        if (Row waiting = continuations(); !waiting.empty())
            rows.insert(rows.begin(), std::move(waiting));
        return rows;
    }

    void drawEntry(Canvas& canvas, const Rect& place, const Entry& entry) {
        controls().plate(canvas, place, controls().add({.rect = place, .press = entry.open}), 12);
        const Vec2 pen{place.min.x + 40, place.centre().y};
        canvas.fill(Rect::around(pen - Vec2{20, 0}, {6, 40}), entry.colour, 3);
        canvas.text(entry.title, pen - Vec2{0, 12}, {.size = 23, .colour = theme().text, .bold = true});
        canvas.text(entry.about, pen + Vec2{0, 15},
                    {.size = 16, .colour = theme().dim, .width = place.max.x - pen.x - 12});
    }

    void drawEntries(Canvas& canvas, const Rect& rect) {
        constexpr double gap = 8;
        constexpr double smallHeight = 48;
        const std::vector<Row> rows = entries();
        const double pitch = (rect.height() - smallHeight) / static_cast<double>(rows.size());
        Rect place = Rect::at(rect.min, {rect.width(), pitch - gap});
        for (const Row& row : rows) {
            double weights = 0;
            for (const Entry& entry : row)
                weights += entry.weight;
            for (Vec2 corner = place.min; const Entry& entry : row) {
                const double width = (rect.width() + gap) * entry.weight / weights;
                drawEntry(canvas, Rect::at(corner, {width - gap, place.height()}), entry);
                corner.x += width;
            }
            place = place.moved({0, pitch});
        }

        const Rect small = Rect::at(place.min, {(rect.width() - 4 * gap) / 5, smallHeight});
        const Vec2 step{small.width() + gap, 0};
        controls().button(canvas, small, "Host", [this] { shell().push(openHostPage(shell())); });
        controls().button(canvas, small.moved(step), "Join", [this] { shell().push(openJoinPage(shell())); });
        controls().button(canvas, small.moved(step * 2), "Records", [this] { showRecords(); });
        controls().button(canvas, small.moved(step * 3), "Settings",
                          [this] { shell().push(openSettings(shell())); });
        controls().button(canvas, small.moved(step * 4), "Quit", [this] { shell().quit(); });
    }

    blocks::Backdrop m_backdrop;
    bool m_hasDynamics = !physics::makeBackends().dynamic().empty();
    std::vector<blocks::GameRecord> m_unfinished;
    std::vector<jigsaw::ShelfEntry> m_jigsaws; ///< Unfinished, and the latest first.
    /// Seconds until the next attempt to list the games, if the last one failed.
    std::optional<double> m_untilRetry;
};

} // namespace

std::unique_ptr<Screen> openMainMenu(Shell& shell) {
    return std::make_unique<MainMenu>(shell);
}

} // namespace tumblegrid

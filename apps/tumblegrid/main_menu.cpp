#include "apps/tumblegrid/main_menu.hpp"

#include "apps/blocks/history/records_screen.hpp"
#include "apps/blocks/history/replay_screen.hpp"
#include "apps/blocks/history/resume_screen.hpp"
#include "apps/blocks/menus/openers.hpp"
#include "apps/blocks/play/stores.hpp"
#include "apps/blocks/practice/room_screen.hpp"
#include "apps/blocks/store/replay_files.hpp"
#include "apps/blocks/view/backdrop.hpp"
#include "apps/blocks/view/titles.hpp"
#include "apps/jigsaw/browsing.hpp"
#include "apps/jigsaw/menus/jigsaw_screens.hpp"
#include "apps/platform/system/dates.hpp"
#include "apps/tumblegrid/online_screens.hpp"
#include "apps/ui/render/tiles.hpp"
#include "apps/ui/settings/settings_screen.hpp"
#include "apps/ui/widgets/formatting.hpp"
#include "apps/ui/widgets/page.hpp"
#include "libgrid/replay/file/container.hpp"
#include "libgrid/replay/file/replay_file.hpp"
#include "libphysics/backends/backends.hpp"

#include <array>
#include <optional>
#include <utility>

namespace tumblegrid {
namespace {

/// The game's name beside a few blocks.
Widget logo() {
    const auto drawBlocks = [](Ui& ui, const Rect& rect) {
        const double cell = ui.canvas.snapped(rect.width() / 3);
        TilePainter tiles(ui.canvas, {ui.canvas.snapped(Vec2{rect.min.x, rect.centre().y + cell}), cell});
        tiles.draw(Cell{0, 0}, 0);
        tiles.draw(Cell{1, 0}, 2);
        tiles.draw(Cell{0, 1}, 1);
        tiles.draw(Body::ofCell({}, 6), {{1.75, 1.72}, -0.42});
    };
    return row({painted(drawBlocks, {84, 0}), text("Tumble", style::display),
                text("grid", style::display.in(&Theme::accent))},
               0);
}

/// One of the menu's large buttons.
Widget entry(const std::string& title, const std::string& about, Rgba colour, Callback open) {
    const Widget stripe =
        painted([colour](Ui& ui, const Rect& rect) { ui.canvas.fill(rect, colour, 3); }, {6, 40});
    const Widget words = column({text(title, style::subheading), text(about, style::detail)}, 4);
    return card({.label = title, .press = std::move(open)},
                row({stripe.centredY(), words.centredY().grow()}, 17).padded({17, 0}, {12, 0}));
}

std::vector<blocks::TimedResult> jigsawTimes(Shell& shell) {
    const jigsaw::Shelf shelf(shell.folders().data);
    std::vector<blocks::TimedResult> results;
    for (const jigsaw::SolvedTime& time : shelf.solvedTimes(std::bind_front(&Shell::warn, &shell))) {
        results.push_back(
            {tr("Jigsaw of {} · {}", formatCount(time.count), jigsaw::cutLabel(time.cut, time.rotate)),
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
        shell.push(blocks::openReplay(
            shell, isFile ? blocks::readReplay(*file)
                          : parseReplay(std::string_view(pasted->text).substr(0, maxReplayFileBytes),
                                        tr("The pasted text"))));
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
        const Widget backdrop =
            painted([this](Ui& frame, const Rect& rect) { m_backdrop.draw(frame.canvas, rect); });
        const Widget menu = column({logo().padded({4, 26}, {0, 7}), entries().grow(), smallButtons()});
        const Widget hints =
            keyHints(hintsFor(shell().keyCaps(), {hint::choose, hint::open, {{"F11"}, "Full screen"}}));
        const Rect area = ui.canvas.area();
        ui.show(column({row({menu.width(570), backdrop.padded({0, 8}, {}).grow()}, 44).grow(),
                        hints.padded({}, {0, 6})},
                       10),
                Rect::around(area.centre(),
                             {std::min(area.width() - 72, 1180.0), std::min(area.height(), 780.0)}));
    }

private:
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
        std::erase_if(m_jigsaws, [](const jigsaw::ShelfEntry& each) { return each.isSolved(); });
    }

    void showRecords() {
        shell().push(blocks::openRecords(shell(), [&shell = shell()] { return jigsawTimes(shell); }));
    }

    Widget continueGame() {
        const auto& record = m_unfinished.front();
        const auto resume = [this] {
            if (!shell().attempt([&] { shell().push(blocks::openSavedGame(shell(), m_unfinished.front())); }))
                findUnfinished();
        };
        return entry(tr("Continue"),
                     blocks::titleOf(record.category) + " · " +
                         formatDuration(1.0 * record.ticks / ticksPerSecond),
                     theme().text, resume);
    }

    Widget continueJigsaw() {
        const jigsaw::ShelfEntry& latest = m_jigsaws.front();
        return entry(tr("Continue"), tr("Jigsaw · {} · {}%", latest.title(), latest.percent()), theme().text,
                     [this, file = latest.file] {
                         shell().push(jigsaw::openLoading(shell(), {shell().settings().current(), file}));
                     });
    }

    Widget modeRow(const Mode& mode, Rgba colour) {
        const auto setUp = [this, &mode] { shell().push(mode.setUp(shell(), mode)); };
        Widgets cards{entry(tr(capitalised(mode.name)), tr(mode.summary), colour, setUp).grow()};
        if (const Mode::Companion& beside = mode.companion;
            beside.open != nullptr && (m_hasDynamics || !beside.needsDynamics))
            cards.push_back(
                entry(tr(beside.title), tr(beside.about), colour, opening(beside.open)).grow(0.4));
        return row(cards);
    }

    Widget entries() {
        constexpr std::array colourOrder{0, 3, 6, 2, 5, 1, 4};
        Widgets rows;
        for (const Mode& mode : shell().modes())
            if (mode.setUp != nullptr)
                rows.push_back(
                    modeRow(mode, theme().pieces[colourOrder[rows.size() % colourOrder.size()]]).grow());
        if (!m_unfinished.empty() || !m_jigsaws.empty())
            rows.insert(rows.begin(), evenRow({m_unfinished.empty() ? Widget() : continueGame(),
                                               m_jigsaws.empty() ? Widget() : continueJigsaw()})
                                          .grow());
        return column(rows);
    }

    Widget smallButtons() {
        return evenRow({button(tr("Host"), opening(openHostPage)), button(tr("Join"), opening(openJoinPage)),
                        button(tr("Records"), [this] { showRecords(); }),
                        button(tr("Settings"), opening(openSettings)),
                        button(tr("Quit"), [this] { shell().quit(); })});
    }

    Callback opening(std::unique_ptr<Screen> (*open)(Shell&)) {
        return [this, open] { shell().push(open(shell())); };
    }

    blocks::Backdrop m_backdrop;
    bool m_hasDynamics = !physics::makeBackends().dynamic().empty();
    std::vector<GameRecord> m_unfinished;
    std::vector<jigsaw::ShelfEntry> m_jigsaws; ///< Unfinished, and the latest first.
    /// Seconds until the next attempt to list the games, if the last one failed.
    std::optional<double> m_untilRetry;
};

} // namespace

std::unique_ptr<Screen> openMainMenu(Shell& shell) {
    return std::make_unique<MainMenu>(shell);
}

} // namespace tumblegrid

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
#include "apps/tumblegrid/daily_page.hpp"
#include "apps/tumblegrid/mode_icons.hpp"
#include "apps/ui/settings/settings_screen.hpp"
#include "apps/ui/widgets/formatting.hpp"
#include "apps/ui/widgets/page.hpp"
#include "libgrid/replay/file/container.hpp"
#include "libgrid/replay/file/replay_file.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace tumblegrid {
namespace {

/// The mode's card, which is large if the mode has an icon.
Widget modeCard(Shell& shell, const Mode& mode) {
    const std::string title = tr(capitalised(mode.name));
    const Control control{.label = title, .press = [&shell, &mode] {
                              shell.attempt([&] { shell.push(mode.pages.front().open(shell)); });
                          }};
    if (const Widget icon = iconOf(mode.name))
        return card(control,
                    column({row({text(title, style::figure).bottom().grow(), icon}),
                            textArea([&mode] { return tr(mode.summary); }, style::detail.wrapped(2))},
                           10)
                        .centredY()
                        .padded(18, 0));
    return card(control, column({text(title, style::lead.strong()),
                                 textArea([&mode] { return tr(mode.summary); }, style::small.wrapped(2))},
                                3)
                             .padded(18, 11));
}

/// An unfinished game or jigsaw.
struct Resumable {
    std::int64_t savedAt = 0;
    std::string title;
    Callback open;
};

std::vector<blocks::TimedResult> jigsawTimes(Shell& shell) {
    const jigsaw::Shelf shelf(shell.folders().data);
    std::vector<blocks::TimedResult> results;
    for (const jigsaw::SolvedTime& time : shelf.solvedTimes(std::bind_front(&Shell::warn, &shell))) {
        const std::string heading =
            tr("Jigsaw of {} · {}", formatCount(time.count), jigsaw::cutLabel(time.cut, time.rotate));
        const std::string detail = localDate(time.solvedAt, "%Y-%m-%d %H:%M") + "  ·  " + time.title;
        if (time.together.empty())
            results.push_back({heading, detail, time.seconds});
        else
            results.push_back(
                {tr("Together · {}", heading), tr("{}  ·  with {}", detail, time.together), time.seconds});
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
        shell.push(blocks::openReplay(shell, shell.await([&] {
            return isFile ? blocks::readReplay(*file)
                          : parseReplay(std::string_view(pasted->text).substr(0, maxReplayFileBytes),
                                        tr("The pasted text"));
        })));
    });
    return true;
}

class MainMenu : public Screen {
public:
    explicit MainMenu(Shell& shell) : Screen(shell) {
        load();
        focusFirst();
    }

    void handle(const ui::Event& event) override {
        if (!std::holds_alternative<ui::FocusLost>(event))
            m_backdrop.keepAwake();
        if (!openPastedReplay(shell(), event) && !blocks::openPastedFumen(shell(), event))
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
        return menuSummary("main", {{"unfinished", m_unfinished.size()},
                                    {"jigsaws", m_jigsaws.size()},
                                    {"daily_done", m_today.done.size()}});
    }

    void uncovered() override {
        const auto before = std::pair(m_unfinished.size(), m_jigsaws.size());
        load();
        if (std::pair(m_unfinished.size(), m_jigsaws.size()) != before)
            focusFirst();
        m_backdrop.keepAwake();
    }

    void draw(Ui& ui) override {
        const Widget backdrop =
            painted([this](Ui& frame, const Rect& rect) { m_backdrop.draw(frame.canvas, rect); });
        const Widget menu = column(
            {logo().padded({4, 26}, {0, 7}), m_today.line(), entries().grow(), smallButtons()}, menuGap);
        const Widget hints =
            keyHints(hintsFor(shell().keyCaps(), {hint::chooseCard, hint::open, {{"F11"}, "Full screen"}}));
        const Rect area = ui.canvas.area();
        ui.show(column({row({menu.width(620), backdrop.padded({0, 8}, {}).grow()}, 32).grow(),
                        hints.padded({}, {0, 6})},
                       10),
                Rect::around(area.centre(),
                             {std::min(area.width() - 72, 1180.0), std::min(area.height(), 780.0)}));
    }

private:
    static constexpr double menuGap = 10;
    static constexpr int largeCards = 4;

    /// Continue comes after the large cards, and has the focus if it is there.
    void focusFirst() { controls().focus(latest() ? largeCards : 0); }

    void load() {
        shell().await([this] {
            findUnfinished();
            findJigsaw();
        });
    }

    void findUnfinished() {
        try {
            m_unfinished = blocks::gameStoreOf(shell()).unfinished();
            m_today = Today::load(shell());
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

    /// Returns the latest game or jigsaw that is worth continuing. One that has barely begun hides no other,
    /// and a game in which no piece has landed is left to Records.
    std::optional<Resumable> latest() {
        auto game = std::ranges::find_if(m_unfinished, &GameRecord::worthContinuing);
        auto begun = std::ranges::find_if(m_jigsaws, [](const jigsaw::ShelfEntry& each) {
            return each.progress.joins > 0 || each.progress.seconds > 0;
        });
        if (game == m_unfinished.end() && begun == m_jigsaws.end()) {
            game = std::ranges::find_if(m_unfinished, [](const GameRecord& each) { return each.pieces > 0; });
            begun = m_jigsaws.begin();
        }
        std::optional<Resumable> found;
        if (game != m_unfinished.end())
            found = {game->time,
                     blocks::titleOf(game->category) + " · " +
                         formatDuration(1.0 * game->ticks / ticksPerSecond),
                     [this, record = *game] {
                         if (!shell().attempt([&] { shell().push(blocks::openSavedGame(shell(), record)); }))
                             findUnfinished();
                     }};
        if (begun == m_jigsaws.end())
            return found;
        const jigsaw::ShelfEntry& entry = *begun;
        const std::int64_t savedAt = entry.stamp.savedAt / 1000;
        if (found && found->savedAt > savedAt)
            return found;
        return Resumable{savedAt, tr("Jigsaw · {} · {}%", entry.title(), entry.percent()),
                         [this, file = entry.file] {
                             shell().push(jigsaw::openLoading(shell(), {shell().settings().current(), file}));
                         }};
    }

    Widget continueCard() {
        const std::optional<Resumable> offered = latest();
        if (!offered)
            return {};
        return card({.label = tr("Continue"), .press = offered->open},
                    row({text(tr("Continue"), style::lead.strong().in(&Theme::accent)),
                         text(offered->title, style::detail.right()).grow()},
                        24)
                        .padded(18, 0)
                        .minHeight(54));
    }

    Widget entries() {
        Widgets large;
        Widgets small;
        for (const Mode& mode : shell().modes())
            if (!mode.pages.empty())
                (iconOf(mode.name) ? large : small).push_back(modeCard(shell(), mode));
        return column({evenRow({large[0], large[1]}, menuGap).grow(),
                       evenRow({large[2], large[3]}, menuGap).grow(), continueCard(),
                       evenRow(small, menuGap)},
                      menuGap);
    }

    Widget smallButtons() {
        return evenRow({button(tr("Records"), [this] { showRecords(); }),
                        button(tr("Settings"), [this] { shell().push(openSettings(shell())); }),
                        button(tr("Quit"), [this] { shell().quit(); })},
                       menuGap);
    }

    blocks::Backdrop m_backdrop;
    Today m_today;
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

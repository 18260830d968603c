#include "apps/tumblegrid/daily_page.hpp"

#include "apps/blocks/history/replay_screen.hpp"
#include "apps/blocks/history/resume_screen.hpp"
#include "apps/blocks/play/exercise_screen.hpp"
#include "apps/blocks/play/share_daily.hpp"
#include "apps/blocks/play/stores.hpp"
#include "apps/blocks/setup/block_options.hpp"
#include "apps/blocks/setup/match_options.hpp"
#include "apps/jigsaw/jigsaw_options.hpp"
#include "apps/jigsaw/menus/jigsaw_screens.hpp"
#include "apps/jigsaw/picture/built_in.hpp"
#include "apps/jigsaw/what_next.hpp"
#include "apps/tumblegrid/mode_icons.hpp"
#include "apps/ui/widgets/formatting.hpp"
#include "apps/ui/widgets/page.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace tumblegrid {

namespace {

constexpr auto dailyGames = std::to_array<std::string_view>({"grid", "physics", "tower", "jigsaw"});

class DailyPage : public Screen {
public:
    DailyPage(Shell& shell, std::string_view mode) : Screen(shell), m_mode(mode) {
        load();
        controls().focus(static_cast<int>(dailyKindNames.parse(mode)));
    }

    void handle(const ui::Event& event) override {
        if (const std::optional<GameRecord> game = shareable(); game && ui::pressed(event) == Key("s"))
            blocks::shareDaily(shell(), *game, m_today.streak);
        else
            Screen::handle(event);
    }

    void uncovered() override { load(); }
    std::string summary() const override {
        return menuSummary("daily", {{"daily_done", m_today.done.size()}});
    }

    void draw(Ui& ui) override {
        PageFrame frame{.title = tr("Today"),
                        .subtitle =
                            formatDay(today()) + " · " +
                            (m_today.streak > 0 ? blocks::streakText(m_today.streak)
                                                : tr("The same games for everyone. Your first try counts")),
                        .hints = {hint::chooseCard, hint::play, hint::back, hint::tabs},
                        .tabs = modeTabs(shell(), m_mode, "Daily")};
        if (shareable())
            frame.hints.push_back({{"S"}, "Share"});
        const jigsaw::Suggestion puzzle = jigsaw::dailyPuzzle(today());
        const Widget jigsawCard = cardOf("jigsaw", jigsaw::pictureTitle(puzzle.picture),
                                         tr("A jigsaw of {} pieces.", puzzle.pieces),
                                         isDone("jigsaw") ? tr("Solved") : "", [this] { playJigsaw(); });
        ui.show(page(frame,
                     column({evenRow({cardOf(DailyKind::Grid), cardOf(DailyKind::Physics)}, 14).grow(1, 240),
                             evenRow({cardOf(DailyKind::Tower), jigsawCard}, 14).grow(1, 240)},
                            14)));
    }

private:
    void load() {
        m_today = shell().await([this] { return Today::load(shell()); });
    }

    bool isDone(std::string_view game) const { return std::ranges::count(m_today.done, game) > 0; }

    /// The first try at the game that has the focus, if it is over.
    std::optional<GameRecord> shareable() {
        const int focus = controls().focus();
        if (focus < 0 || focus > static_cast<int>(DailyKind::Tower) || !isDone(dailyGames.at(focus)))
            return std::nullopt;
        return m_today.log.firstTry(static_cast<DailyKind>(focus), today());
    }

    Widget cardOf(DailyKind kind) {
        const Twist& twist = twistOf(kind, today());
        const std::optional<GameRecord> first = m_today.log.firstTry(kind, today());
        const std::string state = !first              ? ""
                                  : first->unfinished ? tr("Begun")
                                                      : blocks::resultSoFarOf(*first);
        return cardOf(dailyKindNames.of(kind), tr(twist.title), tr(twist.about), state,
                      [this, kind] { play(kind); });
    }

    Widget cardOf(std::string_view game, const std::string& title, const std::string& about,
                  const std::string& state, const Callback& play) {
        const Widget words = column({caption(tr(capitalised(game))), text(title, style::figure),
                                     text(about, style::body.in(&Theme::dim).wrapped(2)),
                                     text(state, style::heading.in(&Theme::second))},
                                    8);
        const Widget mark =
            painted([](Ui& ui, const Rect& rect) { blocks::drawDoneMark(ui, rect.grown(-6)); });
        return card({.label = tr(capitalised(game)), .press = [this, play] { shell().attempt(play); }},
                    layers({row({words.centredY().grow(), iconOf(game).centredY()}).padded(24, 12),
                            when(isDone(game), mark)}));
    }

    /// A first try that was begun goes on.
    void play(DailyKind kind) {
        if (const std::optional<GameRecord> first = m_today.log.firstTry(kind, today());
            first && first->unfinished)
            return shell().push(blocks::openSavedGame(shell(), *first));
        Options asked;
        asked.set(&blocks::DailyOptions::daily, "today");
        const Mode& mode = shell().mode(dailyKindNames.of(kind));
        blocks::startMatch(shell(),
                           blocks::matchSetupOf(mode.resolve(asked, shell().settings().current()).options()),
                           blocks::replayViewer);
    }

    void playJigsaw() {
        Options options = shell().settings().current();
        options.set(&jigsaw::JigsawOptions::daily, "today");
        shell().push(jigsaw::openLoading(shell(), {.options = options}));
    }

    std::string_view m_mode;
    Today m_today;
};

} // namespace

Today Today::load(Shell& shell) {
    Today state;
    try {
        state.log = blocks::DailyLog(blocks::gameStoreOf(shell));
        state.streak = state.log.streak();
        for (const DailyKind kind : {DailyKind::Grid, DailyKind::Physics, DailyKind::Tower})
            if (const auto first = state.log.firstTry(kind, today()); first && !first->unfinished)
                state.done.emplace_back(dailyKindNames.of(kind));
        if (jigsaw::daysSolved(
                jigsaw::Shelf(shell.folders().data).solvedTimes(std::bind_front(&Shell::warn, &shell)))
                .contains(today()))
            state.done.emplace_back("jigsaw");
    } catch (const std::runtime_error&) { // NOLINT(bugprone-empty-catch)
        // The menu must open whatever the state of the stored games.
    }
    return state;
}

Widget Today::line() const {
    Widgets parts{
        text(streak > 0 ? tr("Daily games · {}", blocks::streakText(streak)) : tr("Daily games"), style::note)
            .grow()};
    for (const std::string_view game : dailyGames) {
        const bool isDone = std::ranges::count(done, game) > 0;
        const auto drawMark = [isDone](Ui& ui, const Rect& rect) {
            if (isDone)
                ui.canvas.disc(rect.centre(), 6, ui.theme.good);
            else
                ui.canvas.ring(rect.centre(), 5, ui.theme.dim, 1.5);
        };
        parts.push_back(
            row({painted(drawMark, {12, 12}),
                 text(tr(capitalised(game)), style::note.in(isDone ? &Theme::text : &Theme::dim))},
                6));
    }
    return row(parts, 16).padded(4, 0);
}

std::unique_ptr<Screen> openDailyPage(Shell& shell, std::string_view mode) {
    return std::make_unique<DailyPage>(shell, mode);
}

} // namespace tumblegrid

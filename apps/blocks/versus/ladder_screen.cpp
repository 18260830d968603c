#include "apps/blocks/versus/ladder_screen.hpp"

#include "apps/blocks/history/replay_screen.hpp"
#include "apps/blocks/play/stores.hpp"
#include "apps/blocks/setup/block_options.hpp"
#include "apps/blocks/setup/ranked_setups.hpp"
#include "apps/blocks/view/medals.hpp"
#include "apps/options/common_options.hpp"
#include "apps/ui/widgets/option_row.hpp"
#include "apps/ui/widgets/page.hpp"
#include "libgrid/bot/levels.hpp"
#include "libgrid/bot/personas.hpp"
#include "libgrid/records/ladder.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace tumblegrid::blocks {
namespace {

std::string describeBot(const BotLevel& level, const BoardChoice& board) {
    const bool onTheGrid = !board.isPhysics();
    const auto previews = static_cast<std::int64_t>(level.limits.previews);
    const int mistakes = level.lapses + level.slips; // Per thousand pieces.
    const std::string sight = previews == 0 ? tr("sees only the piece in play")
                                            : trn("looks {} piece ahead", "looks {} pieces ahead", previews);
    const std::string flaw = tr(mistakes == 0    ? "never blunders"
                                : mistakes < 50  ? "rarely blunders"
                                : mistakes < 200 ? "sometimes blunders"
                                                 : "often blunders");
    const double pace = onTheGrid                           ? level.piecesPerSecond
                        : board.style == PhysicsStyle::Snap ? level.snapPace
                                                            : level.freePace;
    if (level.limits.spins && onTheGrid)
        return tr("Up to {} pieces a second. It {}, builds T-spins, and {}.", pace, sight, flaw);
    return level.holds ? tr("Up to {} pieces a second. It {}, uses Hold, and {}.", pace, sight, flaw)
                       : tr("Up to {} pieces a second. It {}, and {}.", pace, sight, flaw);
}

/// Returns the boards of this build, in the order of LadderLevel::boards.
std::vector<BoardChoice> ladderBoards() {
    std::vector<BoardChoice> boards(1);
    if (const std::vector<Choice> engines = EngineOptions::offered(true); !engines.empty())
        for (const PhysicsStyle style : {PhysicsStyle::Snap, PhysicsStyle::Free})
            boards.push_back(
                {.kind = BoardChoice::Kind::Physics, .style = style, .backend = engines.front().value});
    return boards;
}

class LadderScreen : public Screen {
public:
    explicit LadderScreen(Shell& shell) : Screen(shell), m_picked(shell.settings().menuChoices("ladder")) {
        constexpr std::array labels{"Grid", "Snap physics", "Free physics"};
        for (const BoardChoice& board : m_boards)
            m_boardRow.choices.push_back({nameOf(board), labels.at(m_boardRow.choices.size())});
        load();
    }

    void uncovered() override { load(); }
    std::string summary() const override { return menuSummary("ladder", {{"reached", reached()}}); }

    void draw(Ui& ui) override {
        Widgets steps;
        for (int level = 1; level <= botLevels; ++level)
            steps.push_back(step(level));
        // The board row spans the page, so that Up reaches it from every step.
        const Widget boards =
            m_boardRow.widget(shell(), m_boardRow.choices[boardIndex()].value,
                              [this](const std::string& to) { m_boardRow.setIn(m_picked, to); });
        const Widget about =
            column({textArea(
                        [this] {
                            const Persona& persona = personaOf(m_described);
                            const std::string title = tr("{}, level {}", persona.name, m_described);
                            return boardIndex() == 0 ? title + ". " + tr(persona.style) : title;
                        },
                        style::control.strong().in(&Theme::accent)),
                    textArea([this] { return describeBot(botLevel(m_described), m_boards[boardIndex()]); },
                             style::detail.in(&Theme::text))});
        ui.show(
            page({.title = tr("Ladder"),
                  .subtitle = reached() == 0
                                  ? tr("Ten bots, each stronger than the last. First to {} rounds wins",
                                       LadderLevel::firstTo)
                                  : tr("You have beaten level {} of {} on this board", reached(), botLevels),
                  .hints = {hint::chooseCard, hint::play, hint::back, hint::tabs},
                  .tabs = modeTabs(shell(), "versus", "Ladder")},
                 column({boards.focusedLast(), evenRow(steps).grow(), panel(about.padded(16, 14))}, 12)));
    }

private:
    std::size_t boardIndex() const {
        return std::ranges::find(m_boardRow.choices, m_boardRow.valueIn(m_picked), &Choice::value) -
               m_boardRow.choices.begin();
    }
    int reached() const { return levelReached(LadderLevel::boards.at(boardIndex()), m_history); }

    void load() {
        shell().attempt(
            [&] { m_history = shell().await([this] { return gameStoreOf(shell()).history(); }); });
        controls().focus(std::min(reached(), botLevels - 1));
    }

    void play(int level) {
        Settings& settings = shell().settings();
        settings.keepMenuChoices("ladder", m_picked);
        shell().attempt([&] {
            startMatch(shell(), ladderSetupOf(m_boards[boardIndex()], level, settings.current()),
                       replayViewer);
        });
    }

    /// One step of the staircase. Its control is the whole column, so that the arrows move along in order.
    Widget step(int level) {
        return painted([this, level](Ui& ui, const Rect& rect) {
            constexpr double lowest = 175;
            const bool highlighted = ui.controls.add(
                rect, {.label = tr("Level {}", level), .press = [this, level] { play(level); }});
            if (highlighted)
                m_described = level;
            const double rise = (level - 1.0) / (botLevels - 1);
            const Rect plate{{rect.min.x, std::lerp(rect.max.y - lowest, rect.min.y, rise)}, rect.max};
            drawPlate(ui.canvas, plate, highlighted);
            ui.show(faceOfStep(level, rise, highlighted), plate);
        });
    }

    Widget faceOfStep(int level, double rise, bool highlighted) const {
        const MatchCount count = matchesOn({level, LadderLevel::boards.at(boardIndex())}, m_history);
        const int played = count.won + count.lost;
        const int next = reached() + 1;
        const Rgba heat = rise < 0.5 ? theme().good.mixed(theme().second, 2 * rise)
                                     : theme().second.mixed(theme().bad, 2 * rise - 1);
        const Medal medal = level > 7 ? Medal::Gold : level > 3 ? Medal::Silver : Medal::Bronze;
        return column({progressBar(1, heat, 6).padded(12, 0),
                       text(std::to_string(level),
                            style::title.centred().in(level <= next || highlighted ? &Theme::text
                                                                                   : &Theme::dim)),
                       text(std::string(personaOf(level).name), style::detail.strong().centred()), filler(),
                       when(count.won > 0, medalIcon(medal)),
                       text(played > 0      ? tr("Won {} of {}", count.won, played)
                            : level == next ? tr("Next")
                                            : "",
                            style::small.centred())},
                      6)
            .padded(2, 10);
    }

    std::vector<BoardChoice> m_boards = ladderBoards();
    OptionRow m_boardRow{{&settingOf(&VersusOptions::left)}, "Board"}; ///< Its choices are m_boards.
    Options m_picked;
    std::vector<GameRecord> m_history;
    int m_described = 1;
};

} // namespace

std::unique_ptr<Screen> openLadder(Shell& shell) {
    return std::make_unique<LadderScreen>(shell);
}

} // namespace tumblegrid::blocks

#include "apps/blocks/versus/ladder_screen.hpp"

#include "apps/blocks/play/game_saver.hpp"
#include "apps/blocks/setup/applicable_options.hpp"
#include "apps/blocks/setup/block_options.hpp"
#include "apps/blocks/view/medals.hpp"
#include "apps/options/common_options.hpp"
#include "apps/ui/widgets/option_row.hpp"
#include "apps/ui/widgets/page_parts.hpp"
#include "libgrid/bot/levels.hpp"
#include "libgrid/records/ladder.hpp"
#include "libpuzzle/base/lines.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

namespace tumblegrid::blocks {
namespace {

std::string describeBot(const BotLevel& level, bool onTheGrid) {
    const std::size_t previews = level.limits.previews;
    const int mistakes = level.lapses + level.slips; // Per thousand pieces.
    const std::string sight = previews == 0 ? "sees only the piece in play"
                                            : fmt::format("looks {} ahead", counted(previews, "piece"));
    const char* skill = level.limits.spins && onTheGrid ? ", builds T-spins"
                        : level.holds                   ? ", uses Hold"
                                                        : "";
    const char* flaw = mistakes == 0    ? "never"
                       : mistakes < 50  ? "rarely"
                       : mistakes < 200 ? "sometimes"
                                        : "often";
    return fmt::format("About {} pieces a second. It {}{}, and {} blunders.",
                       onTheGrid ? level.piecesPerSecond : level.bodiesPerSecond, sight, skill, flaw);
}

/// The row's choices are in the order of LadderLevel::boards.
OptionRow ladderBoardRow() {
    OptionRow row{&settingOf(&VersusOptions::left), "Board", {{"grid", "Grid"}}};
    if (const std::vector<Choice> engines = EngineOptions::offered(true); !engines.empty())
        row.choices.insert(row.choices.end(), {{"physics:snap:" + engines.front().value, "Snap physics"},
                                               {"physics:free:" + engines.front().value, "Free physics"}});
    return row;
}

class LadderScreen : public Screen {
public:
    explicit LadderScreen(Shell& shell) : Screen(shell), m_picked(shell.settings().menuChoices("ladder")) {
        load();
    }

    void handle(const ui::Event& event) override {
        if (ui::meansBack(event))
            shell().pop();
    }

    void uncovered() override { load(); }
    std::string summary() const override { return menuSummary("ladder", {{"reached", reached()}}); }

    void draw(Ui& ui) override {
        Canvas& canvas = ui.canvas;
        constexpr double gap = 8;
        constexpr double footHeight = 78;
        const Rect page =
            drawPage(canvas, shell(), controls(), "Ladder",
                     reached() == 0
                         ? fmt::format("Ten bots, each stronger than the last. First to {} rounds wins",
                                       LadderLevel::firstTo)
                         : fmt::format("You have beaten level {} of {} on this board", reached(), botLevels),
                     {{{"←", "→", "↑", "↓"}, "Choose", {"pad-left", "pad-right"}},
                      {{"Enter"}, "Play", {"pad-a"}},
                      hint::back});
        const double pitch = (page.width() + gap) / botLevels;
        const Rect foot{{page.min.x, page.max.y - footHeight}, page.max};
        for (int level = 1; level <= botLevels; ++level) {
            const Rect column = Rect::at(page.min + Vec2{(level - 1) * pitch, 62},
                                         {pitch - gap, foot.min.y - page.min.y - 74});
            const bool highlighted =
                controls().add({.rect = column, .press = [this, level] { play(level); }});
            drawStep(canvas, column, level, highlighted);
            m_described = highlighted ? level : m_described;
        }
        // The board row spans the page, so that Up reaches it from every step.
        m_boardRow.show(canvas, controls(), Rect::at(page.min, {page.width(), 50}), board().value,
                        [this](const std::string& to) { m_boardRow.setIn(m_picked, to); });
        drawPanel(canvas, theme(), foot);
        canvas.text(fmt::format("Level {} bot", m_described), foot.min + Vec2{16, 24},
                    {.size = 18, .colour = theme().accent, .bold = true});
        canvas.text(describeBot(botLevel(m_described), kindOfBoard() == "grid"), foot.min + Vec2{16, 52},
                    {.size = 16, .colour = theme().text, .width = foot.width() - 32});
    }

private:
    const Choice& board() const { return m_boardRow.choiceFor(m_boardRow.valueIn(m_picked)); }
    std::string_view kindOfBoard() const {
        return LadderLevel::boards.at(&board() - m_boardRow.choices.data());
    }
    int reached() const { return levelReached(kindOfBoard(), m_history); }

    void load() {
        try {
            m_history = gameStoreOf(shell()).history();
        } catch (const std::runtime_error& error) {
            shell().warn(error.what());
        }
        controls().focus(std::min(reached(), botLevels - 1));
    }

    void play(int level) {
        Options options;
        options.set(&RulesChoice::ruleset, Ruleset::Modern);
        options.set(&VersusRules::firstTo, LadderLevel::firstTo);
        options.set(&VersusOptions::left, board().value);
        options.set(&VersusOptions::right, board().value);
        options.set(&VersusOptions::rightPlayer, fmt::format("bot:{}", level));
        shell().settings().keepMenuChoices("ladder", m_picked);
        shell().start("versus", options, ladderSettings(shell().settings().current()));
    }

    void drawStep(Canvas& canvas, const Rect& column, int level, bool highlighted) {
        constexpr double lowest = 150;
        const double fraction = (level - 1.0) / (botLevels - 1);
        const Rect step{{column.min.x, column.max.y - lowest - (column.height() - lowest) * fraction},
                        column.max};
        const MatchCount count = matchesOn({level, kindOfBoard()}, m_history);
        const Rgba heat = fraction < 0.5 ? theme().good.mixed(theme().second, 2 * fraction)
                                         : theme().second.mixed(theme().bad, 2 * fraction - 1);
        controls().plate(canvas, step, highlighted);
        canvas.fill(Rect::around({step.centre().x, step.min.y + 14}, {step.width() - 28, 6}), heat, 3);
        canvas.text(std::to_string(level), {step.centre().x, step.min.y + 48},
                    {.size = 38,
                     .colour = level <= reached() + 1 || highlighted ? theme().text : theme().dim,
                     .bold = true,
                     .align = Align::Centre});
        if (count.won > 0)
            drawMedal(canvas, theme(), {step.centre().x, step.max.y - 58}, 15,
                      level > 7   ? Medal::Gold
                      : level > 3 ? Medal::Silver
                                  : Medal::Bronze);
        const std::string remark = count.won + count.lost > 0
                                       ? fmt::format("Won {} of {}", count.won, count.won + count.lost)
                                   : level == reached() + 1 ? "Next"
                                                            : "";
        canvas.text(remark, {step.centre().x, step.max.y - 18},
                    {.size = 14, .colour = theme().dim, .align = Align::Centre, .width = step.width() - 4});
    }

    OptionRow m_boardRow = ladderBoardRow();
    Options m_picked;
    std::vector<GameRecord> m_history;
    int m_described = 1;
};

} // namespace

std::unique_ptr<Screen> openLadder(Shell& shell) {
    return std::make_unique<LadderScreen>(shell);
}

} // namespace tumblegrid::blocks

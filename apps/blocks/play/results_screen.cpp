#include "apps/blocks/play/game_dialogs.hpp"
#include "apps/blocks/play/share_daily.hpp"
#include "apps/blocks/view/results.hpp"
#include "libgrid/bot/levels.hpp"
#include "libgrid/records/ladder.hpp"
#include "libgrid/records/tower_stages.hpp"

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <utility>

namespace tumblegrid::blocks {
namespace {

/// The match that a win leads to.
struct NextMatch {
    std::string label;
    MatchSetup setup;
};

/// Returns the ladder's next level or the tower's next stage, if this one has been won.
std::optional<NextMatch> nextMatchAfter(MatchSetup setup, const MatchResult& result) {
    if (const std::optional<LadderLevel> beaten = ladderLevelOf(result.record.category)) {
        if (result.record.ending != "won" || beaten->level == botLevels)
            return std::nullopt;
        setup.sides[1 - setup.ownSide()].bot.level = beaten->level + 1;
        return NextMatch{tr("Next level"), std::move(setup)};
    }
    std::optional<BoardChoice::Stage>& stage = setup.sides.front().board.stage;
    const bool won = setup.traits().isSingle() && result.outcome.front().snapshot.ending == Ending::Goal;
    const TowerStage* towerStage = stage && won ? towerStageOf(*stage) : nullptr;
    if (towerStage == nullptr || towerStageAfter(*towerStage) == nullptr)
        return std::nullopt;
    stage = towerStageAfter(*towerStage)->stage;
    return NextMatch{tr("Next stage"), std::move(setup)};
}

class ResultsScreen final : public GameDialog {
public:
    ResultsScreen(Shell& shell, PlayScreen& game, MatchResult result, const ReplayViewer& viewer)
        : GameDialog(shell, game), m_result(std::move(result)), m_viewer(viewer),
          m_next(nextMatchAfter(setup(), m_result)) {}

    void handle(const ui::Event& event) override {
        if (ui::meansBack(event) && !(game().keysStillBusy() && ui::pressed(event)->onPad()))
            leaveGame();
        else if (m_result.firstTry && ui::pressed(event) == Key("s"))
            share();
        else if (!game().handleCommand(event))
            game().steer(event);
    }

    void update(double seconds) override { m_seconds += seconds; }
    double secondsUntilChange() const override { return arrival() < 1 ? 0 : never; }

private:
    double arrival() const {
        constexpr double slideSeconds = 0.4;
        return shell().reducedMotion() ? 1 : std::min(m_seconds / slideSeconds, 1.0);
    }

    Widget content() override {
        return resultsPage(setup(), m_result, game().live().view().side(0), arrival(), buttons());
    }

    /// The labels get shorter as the buttons get more.
    Widget buttons() {
        const bool undoes = setup().personPlays() && game().canUndo();
        const bool reviews = m_viewer.canReview(setup());
        const int count = 3 + (undoes || m_next || m_result.firstTry ? 1 : 0) + (reviews ? 1 : 0);
        const auto look = [&](bool primary = false) {
            const bool ready = !game().keysStillBusy();
            return ButtonStyle{.primary = primary && ready,
                               .focusable = ready,
                               .size = count > 3 ? ButtonSize::Small : ButtonSize::Normal};
        };
        const std::string again = setup().traits().hasRounds() ? game().session().rematchLabel()
                                                               : tr(count > 4 ? "Again" : "Play again");
        return evenRow(
                   {m_next ? button(
                                 m_next->label, [this] { game().restart(m_next->setup); }, look(true))
                           : Widget(),
                    button(
                        again, [this] { game().session().canRematch() ? game().restart() : leaveGame(); },
                        look(!m_next)),
                    when(m_result.firstTry.has_value(), button(
                                                            tr("Share (S)"), [this] { share(); }, look())),
                    when(undoes, button(
                                     tr("Undo"), [this] { game().undo(); }, look())),
                    button(
                        tr(count > 3 ? "Watch" : "Watch replay"), [this] { watch(false); }, look()),
                    when(reviews, button(
                                      tr("Review"), [this] { watch(true); }, look())),
                    button(
                        tr("Menu"), [this] { shell().home(); }, look())},
                   10)
            .minHeight(48);
    }

    void share() { shareDaily(shell(), *m_result.firstTry, m_result.streak); }

    void watch(bool reviews) {
        shell().push(m_viewer.open(shell(), game().match().replay(), reviews, game().session().stepAway()));
    }

    void leaveGame() {
        shell().closeDialogs();
        shell().pop();
    }

    MatchResult m_result;
    ReplayViewer m_viewer;
    std::optional<NextMatch> m_next;
    double m_seconds = 0;
};

} // namespace

std::unique_ptr<Screen> openResults(Shell& shell, PlayScreen& game, MatchResult result,
                                    const ReplayViewer& viewer) {
    return std::make_unique<ResultsScreen>(shell, game, std::move(result), viewer);
}

} // namespace tumblegrid::blocks

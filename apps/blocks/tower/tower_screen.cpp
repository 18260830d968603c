#include "apps/blocks/tower/tower_screen.hpp"

#include "apps/blocks/history/replay_screen.hpp"
#include "apps/blocks/play/stores.hpp"
#include "apps/blocks/setup/block_options.hpp"
#include "apps/blocks/setup/boards.hpp"
#include "apps/blocks/setup/players.hpp"
#include "apps/blocks/setup/ranked_setups.hpp"
#include "apps/blocks/view/medals.hpp"
#include "apps/blocks/view/titles.hpp"
#include "apps/blocks/view/tower_scenery.hpp"
#include "apps/ui/widgets/lists.hpp"
#include "apps/ui/widgets/page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

namespace tumblegrid::blocks {
namespace {

class TowerScreen : public Screen {
public:
    TowerScreen(Shell& shell, Options chosen) : Screen(shell), m_chosen(std::move(chosen)) {
        for (const TowerStage& towerStage : towerStages()) {
            BoardView view;
            makeBoard({.kind = BoardChoice::Kind::Physics, .stage = towerStage.stage},
                      Rules::of(Ruleset::Classic))
                ->describe(view);
            m_cards.push_back({&towerStage, std::move(view), {}});
        }
        load();
        const auto open = std::ranges::find(m_cards, Medal::None, &StageCard::medal);
        controls().focus(static_cast<int>(open - m_cards.begin()));
    }

    /// Focuses the stage last played, since "Next stage" may have moved on from the one that was chosen here.
    void uncovered() override {
        if (const TowerStage* latest = load())
            controls().focus(static_cast<int>(latest - towerStages().data()));
    }

    std::string summary() const override {
        return menuSummary("tower", {{"stages", m_cards.size()}, {"medals", countOf(Medal::Bronze)}});
    }

    void draw(Ui& ui) override {
        const StageCard* described = &m_cards.front();
        const Items items{.count = static_cast<int>(m_cards.size()),
                          .content = [this](int index, bool) { return faceOf(m_cards[index]); },
                          .label = [this](int index) { return tr(m_cards[index].towerStage->title); },
                          .press = [this](int index) { play(*m_cards[index].towerStage); },
                          .highlighted = [&](int index) { described = &m_cards[index]; }};
        const Widget grid =
            cardGrid(items, {.columns = 6, .gap = 10, .fillsHeight = true, .lastFillsRow = true});
        const Widget foot = deferred([&](const Rect&) { return descriptionOf(*described); });
        ui.show(page({.title = tr("Tower"),
                      .subtitle = tr("{} of {} stages won, {} with gold", countOf(Medal::Bronze),
                                     m_cards.size() - 1, countOf(Medal::Gold)),
                      .hints = {hint::chooseCard, hint::play, hint::back}},
                     column({grid.grow(1, 560), foot.minHeight(78)}, 10)));
    }

private:
    struct StageCard {
        const TowerStage* towerStage;
        BoardView start;
        std::optional<GameRecord> best;
        Medal medal = Medal::None;
    };

    std::size_t countOf(Medal least) const {
        return std::ranges::count_if(m_cards, [&](const StageCard& card) { return card.medal >= least; });
    }

    /// Loads each stage's best game. Returns the stage of the latest game, or null if it was not on one.
    const TowerStage* load() {
        std::vector<GameRecord> history;
        if (!shell().attempt(
                [&] { history = shell().await([this] { return gameStoreOf(shell()).history(); }); }))
            return nullptr;
        for (StageCard& card : m_cards) {
            card.best = bestOn(*card.towerStage, history,
                               m_chosen.over(shell().settings().current()).as<PowerOptions>().powers);
            card.medal = medalOn(*card.towerStage, history);
        }
        return history.empty() ? nullptr : towerStageOf(history.front().category);
    }

    void play(const TowerStage& towerStage) {
        shell().attempt([&] {
            MatchSetup setup = towerSetupOf(towerStage, m_chosen.over(shell().settings().current()));
            seatPlayers(setup, m_chosen);
            startMatch(shell(), setup, replayViewer);
        });
    }

    static Widget faceOf(const StageCard& card) {
        const auto drawStage = [&card](Ui& ui, const Rect& rect) {
            constexpr double cellsHigh = 11;
            const double cell = rect.height() / cellsHigh;
            const CellView cells{{rect.centre().x - card.start.width * cell / 2, rect.max.y - 4 * cell},
                                 cell};
            ui.canvas.clip(rect);
            drawTowerPlace(ui.canvas, cells, cells.toCells(rect), *card.start.tower, 0);
            ui.canvas.clip({});
            if (card.medal != Medal::None)
                drawMedal(ui.canvas, {rect.max.x - 21, rect.min.y + 20}, 15, card.medal);
        };
        const TowerStage& stage = *card.towerStage;
        const std::string title =
            stage.number > 0 ? fmt::format("{} {}", stage.number, tr(stage.title)) : tr(stage.title);
        const Widget words = column(
            {text(title, style::note.strong().in(&Theme::text)),
             row({text(tr(towerKindNames.labelOf(stage.kind)), style::small).grow(),
                  card.best ? text(resultOf(*card.best), style::small.in(&Theme::accent)).padded({}, {5, 0})
                            : Widget()})},
            1);
        return column({painted(drawStage).grow(), words.padded({5, 0}, {})}, 5).padded(6);
    }

    static Widget descriptionOf(const StageCard& card) {
        const TowerStage& stage = *card.towerStage;
        const Widget words = column({text(tr(stage.title), style::body.strong().in(&Theme::accent)),
                                     text(tr(stage.about), style::note.in(&Theme::text).wrapped(2))},
                                    4);
        const Widget medals = stage.marks ? medalRow(stage, card.medal).width(500) : Widget();
        return panel(row({words.padded(16, 8).grow(), medals}, 0));
    }

    Options m_chosen;
    std::vector<StageCard> m_cards;
};

} // namespace

std::unique_ptr<Screen> openTower(Shell& shell, Options chosen) {
    return std::make_unique<TowerScreen>(shell, std::move(chosen));
}

} // namespace tumblegrid::blocks

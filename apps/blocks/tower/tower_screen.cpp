#include "apps/blocks/tower/tower_screen.hpp"

#include "apps/blocks/history/replay_viewer.hpp"
#include "apps/blocks/play/stores.hpp"
#include "apps/blocks/setup/block_options.hpp"
#include "apps/blocks/setup/boards.hpp"
#include "apps/blocks/setup/ranked_setups.hpp"
#include "apps/blocks/view/medals.hpp"
#include "apps/blocks/view/titles.hpp"
#include "apps/blocks/view/tower_scenery.hpp"
#include "apps/ui/widgets/page_parts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <vector>

namespace tumblegrid::blocks {
namespace {

class TowerScreen : public Screen {
public:
    explicit TowerScreen(Shell& shell) : Screen(shell) {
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

    void handle(const ui::Event& event) override {
        if (ui::meansBack(event))
            shell().pop();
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
        Canvas& canvas = ui.canvas;
        constexpr int columns = 6;
        constexpr double gap = 10;
        constexpr double footHeight = 78;
        const Rect page = drawPage(canvas, shell(), controls(), "Tower",
                                   fmt::format("{} of {} stages won, {} with gold", countOf(Medal::Bronze),
                                               m_cards.size() - 1, countOf(Medal::Gold)),
                                   {{{"←", "→", "↑", "↓"}, "Choose", {"pad-left", "pad-right"}},
                                    {{"Enter"}, "Play", {"pad-a"}},
                                    hint::back});
        const int count = static_cast<int>(m_cards.size());
        const int rows = (count + columns - 1) / columns;
        const Vec2 pitch{(page.width() + gap) / columns,
                         std::min(190.0, (page.height() - footHeight) / rows)};
        const StageCard* described = &m_cards.front();
        for (int index = 0; index < count; ++index) {
            const int row = index / columns;
            Rect place =
                Rect::at(page.min + Vec2{index % columns * pitch.x, row * pitch.y}, pitch - Vec2{gap, gap});
            if (index == count - 1)
                place.max.x = page.max.x;
            const StageCard& card = m_cards[index];
            const bool highlighted =
                controls().add({.rect = place, .press = [this, &card] { play(*card.towerStage); }});
            drawCard(canvas, place, card, highlighted);
            described = highlighted ? &card : described;
        }
        drawFoot(canvas, Rect::at(page.min + Vec2{0, rows * pitch.y}, {page.width(), footHeight}),
                 *described);
    }

private:
    struct StageCard {
        const TowerStage* towerStage;
        BoardView start;
        std::optional<GameRecord> best;

        Medal medal() const { return best ? medalOf(*best) : Medal::None; }
    };

    std::size_t countOf(Medal least) const {
        return std::ranges::count_if(m_cards, [&](const StageCard& card) { return card.medal() >= least; });
    }

    /// Loads each stage's best game. Returns the stage of the latest game, or null if it was not on one.
    const TowerStage* load() {
        try {
            const std::vector<GameRecord> history = gameStoreOf(shell()).history();
            for (StageCard& card : m_cards)
                card.best = bestOn(*card.towerStage, history);
            return history.empty() ? nullptr : towerStageOf(history.front().category);
        } catch (const std::runtime_error& error) {
            shell().warn(error.what());
            return nullptr;
        }
    }

    void play(const TowerStage& towerStage) {
        shell().attempt([&] {
            startMatch(shell(), towerSetupOf(towerStage, shell().settings().current()), replayViewer);
        });
    }

    void drawCard(Canvas& canvas, const Rect& place, const StageCard& card, bool highlighted) {
        constexpr double labelHeight = 48;
        constexpr double cellsHigh = 11;
        controls().plate(canvas, place, highlighted);
        const Rect picture{place.min + Vec2{6, 6}, place.max - Vec2{6, labelHeight}};
        const double cell = picture.height() / cellsHigh;
        const CellView cells{{picture.centre().x - card.start.width * cell / 2, picture.max.y - 4 * cell},
                             cell};
        canvas.clip(picture);
        drawTowerPlace(canvas, cells, cells.toCells(picture), *card.start.tower, 0);
        canvas.clip({});
        if (card.medal() != Medal::None)
            drawMedal(canvas, theme(), {picture.max.x - 21, picture.min.y + 20}, 15, card.medal());

        const TowerStage& towerStage = *card.towerStage;
        const Vec2 pen{place.min.x + 11, picture.max.y + 15};
        canvas.text(towerStage.number > 0 ? fmt::format("{}  {}", towerStage.number, towerStage.title)
                                          : towerStage.title,
                    pen, {.size = 16, .colour = theme().text, .bold = true, .width = place.width() - 16});
        canvas.text(towerKindNames.labelOf(towerStage.kind), pen + Vec2{0, 19},
                    {.size = 14, .colour = theme().dim});
        if (card.best)
            canvas.text(resultOf(*card.best), {place.max.x - 11, pen.y + 19},
                        {.size = 14, .colour = theme().accent, .align = Align::Right});
    }

    void drawFoot(Canvas& canvas, const Rect& rect, const StageCard& card) const {
        constexpr double medalsWidth = 380;
        drawPanel(canvas, theme(), rect);
        canvas.text(card.towerStage->title, rect.min + Vec2{16, 18},
                    {.size = 17, .colour = theme().accent, .bold = true});
        canvas.text(
            card.towerStage->about, rect.min + Vec2{16, 41},
            {.size = 15, .colour = theme().text, .width = rect.width() - medalsWidth - 32, .lines = 2});
        if (card.towerStage->marks)
            drawMedals(canvas, theme(), {{rect.max.x - medalsWidth, rect.min.y}, rect.max}, *card.towerStage,
                       card.medal());
    }

    std::vector<StageCard> m_cards;
};

} // namespace

std::unique_ptr<Screen> openTower(Shell& shell) {
    return std::make_unique<TowerScreen>(shell);
}

} // namespace tumblegrid::blocks

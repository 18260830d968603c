#include "apps/blocks/practice/drill_screen.hpp"

#include "apps/blocks/play/exercise_screen.hpp"
#include "apps/blocks/play/stores.hpp"
#include "apps/blocks/setup/boards.hpp"
#include "apps/options/common_options.hpp"
#include "libgrid/practice/drill_checker.hpp"
#include "libgrid/practice/variations.hpp"
#include "libgrid/report/summary.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace tumblegrid::blocks {

namespace {

class DrillScreen final : public ExerciseScreen {
public:
    DrillScreen(Shell& shell, Drill drill)
        : ExerciseScreen(shell, shell.settings().current()), m_drill(std::move(drill)) {
        if (BoardChoice& board = m_drill.setup.sides.front().board; board.isPhysics())
            board.backend = EngineOptions{}.engine().name;
        m_dealt = m_drill;
        start(m_dealt, false);
    }

    std::string summary() const override {
        nlohmann::ordered_json json = matchJson(match().setup(), match().outcome());
        json["drill"] = m_drill.name;
        json["passed"] = judged() ? nlohmann::ordered_json(passed()) : nullptr;
        json["streak"] = m_streak;
        return json.dump();
    }

private:
    using Grade = DrillChecker::Grade;

    bool judged() const override { return m_checker.grade() != Grade::Open; }
    bool passed() const { return m_checker.grade() == Grade::Passed && !solving(); }
    /// The drill's place in allDrills(), which is the end for a fumen.
    auto listed() const { return std::ranges::find(allDrills(), m_drill.name, &Drill::name); }

    /// A deal that was not passed comes again. Leaving it, or watching its solution, ends the streak.
    void restart(bool solves) override {
        if (passed() && !solves)
            m_dealt = variationOf(m_drill, m_random, makeBoard);
        else if (!passed() && (solves || match().game().tally().pieces > 0))
            m_streak = 0;
        m_checker = DrillChecker(m_dealt.aim);
        start(m_dealt, solves);
    }

    void judge(const GameEvents& gameEvents) override {
        m_checker.watch(match().game(), gameEvents);
        if (!judged() || solving())
            return;
        shell().audio().play(passed() ? Sound::Victory : Sound::LifeLost);
        m_streak = passed() ? m_streak + 1 : 0;
        if (passed() && listed() != allDrills().end())
            shell().attemptSave(tr("The pass cannot be saved: "),
                                [&] { practiceStoreOf(shell()).pass(m_drill.name); });
    }

    std::string statusText() const {
        constexpr std::array verdicts{"",
                                      "Passed!",
                                      "That piece is off the shape.",
                                      "That took a press too many.",
                                      "Out of pieces.",
                                      "That T has to spin in."};
        if (solving())
            return judged() ? tr("Now you.") : tr("The solution");
        const Game& game = match().game();
        const int left = game.setup().maxPieces.value() - game.tally().pieces;
        const std::string status = judged() ? tr(verdicts.at(static_cast<std::size_t>(m_checker.grade())))
                                            : trn("{} piece left", "{} pieces left", left);
        return m_streak > (passed() ? 1 : 0) ? tr("{} · {} in a row", status, m_streak) : status;
    }

    Brief brief() const override {
        const bool isFumen = listed() == allDrills().end();
        Link next{tr("Next drill"), {}};
        if (allDrills().end() - listed() > 1)
            next.open = [this] { shell().replace(openDrill(shell(), listed()[1])); };
        return {.caption = m_dealt.mirrored ? tr("{} · mirrored", tr(m_drill.group)) : tr(m_drill.group),
                .title = tr(m_drill.title),
                .about = tr(m_drill.about),
                .status = statusText(),
                .succeeded = passed(),
                .repeats = passed() && (isFumen || m_streak > 1),
                .again = passed() && !m_drill.setup.hasPhysics() ? "New deal" : "Try again",
                .watch = "Solution",
                .next = next,
                .list = {tr(isFumen ? "Back" : "All drills"), [this] { shell().pop(); }}};
    }

    std::vector<Body> guide(const SideView& view) const override {
        if (m_dealt.aim.blueprint)
            return blueprintGuide(*m_dealt.aim.blueprint);
        std::vector<Body> cells = m_checker.shapeBuilt() ? std::vector<Body>{} : m_dealt.aim.shape;
        std::erase_if(cells, [&](const Body& cell) {
            return view.now.board.occupancy.filled(Cell::holding(cell.pose.position));
        });
        return cells;
    }

    /// The places of the bag in play, and of the next bag once only a held piece is left of this one.
    std::vector<Body> blueprintGuide(const Blueprint& blueprint) const {
        const Blueprint::Placed placed = m_checker.placed();
        const std::size_t bagSize = m_dealt.setup.game.shapes.size();
        const std::size_t end =
            std::min(blueprint.steps.size(), ((placed.count() + 1) / bagSize + 1) * bagSize);
        std::vector<Body> cells;
        for (std::size_t step = 0; step < end; ++step)
            for (const Cell cell : placed[step] ? std::vector<Cell>() : blueprint.cellsOf(step, placed))
                cells.push_back(Body::ofCell(cell, colourOf(blueprint.steps[step].letter)));
        return cells;
    }

    bool lastPieceMissed() const override {
        return judged() && m_checker.grade() != Grade::Passed && m_checker.grade() != Grade::OutOfPieces;
    }

    Drill m_drill;
    Drill m_dealt = m_drill; ///< The variation in play.
    DrillChecker m_checker{m_dealt.aim};
    Random m_random{RunOptions{}.seedOrRandom(), Stream::Pieces};
    int m_streak = 0;
};

} // namespace

std::unique_ptr<Screen> openDrill(Shell& shell, Drill drill) {
    return std::make_unique<DrillScreen>(shell, std::move(drill));
}

} // namespace tumblegrid::blocks

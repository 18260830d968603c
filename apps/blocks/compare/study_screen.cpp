#include "apps/blocks/compare/study_screen.hpp"

#include "apps/blocks/setup/boards.hpp"
#include "apps/blocks/view/scoreboard.hpp"
#include "apps/blocks/view/titles.hpp"
#include "apps/platform/system/process.hpp"
#include "apps/ui/widgets/chart.hpp"
#include "apps/ui/widgets/progress_screen.hpp"
#include "libgrid/report/measures.hpp"
#include "libgrid/report/study_conclusion.hpp"
#include "libgrid/report/study_report.hpp"

#include <nlohmann/json.hpp>

#include <atomic>
#include <cmath>
#include <stop_token>
#include <string>
#include <utility>

namespace tumblegrid::blocks {
namespace {

Widget tableRow(const Widget& title, const Widget& left, const Widget& right, const Widget& difference) {
    return row({title.grow(), left, right.minWidth(110), difference.minWidth(168)}, 0).padded(12, 0);
}

Widget tableHead(const MatchSetup& setup) {
    const auto headOf = [&](int side) {
        const BoardChoice& board = setup.sides[side].board;
        const Ink ink = sideInk(side);
        return column({text(board.isPhysics() ? tr(styleNames.labelOf(board.style)) : titleOf(board),
                            style::detail.strong().right().in(ink)),
                       when(comparesEngines(setup), text(engineOf(board), style::small.right().in(ink)))},
                      0)
            .bottom();
    };
    return tableRow(filler(), headOf(0), headOf(1),
                    text(tr("Right minus left,\nwith its 95% margin"), style::small.right().wrapped(2)));
}

/// A difference that chance could explain is dim.
Widget measureRow(const Study& study, const Measure& measure) {
    const PairedDifference found = compared(study, measure);
    const TextStyle number = style::detail.strong().right();
    return tableRow(
        text(tr(measure.label), style::detail.in(&Theme::text)),
        text(figureText(found.leftMean), number.in(sideInk(0))),
        text(figureText(found.rightMean), number.in(sideInk(1))),
        text(figureText(found.difference, true) + (found.margin ? " ± " + figureText(*found.margin) : ""),
             found.clear ? number.in(&Theme::text) : style::detail.right()));
}

Widget studyChart(Chart chart) {
    return lineChart(std::move(chart));
}

Chart chartByGame(const Study& study, const Measure& measure) {
    return {.title = tr(measure.label),
            .across = tr("game"),
            .series = {seriesOf(study, measure, 0), seriesOf(study, measure, 1)}};
}

/// A study's conclusion, its table, a chart of the focused measure game by game, and charts of the pile piece
/// by piece.
class StudyResultsScreen : public Screen {
public:
    StudyResultsScreen(Shell& shell, Study study)
        : Screen(shell), m_study(std::move(study)), m_conclusion(conclusionOf(m_study)) {}

    std::string summary() const override {
        auto json =
            nlohmann::ordered_json::parse(menuSummary("study-results", {{"games", m_study.pairs.size()}}));
        json["conclusion"] = m_conclusion;
        return json.dump();
    }

    void draw(Ui& ui) override {
        constexpr double gap = 14;
        const Measure* charted = &measure::inStudy.front();
        Widgets table{tableHead(m_study.setup)};
        for (const Measure& measure : measure::inStudy)
            table.push_back(card({.label = tr(measure.label)}, measureRow(m_study, measure).minHeight(28))
                                .whenHighlighted([&charted, each = &measure] { charted = each; }));
        const Widget byGame =
            deferred([&](const Rect&) { return studyChart(chartByGame(m_study, *charted)); });
        const Widget byPiece =
            evenRow({studyChart(chartByPiece(m_study, tr("Mean stack height"), &PieceTotals::stackHeight)),
                     studyChart(chartByPiece(m_study, tr("Mean gaps"), &PieceTotals::gaps)),
                     studyChart(chartByPiece(m_study, tr("Mean score"), &PieceTotals::score))},
                    gap);
        const Widget conclusion = panel(text(m_conclusion, style::lead.wrapped(3)).padded(16, 10));
        ui.show(page(
            {.title = tr("Study"), .subtitle = conditionsOf(m_study), .hints = {hint::choose, hint::back}},
            column({conclusion, row({column(table, 3).width(540), byGame.grow()}, gap), byPiece.grow()},
                   gap)));
    }

private:
    Study m_study;
    std::string m_conclusion;
};

/// A study that is cancelled still shows the pairs of games that it has finished.
class StudyScreen : public ProgressScreen<Study> {
public:
    StudyScreen(Shell& shell, MatchSetup setup, int games)
        : ProgressScreen(shell, [asked = std::move(setup),
                                 games](TaskState& state) { return run(asked, games, state); }),
          m_games(games) {}

    std::string summary() const override { return menuSummary("studying", {{"games", finished()}}); }
    bool loading() const override { return false; }

private:
    static Study run(const MatchSetup& setup, int games, TaskState& state) {
        std::atomic<bool> cancelled = false;
        const std::stop_callback onCancel(state.stopToken(), [&] { cancelled = true; });
        return runStudy(setup, makeBoard,
                        {.games = games,
                         .threads = processorCount(),
                         .progress = [&](int done, int) { state.report(1.0 * done / games); },
                         .cancelled = &cancelled});
    }

    std::size_t finished() const {
        return static_cast<std::size_t>(std::lround(task().fraction() * m_games));
    }
    std::string title() const override { return tr("{} of {} pairs of games played", finished(), m_games); }
    std::string cancelLabel() const override {
        return finished() > 0 ? tr("Stop, and read these") : tr("Cancel");
    }

    void finish(Study study) override {
        shell().pop();
        if (!study.pairs.empty())
            shell().push(std::make_unique<StudyResultsScreen>(shell(), std::move(study)));
    }

    int m_games;
};

} // namespace

std::unique_ptr<Screen> openStudy(Shell& shell, MatchSetup setup, int games) {
    return std::make_unique<StudyScreen>(shell, std::move(setup), games);
}

} // namespace tumblegrid::blocks

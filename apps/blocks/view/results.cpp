#include "apps/blocks/view/results.hpp"

#include "apps/blocks/view/facing_table.hpp"
#include "apps/blocks/view/match_view.hpp"
#include "apps/blocks/view/medals.hpp"
#include "apps/blocks/view/panels.hpp"
#include "apps/blocks/view/titles.hpp"
#include "apps/blocks/view/versus_results.hpp"
#include "apps/ui/widgets/chart.hpp"
#include "libgrid/board/tower_kinds.hpp"
#include "libgrid/report/versus_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>
#include <span>

namespace tumblegrid::blocks {
namespace {

constexpr double buttonHeight = 48;

template <class Count>
Chart chartByPiece(const Outcome& outcome, std::string title, Count PieceRecord::* count) {
    Chart chart{.title = std::move(title), .across = "piece"};
    for (const SideOutcome& side : outcome) {
        std::vector<double>& values = chart.series.emplace_back();
        for (const PieceRecord& piece : side.history)
            values.push_back(static_cast<double>(piece.*count));
    }
    return chart;
}

std::string recordText(const MatchResult& result) {
    if (result.isRecord())
        return result.formerBest ? "A new record! The old one was " + resultOf(*result.formerBest)
                                 : "Your first record here";
    if (result.record.player != "person" || result.record.category.goal == "practice")
        return "Bot, script and practice games set no record";
    return result.formerBest ? "Your record is " + resultOf(*result.formerBest) : "No record here yet";
}

/// Returns the result as text or, for a game that did not reach its goal, how far it got.
std::string headlineOf(const Snapshot& last, const GameRecord& record) {
    const std::optional<TowerView>& tower = last.board.tower;
    if (last.ending == Ending::Goal || (tower ? rulesOf(tower->kind).endless() : !record.category.timed()))
        return resultOf(record);
    if (!tower)
        return fmt::format("{} to go", last.rowsToGoal.value_or(0));
    const TowerKindRules& kind = rulesOf(tower->kind);
    return fmt::format("{} of {}", *tower.*kind.progress, kind.target(tower->quota, tower->finishLine));
}

Rect drawSingleResult(Canvas& canvas, const Theme& theme, const MatchSetup& setup, const MatchResult& result,
                      const Rect& card) {
    const Snapshot& last = result.outcome.front().snapshot;
    drawPanel(canvas, theme, card);
    const Rect box = card.grown(-24);
    const auto centred = [&](std::string_view text, double y, TextStyle style) {
        style.align = Align::Centre;
        style.width = box.width();
        canvas.text(text, {box.centre().x, box.min.y + y}, style);
    };
    const bool lost = last.ending == Ending::ToppedOut;
    constexpr std::array<std::string_view, 4> medalTitles{"", "Bronze medal!", "Silver medal!",
                                                          "Gold medal!"};
    const Medal medal = medalOf(result.record);
    centred(medal == Medal::None ? titleOf(last, setup.game.goal)
                                 : medalTitles.at(static_cast<std::size_t>(medal)),
            16, {.size = 30, .colour = lost ? theme.bad : theme.good, .bold = true});
    centred(titleOf(result.record.category), 50, {.size = 17, .colour = theme.dim});
    centred(headlineOf(last, result.record), 106, {.size = 60, .colour = theme.text, .bold = true});
    centred(recordText(result), 158,
            {.colour = result.isRecord() ? theme.second : theme.dim, .bold = result.isRecord()});

    std::vector<Figure> figures = figuresOf(measure::onResults, {last, setup.game.goal});
    if (const GameFacts game{last, setup.game.goal}; measure::faults.applies(game))
        figures.push_back(measure::faults.figure(game));
    Rect row = Rect::at(box.min + Vec2{0, 190}, {box.width(), 56});
    if (const TowerStage* towerStage = towerStageOf(result.record.category);
        towerStage != nullptr && towerStage->marks) {
        drawMedals(canvas, theme, row.moved({0, -4}), *towerStage, medal);
        row = row.moved({0, row.height() + 4});
    }
    for (const auto part : {std::span(figures).first(3), std::span(figures).subspan(3)}) {
        drawFigureStrip(canvas, theme, row, part);
        row = row.moved({0, row.height()});
    }
    if (const std::vector<Figure> splits = splitFigures(result.rowTicks); !splits.empty()) {
        drawFigureStrip(canvas, theme, row, splits);
        row = row.moved({0, row.height()});
    }
    drawChart(canvas, theme, {row.min + Vec2{0, 12}, box.max - Vec2{0, buttonHeight + 20}},
              chartByPiece(result.outcome, last.board.tower ? "Height" : "Stack height",
                           &PieceRecord::stackHeight));
    return {{box.min.x, box.max.y - buttonHeight}, box.max};
}

/// Draws the well as it slides from the middle to the left, and returns the rectangle of the results card
/// beside it.
Rect drawWellAside(Canvas& canvas, SideView& view, double arrival) {
    constexpr Vec2 cardSize{480, 620};
    constexpr double gap = 40;
    const Rect area = canvas.area().grown(-20);
    const Rect room{area.min, area.max - Vec2{cardSize.x + gap, 0}};
    const double wellWidth = view.extent().width() * fitCells(canvas, view.extent(), room).cell;
    const double left = 1 - arrival;
    const double toGo = left * left * left;
    const bool outdoors = view.now.board.traits.staged; // A stage fills the window, and moves its own camera.
    view.draw(canvas, outdoors ? canvas.area() : room.moved({toGo * (cardSize.x + gap) / 2, 0}), 1, false);
    const double cardLeft = outdoors
                                ? std::max(area.centre().x, area.min.x + area.width() * 0.76 - cardSize.x / 2)
                                : room.centre().x + wellWidth / 2 + gap;
    return Rect::at({std::lerp(cardLeft, canvas.area().max.x, toGo), area.centre().y - cardSize.y / 2},
                    cardSize);
}

std::vector<Figure> racedFigures(const Snapshot& last, Goal goal) {
    std::vector<Figure> rows = figuresOf(measure::onResults, {last, goal});
    rows.insert(rows.begin(), {"End", std::string(titleOf(last, goal))});
    std::ranges::move(figuresOf(measure::alsoOnComparisonResults, {last, goal}), std::back_inserter(rows));
    return rows;
}

/// One set of keys on both boards is no race, and has no winner.
void drawPairHeading(Canvas& canvas, const Theme& theme, Vec2 centre, const MatchSetup& setup,
                     const Outcome& outcome) {
    const auto parting = firstDivergentPiece(outcome[0].history, outcome[1].history);
    const std::string parted =
        parting ? fmt::format("They parted at piece {}", *parting) : "They never parted";
    TextStyle style{.size = 24, .colour = theme.text, .bold = true, .align = Align::Centre};
    if (setup.inLockstep()) {
        canvas.text(parted, centre, style);
        return;
    }
    const std::optional<int> winner = winnerOf(setup.game, outcome[0].snapshot, outcome[1].snapshot);
    style.colour = winner ? sideColour(theme, *winner) : theme.text;
    canvas.text(winner ? victoryOf(setup, *winner) : "A draw", centre - Vec2{0, 11}, style);
    canvas.text(parted, centre + Vec2{0, 14}, {.size = 14, .colour = theme.dim, .align = Align::Centre});
}

Rect drawPairResult(Canvas& canvas, const Theme& theme, const MatchSetup& setup, const Outcome& outcome) {
    constexpr double tableWidth = 340;
    constexpr double gap = 16;
    const Rect area = canvas.area();

    const Rect page = Rect::around(
        area.centre(), {std::min(area.width() - 48, 1160.0), std::min(area.height() - 32, 860.0)});
    const Rect upper{page.min + Vec2{0, 48}, {page.max.x, page.min.y + page.height() * 0.6}};

    drawPairHeading(canvas, theme, {page.centre().x, page.min.y + 22}, setup, outcome);
    drawFacingTable(canvas, theme, Rect::around(upper.centre(), {tableWidth, upper.height()}),
                    {racedFigures(outcome[0].snapshot, setup.game.goal),
                     racedFigures(outcome[1].snapshot, setup.game.goal)});
    const double wellWidth = (page.width() - tableWidth) / 2 - gap;
    for (const int side : {0, 1}) {
        const Rect place = Rect::at({side == 0 ? page.min.x : page.max.x - wellWidth, upper.min.y},
                                    {wellWidth, upper.height()});
        const BoardChoice& board = setup.sides[side].board;
        canvas.text(titleOf(board) + (board.isPhysics() ? " · " + engineOf(board) : ""),
                    {place.centre().x, page.min.y + 22},
                    {.size = 20, .colour = sideColour(theme, side), .bold = true, .align = Align::Centre});
        const BoardView& view = outcome[side].snapshot.board;
        const Rect extent = extentOf(view, setup.game.rules);
        drawWell(canvas, fitCells(canvas, extent, place), extent,
                 {.now = view, .before = view, .ghost = false});
    }

    const double chartWidth = (page.width() - 2 * gap) / 3;
    Rect place{{page.min.x, upper.max.y + gap}, {page.min.x + chartWidth, page.max.y - buttonHeight - gap}};
    for (const Chart& chart : {chartByPiece(outcome, "Stack height", &PieceRecord::stackHeight),
                               chartByPiece(outcome, "Gaps", &PieceRecord::gaps),
                               chartByPiece(outcome, "Score", &PieceRecord::score)}) {
        drawChart(canvas, theme, place, chart);
        place = place.moved({chartWidth + gap, 0});
    }
    return Rect::around({page.centre().x, page.max.y - buttonHeight / 2}, {600, buttonHeight});
}

} // namespace

Rect drawResults(Canvas& canvas, const Theme& theme, const MatchSetup& setup, const MatchResult& result,
                 SideView& firstSide, double arrival) {
    if (setup.game.versus)
        return drawVersusResults(canvas, theme, setup, result);
    if (result.outcome.size() > 1)
        return drawPairResult(canvas, theme, setup, result.outcome);
    return drawSingleResult(canvas, theme, setup, result, drawWellAside(canvas, firstSide, arrival));
}

} // namespace tumblegrid::blocks

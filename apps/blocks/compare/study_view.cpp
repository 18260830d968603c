#include "apps/blocks/compare/study_view.hpp"

#include "apps/blocks/view/match_view.hpp"
#include "apps/blocks/view/titles.hpp"
#include "apps/ui/widgets/chart.hpp"
#include "libgrid/report/study_report.hpp"
#include "libpuzzle/base/translate.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <string>
#include <utility>

namespace tumblegrid::blocks {
namespace {

/// The right edge of each column, as a distance from the row's right edge: left board, right board and
/// difference.
constexpr std::array studyColumns{290.0, 180.0, 12.0};

void drawStudyHeads(Canvas& canvas, const Theme& theme, const Rect& row, const MatchSetup& setup) {
    for (const int side : {0, 1}) {
        const BoardChoice& board = setup.sides[side].board;
        const Vec2 pen{row.max.x - studyColumns[side], row.min.y + 8};
        canvas.text(board.isPhysics() ? styleNames.labelOf(board.style) : titleOf(board),
                    pen - Vec2{0, board.isPhysics() ? 0.0 : -16},
                    {.size = 16, .colour = sideColour(theme, side), .bold = true, .align = Align::Right});
        canvas.text(engineOf(board), pen + Vec2{0, 17},
                    {.size = 14, .colour = sideColour(theme, side), .align = Align::Right});
    }
    const TextStyle small{.size = 14, .colour = theme.dim, .align = Align::Right};
    canvas.text("Right minus left,", {row.max.x - studyColumns[2], row.min.y + 8}, small);
    canvas.text("with its 95% margin", {row.max.x - studyColumns[2], row.min.y + 25}, small);
}

/// A difference that chance could explain is dim.
void drawMeasure(Canvas& canvas, const Theme& theme, const Rect& row, const Study& study,
                 const Measure& measure) {
    const PairedDifference found = compared(study, measure);
    const bool clear = found.margin && std::abs(found.difference) > *found.margin;
    const auto write = [&](int column, const std::string& text, Rgba colour, bool bold) {
        canvas.text(text, {row.max.x - studyColumns[column], row.centre().y},
                    {.size = 16, .colour = colour, .bold = bold, .align = Align::Right});
    };
    canvas.text(tr(measure.label), {row.min.x + 12, row.centre().y}, {.size = 16, .colour = theme.text});
    write(0, figureText(found.leftMean), sideColour(theme, 0), true);
    write(1, figureText(found.rightMean), sideColour(theme, 1), true);
    write(2, figureText(found.difference, true) + (found.margin ? " ± " + figureText(*found.margin) : ""),
          clear ? theme.text : theme.dim, clear);
}

} // namespace

void drawStudy(Canvas& canvas, const Theme& theme, ControlSet& controls, const Rect& page,
               const Study& study) {
    constexpr double tableWidth = 540;
    constexpr double headHeight = 40;
    constexpr double pitch = 37;
    constexpr double gap = 14;
    Rect row = Rect::at(page.min, {tableWidth, pitch - 4});
    drawStudyHeads(canvas, theme, row, study.setup);
    row = row.moved({0, headHeight});
    const Measure* charted = &measure::inStudy.front();
    for (const Measure& measure : measure::inStudy) {
        const bool highlighted = controls.add({.rect = row});
        controls.plate(canvas, row, highlighted, 8);
        drawMeasure(canvas, theme, row, study, measure);
        charted = highlighted ? &measure : charted;
        row = row.moved({0, pitch});
    }
    drawChart(canvas, theme, {{row.max.x + gap, page.min.y}, {page.max.x, row.min.y - 4}},
              {.title = tr(charted->label),
               .across = tr("game"),
               .series = {seriesOf(study, *charted, 0), seriesOf(study, *charted, 1)}});

    Rect place{{page.min.x, row.min.y - 4 + gap}, {page.min.x + (page.width() - 2 * gap) / 3, page.max.y}};
    for (const Chart& chart : {chartByPiece(study, "Mean stack height", &PieceTotals::stackHeight),
                               chartByPiece(study, "Mean gaps", &PieceTotals::gaps),
                               chartByPiece(study, "Mean score", &PieceTotals::score)}) {
        drawChart(canvas, theme, place, chart);
        place = place.moved({place.width() + gap, 0});
    }
}

} // namespace tumblegrid::blocks

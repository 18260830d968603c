// How MatchView lays out a match of versus.

#include "apps/blocks/view/banners.hpp"
#include "apps/blocks/view/match_view.hpp"
#include "apps/blocks/view/scoreboard.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

namespace tumblegrid::blocks {
namespace {

constexpr double sideColumn = 80;
constexpr double columnGap = 10;

} // namespace

void MatchView::drawVersus(Canvas& canvas, const Theme& theme, const Rect& rect, const Extras& extras) {
    constexpr double headHeight = 66;
    constexpr double trackWidth = 36;
    const Snapshot& left = m_sides[0].now;
    const Snapshot& right = m_sides[1].now;
    const bool race = left.board.tower && right.board.tower;
    const double footer = extras.keys.empty() ? 12 : 42;
    const double keysHeight = extras.ownKeys[0].empty() ? 0 : keyRowsHeight;
    const Rect page = Rect::around(
        rect.centre(), {std::min(rect.width() - 24, race || left.board.width > 12 ? 1500.0 : 1160.0),
                        std::min(rect.height(), 900.0)});
    const double middle = page.centre().x;
    const double apart = race ? trackWidth / 2 + columnGap : 4;
    const Rect body{page.min + Vec2{0, headHeight}, page.max - Vec2{0, footer + keysHeight}};
    const Theme keysInk = fadedInk(theme, extras.keysOpacity);

    for (const int index : {0, 1}) {
        const Rect half = index == 0 ? Rect{body.min, {middle - apart, body.max.y}}
                                     : Rect{{middle + apart, body.min.y}, body.max};
        if (race)
            drawRacer(canvas, theme, half, index, extras);
        else
            drawFighter(canvas, theme, half, index, extras);
        const SideView& view = m_sides[index];
        const Vec2 centre = view.walls().centre();
        if (view.now.ending && !race) // Garbage may have pushed the pile far over the top.
            canvas.fill({{half.min.x, rect.min.y}, {half.max.x, half.min.y}}, theme.background);
        drawNameplate(canvas, theme, {half.centre().x, page.min.y + 34}, half.width() - scoreboardWidth,
                      m_setup, index);
        drawKeyRows(canvas, keysInk, {half.min.x, half.max.y + 6}, half.width(), extras.ownKeys[index]);
        view.drawCallouts(canvas, theme, {centre.x, view.walls().min.y + view.walls().height() / 6},
                          Align::Centre, extras.fraction);
        if (view.now.ending)
            drawEnding(canvas, theme, view, m_setup);
        else if (view.now.breakTicks > 0)
            drawCountdown(canvas, theme, centre, std::min(beatOfBreak(view.now), countdownBeats));
    }
    drawScoreboard(canvas, theme, {middle, page.min.y + 34}, m_setup, left, right);
    drawKeyHints(canvas, keysInk, {{rect.min.x, page.max.y - footer + 4}, {rect.max.x, page.max.y}},
                 extras.keys);
    if (race)
        drawRaceTrack(canvas, theme, Rect::around(body.centre(), {trackWidth, body.height()}),
                      *left.board.tower, *right.board.tower);
    m_attackEffects.drawProjectiles(canvas, theme, m_sides);
    if (left.ending && right.ending)
        drawVerdict(canvas, theme, body.centre() - Vec2{0, 130}, m_setup, left, right);
}

void MatchView::drawFighter(Canvas& canvas, const Theme& theme, const Rect& rect, int index,
                            const Extras& extras) {
    SideView& view = m_sides[index];
    // Both wells get the same size of cell, so that a line is as high on one meter as on the other.
    const Vec2 widest{std::max(m_sides[0].extent().width(), m_sides[1].extent().width()),
                      view.extent().height()};
    const double cell =
        fitCells(canvas, {{}, widest}, {{}, rect.size() - Vec2{2 * (sideColumn + columnGap), 0}}).cell;
    const Rect frame = Rect::around(rect.centre(), view.extent().size() * cell);
    view.draw(canvas, theme, frame, extras.fraction, extras.ghost);

    // Beside a squat well the columns keep their length.
    const double least = m_setup.game.rules.hold ? 450 : 340;
    const double top = std::min(view.walls().min.y, rect.centre().y - least / 2);
    Rect left{{frame.min.x - columnGap - sideColumn, top},
              {frame.min.x - columnGap, std::max(frame.max.y, top + least)}};
    Rect right = left.moved({frame.width() + 2 * columnGap + sideColumn, 0});
    view.holdPanel = drawHoldPanel(canvas, theme, left, m_setup.game, view.now);
    drawNextPanel(canvas, theme, right, m_setup.game, view.now);
    m_attackEffects.drawAttackLabel(canvas, theme, index, {left.max.x, left.min.y + 36});
    const Tally& tally = view.now.tally;
    drawFigures(canvas, theme, left,
                {{"Total sent", formatCount(tally.sent)},
                 {"Atk/min", fmt::format("{:.1f}", tally.attackPerMinute())},
                 {"Pieces/s", fmt::format("{:.2f}", tally.piecesPerSecond())}},
                {}, *extras.history[index], view.now.board);
}

/// A tower needs the width, so its panels share one column, on the outer side.
void MatchView::drawRacer(Canvas& canvas, const Theme& theme, const Rect& rect, int index,
                          const Extras& extras) {
    SideView& view = m_sides[index];
    Rect column = Rect::at({index == 0 ? rect.min.x : rect.max.x - sideColumn, rect.min.y},
                           {sideColumn, rect.height()});
    const Vec2 taken{sideColumn + columnGap, 0};
    view.draw(canvas, theme, index == 0 ? Rect{rect.min + taken, rect.max} : Rect{rect.min, rect.max - taken},
              extras.fraction, extras.ghost);
    view.holdPanel = drawHoldPanel(canvas, theme, column, m_setup.game, view.now);
    drawNextPanel(canvas, theme, column, m_setup.game, view.now);
    const TowerView& tower = *view.now.board.tower;
    drawFigures(canvas, theme, column,
                {{"Lives", formatCount(tower.lives)},
                 {"Height", formatCount(TowerView::wholeCells(tower.top)),
                  fmt::format("/{}", TowerView::wholeCells(tower.finishLine))}},
                {}, *extras.history[index], view.now.board);
}

} // namespace tumblegrid::blocks

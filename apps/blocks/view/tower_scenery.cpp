#include "apps/blocks/view/tower_scenery.hpp"

#include "apps/blocks/view/tower_sky.hpp"
#include "libgrid/board/tower_kinds.hpp"
#include "libpuzzle/base/translate.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

namespace tumblegrid::blocks {
namespace {

constexpr double markReach = 9; // cells to either side of the middle
constexpr Rgba stoneGrey = Rgba::hex(0x777c8a);

Polygon onCanvas(const CellView& cells, Polygon part) {
    for (Vec2& corner : part)
        corner = cells.toCanvas(corner);
    return part;
}

void fillInCells(Canvas& canvas, const CellView& cells, const Polygon& part, Rgba colour) {
    if (part.size() >= 3)
        canvas.fill(onCanvas(cells, part), colour);
}

/// Rock in slanting beds that darken with depth, under a crust of the body's colour.
void drawGround(Canvas& canvas, const CellView& cells, const Body& body, Sky sky) {
    constexpr double bed = 0.9;
    constexpr int maxBeds = 16;
    const Rgba own = canvas.theme().pieces[std::min(body.colour, garbageColour)];
    const bool icy = sky == Sky::Glacier;
    const Rgba rock = own.mixed(Rgba::hex(sky == Sky::Meadow ? 0x8a5c40 : 0x6a6478), icy ? 0.35 : 0.85);
    const Rgba crust = own.mixed(white, icy ? 0.75 : 0.1);
    for (const Tile& tile : *body.form) {
        const auto paint = [&](const Polygon& part, Rgba colour) {
            fillInCells(canvas, cells, transformed(part, body.pose), colour);
        };
        const Rect box = bounds(tile.outline);
        paint(tile.outline, rock);
        for (int index = 1; index <= maxBeds && index * bed < box.height(); ++index) {
            const Vec2 up{index % 3 == 0 ? -0.1 : 0.05 * (index % 3), 1};
            const double from = dot(up, {box.centre().x, box.max.y - index * bed});
            const Polygon below = clipped(tile.outline, up, from);
            const bool last = index == maxBeds;
            paint(last || below.empty() ? below : clipped(below, -up, 2 * bed - from),
                  rock.mixed(black, 0.04 * index + (index % 2 == 1 ? 0.1 : 0)));
        }
        paint(
            clipped(tile.outline, {-1, 0.05}, 0.05 * box.max.y - box.max.x + std::min(1.5, box.width() / 4)),
            black.faded(0.16));
        for (std::size_t corner = 0; corner < tile.outline.size(); ++corner) {
            const Vec2 from = tile.outline[corner];
            const Vec2 side = tile.outline[(corner + 1) % tile.outline.size()] - from;
            if (-side.x <= 0.7 * length(side))
                continue;
            const Vec2 inwards = Vec2{-side.y, side.x} / length(side);
            paint(clipped(tile.outline, inwards, dot(inwards, from) + 0.46), black.faded(0.25));
            paint(clipped(tile.outline, inwards, dot(inwards, from) + 0.34), crust);
            paint(clipped(tile.outline, inwards, dot(inwards, from) + 0.09), crust.mixed(white, 0.35));
        }
        canvas.path(onCanvas(cells, transformed(tile.outline, body.pose)), black.faded(0.45), 1.5, true);
    }
}

/// Draws text on a plate, since the sky behind it may be of any colour. `at` is the plate's centre.
void drawTag(Canvas& canvas, const std::string& text, Vec2 at, Rgba colour) {
    const TextStyle letters = style::note.strong().centred().in(colour);
    canvas.fill(Rect::around(at, {canvas.measure(text, letters).x + 22, 26}), canvas.theme().well.faded(0.75),
                13);
    canvas.text(text, at, letters);
}

void drawHeights(Canvas& canvas, const CellView& cells, const Rect& extent, double left) {
    const int every = cells.cell > 12 ? 5 : cells.cell > 4 ? 10 : 50;
    const int step = every == 5 ? 1 : every;
    const int first = static_cast<int>(std::clamp<double>(extent.min.y, 0, 2 * TowerView::tallest));
    for (int y = first / step * step; y < std::min(extent.max.y, first + 2.0 * TowerView::tallest);
         y += step) {
        const Vec2 at = cells.toCanvas(Vec2{left, 1.0 * y});
        canvas.fill(Rect::at(at, {y % every == 0 ? 14.0 : 6.0, 1.5}), canvas.theme().text.faded(0.45));
        if (y % every == 0 && y > 0)
            canvas.text(std::to_string(y), at + Vec2{19, 0}, style::small.in(canvas.theme().text).faded(0.8));
    }
}

void drawFinish(Canvas& canvas, const CellView& cells, const Rect& span, double held) {
    constexpr double check = 0.3;
    const int count = static_cast<int>(span.width() / check);
    canvas.fill(cells.toCanvas(Rect::at(span.min, {count * check, 2 * check})), black.faded(0.55));
    for (int index = 0; index < count; ++index)
        canvas.fill(
            cells.toCanvas(Rect::at(span.min + Vec2{index * check, (index % 2) * check}, {check, check})),
            index < held * count ? canvas.theme().good : white.faded(0.92));
}

void drawBeam(Canvas& canvas, const CellView& cells, const Rect& span, Rgba colour) {
    const Rect line = cells.toCanvas(span);
    canvas.gradient({line.min - Vec2{0, 1.6 * cells.cell}, line.max}, colour.faded(0), colour.faded(0.4));
    canvas.line(line.min, line.max, colour, 4);
    canvas.line(line.min, line.max, colour.mixed(white, 0.7), 1.5);
    for (const Vec2 end : {line.min, line.max})
        canvas.disc(end, 0.2 * cells.cell, colour);
}

/// Draws a windsock that points downwind, and rises as the wind grows.
void drawWindSock(Canvas& canvas, Vec2 top, double wind) {
    const Theme& theme = canvas.theme();
    constexpr int stripes = 5;
    const double lift = std::clamp(wind / 1.6, -1.0, 1.0) * quarterTurn;
    const Vec2 along{std::sin(lift), std::cos(lift)};
    const Vec2 across{-along.y, along.x};
    canvas.line(top, top + Vec2{0, 46}, theme.text.faded(0.7), 2);
    for (int stripe = 0; stripe < stripes; ++stripe) {
        const Vec2 from = top + along * (2.0 + 8 * stripe);
        const Vec2 to = from + along * 8;
        const double half = 8.0 - stripe;
        canvas.fill(std::array{from + across * half, to + across * (half - 1), to - across * (half - 1),
                               from - across * half},
                    stripe % 2 == 0 ? theme.pieces[3] : white);
    }
    drawTag(canvas, tr("Wind"), top + Vec2{0, 58}, theme.text);
}

} // namespace

void drawTowerPlace(Canvas& canvas, const CellView& cells, const Rect& extent, const TowerView& tower,
                    double seconds) {
    constexpr double foot = -4;
    drawSky(canvas, cells.toCanvas(extent),
            {tower.sky, std::max(0.0, extent.min.y - foot), seconds, tower.wind});
    for (const Body& body : tower.scenery)
        drawGround(canvas, cells, body, tower.sky);
}

void drawTowerMarks(Canvas& canvas, const CellView& cells, const Rect& extent, const BoardView& view) {
    const Theme& theme = canvas.theme();
    const TowerView& tower = *view.tower;
    const double middle = view.width / 2.0;
    const double reach = std::min(std::max(markReach, 120 / cells.cell), extent.width() / 2 - 0.3);
    drawHeights(canvas, cells, extent, middle - reach);

    const Vec2 corner = cells.toCanvas(Vec2{middle + reach, extent.max.y}) + Vec2{-52, 26};
    if (tower.wind != 0)
        drawWindSock(canvas, corner + Vec2{0, 44}, tower.wind);
    if (!rulesOf(tower.kind).hasLine)
        return;
    const bool race = rulesOf(tower.kind).timed();
    if (tower.finishLine > extent.max.y - 1) {
        const int left = TowerView::wholeCells(tower.finishLine) - TowerView::wholeCells(tower.top);
        if (tower.lives > 0)
            drawTag(canvas, tr("↑ {} to go", left), corner, theme.text);
        return;
    }
    const Rect span{{middle - reach + 42 / cells.cell, tower.finishLine}, {middle + reach, tower.finishLine}};
    if (race)
        drawFinish(canvas, cells, span, tower.held);
    else
        drawBeam(canvas, cells, span, tower.fitted >= tower.quota ? theme.good : theme.bad);
    drawTag(canvas, race ? tr("Finish") : tr("Stay under"), {corner.x, cells.toCanvas(span).min.y + 20},
            theme.text);
}

void drawTowerFront(Canvas& canvas, const CellView& cells, const Rect& extent, const BoardView& view) {
    const Theme& theme = canvas.theme();
    const TowerView& tower = *view.tower;
    for (const Body& body : view.pile)
        if (extent.grown(Shape::maxSide).contains(body.pose.position) &&
            std::ranges::binary_search(tower.set, body.id))
            for (const Polygon& part : body.parts())
                fillInCells(canvas, cells, part, stoneGrey.faded(0.6));
    if (tower.held <= 0 || tower.held >= 1)
        return;
    constexpr int beats = 3;
    constexpr int arcSteps = 48;
    const bool fails = tower.kind == TowerKind::Fit && tower.fitted < tower.quota;
    const Vec2 centre = cells.toCanvas(Vec2{view.width / 2.0, std::min(tower.top + 4.5, extent.max.y - 2.5)});
    canvas.disc(centre, 40, theme.well.faded(0.75));
    Polygon arc;
    for (int step = 0; step <= arcSteps; ++step)
        arc.push_back(centre + Rotation::of(4 * quarterTurn * tower.held * step / arcSteps)({0, -40}));
    canvas.path(arc, fails ? theme.bad : theme.good, 5);
    canvas.text(std::to_string(beats - static_cast<int>(tower.held * beats)), centre,
                style::display.sized(44).centred());
    drawTag(canvas, tower.kind == TowerKind::Fit ? tr("Over the line") : tr("Hold it!"), centre + Vec2{0, 62},
            fails ? theme.bad : theme.good);
}

} // namespace tumblegrid::blocks

#include "apps/blocks/view/well.hpp"

#include "apps/blocks/view/power_marks.hpp"
#include "apps/blocks/view/row_gauge.hpp"
#include "apps/blocks/view/top_out_warning.hpp"
#include "apps/blocks/view/tower_camera.hpp"
#include "apps/blocks/view/tower_scenery.hpp"
#include "libgrid/board/joined_cells.hpp"
#include "libgrid/board/pile_cells.hpp"
#include "libgrid/board/tipping.hpp"

#include <algorithm>
#include <array>

namespace tumblegrid::blocks {
namespace {

constexpr double wallWidth = 0.14;

/// Interpolates a body's pose. A body that has jumped, as in a hard drop or an undo, is not interpolated.
Pose between(const Body& before, const Body& now, double fraction) {
    constexpr double leap = 0.99;
    const bool glides = before.id == now.id && before.pose != now.pose &&
                        distance(before.pose.position, now.pose.position) < leap;
    return glides ? lerp(before.pose, now.pose, fraction) : now.pose;
}

/// Returns the colour of the well's background at height `y`. It turns red near the top when the pile is
/// high.
Rgba backAt(double y, const Theme& theme, const WellScene& scene) {
    const double up = y / scene.now.height;
    const double glow = threatOf(scene.now) * (0.2 + 0.12 * scene.pulse) + 0.15 * scene.now.danger;
    return theme.well.mixed(theme.bad, glow * std::max(0.0, (up - 0.55) / 0.45));
}

/// Each pixel is filled once. A row that is nearly full is highlighted, which shows only through its holes.
void drawBackOfRow(Canvas& canvas, const CellView& cells, const WellScene& scene, int row) {
    const Theme& theme = canvas.theme();
    const BoardView& view = scene.now;
    const auto fill = [&](double from, double to, Rgba low, Rgba high) {
        canvas.gradient(cells.toCanvas(Rect{{0, row + from}, {1.0 * view.width, row + to}}), high, low);
    };
    const RowGauge::State state = view.traits.slices ? RowGauge::of(view, row).state : RowGauge::State::Far;
    if (state != RowGauge::State::Brink) {
        const double light = state == RowGauge::State::Near ? 0.14 : 0;
        return fill(0, 1, backAt(row, theme, scene).mixed(theme.accent, light),
                    backAt(row + 1, theme, scene).mixed(theme.accent, light));
    }
    const Rgba ember = theme.well.mixed(theme.second, 0.13);
    fill(0, 0.5, theme.well.mixed(theme.second, 0.42 + 0.3 * scene.pulse), ember);
    fill(0.5, 1, ember, ember);
}

void drawBackground(Canvas& canvas, const CellView& cells, const WellScene& scene) {
    const Theme& theme = canvas.theme();
    const BoardView& view = scene.now;
    const Rect inside = cells.toCanvas(Rect{{0, 0}, {1.0 * view.width, 1.0 * view.height}});
    const auto ruling = [&](double y) { return backAt(y, theme, scene).mixed(theme.line, 0.28); };
    const double hair = 1 / canvas.scale();
    const auto rule = [&](Vec2 topLeft, double across, double down) {
        const Vec2 size{std::max(across * cells.cell, hair), std::max(down * cells.cell, hair)};
        canvas.gradient(Rect::at(cells.toCanvas(topLeft), size), ruling(topLeft.y), ruling(topLeft.y - down));
    };

    // Behind a pile that lies on the grid's cells, the background is drawn only in the holes.
    const bool packed = !view.traits.pileLives && !scene.dimmed && scene.sunk == 0 &&
                        view.phase == Phase::Falling && !view.pile.empty();
    const int skyline = packed ? std::min(view.occupancy.stackHeight(), view.height) : 0;
    for (int row = skyline; row < view.height; ++row) {
        drawBackOfRow(canvas, cells, scene, row);
        rule({0, row + 1.0}, view.width, 0);
    }
    for (int row = 0; row < skyline; ++row)
        for (int x = 0; x < view.width; ++x)
            if (!view.occupancy.filled({x, row})) {
                canvas.gradient(cells.toCanvas(Rect::at({1.0 * x, 1.0 * row}, {1, 1})),
                                backAt(row + 1, theme, scene), backAt(row, theme, scene));
                rule({1.0 * x, row + 1.0}, 1, 0);
                rule({1.0 * x, row + 1.0}, 0, x > 0 ? 1 : 0);
            }
    const int waist = std::max(skyline, view.height * 6 / 10);
    for (const auto& [low, high] : {std::pair{skyline, waist}, {waist, view.height}})
        for (int x = 1; x < view.width && low < high; ++x)
            rule({1.0 * x, 1.0 * high}, 0, high - low);

    const double thickness = canvas.snapped(std::max(cells.cell * wallWidth, 2.0));
    const Rgba wall = theme.line.mixed(theme.dim, 0.3);
    const Rgba rim = threatOf(view) > 0 ? theme.bad : wall;
    for (const double left : {inside.min.x - thickness, inside.max.x})
        canvas.gradient(Rect::at({left, inside.min.y}, {thickness, inside.height()}), rim,
                        wall.mixed(rim, threatOf(view)));
    canvas.fill(
        Rect::at({inside.min.x - thickness, inside.max.y}, {inside.width() + 2 * thickness, thickness}),
        wall.mixed(rim, threatOf(view)));
}

void drawClearing(Canvas& canvas, const CellView& cells, const BoardView& view) {
    for (const int row : view.clearingRows) {
        const Rect band = Rect::around({view.width / 2.0, row + 0.5},
                                       {1.0 * view.width, 1 - view.clearing * view.clearing});
        canvas.fill(cells.toCanvas(band), canvas.theme()
                                              .accent.mixed(white, 0.8 * (1 - view.clearing))
                                              .mixed(canvas.theme().well, 0.8 * view.clearing));
    }
}

std::vector<Body> shownPile(const WellScene& scene) {
    std::vector<Body> pile = scene.now.pile;
    const std::vector<Body>& before = scene.before.pile;
    for (std::size_t index = 0; index < std::min(pile.size(), before.size()); ++index)
        pile[index].pose = between(before[index], pile[index], scene.fraction);
    return scene.now.traits.rigidBodies ? pile : joinedCells(pile);
}

Body shownPiece(const WellScene& scene) {
    Body body = scene.now.piece->body;
    const Pose pose =
        scene.before.piece ? between(scene.before.piece->body, body, scene.fraction) : body.pose;
    // A key must show in the very next frame; only the fall is smoothed.
    if (scene.now.traits.steering == Steering::Exact)
        body.pose.position.y = pose.position.y;
    else
        body.pose = pose;
    return body;
}

void drawPiece(Canvas& canvas, const CellView& cells, const WellScene& scene) {
    const Body body = shownPiece(scene);
    TilePainter(canvas, cells)
        .draw(body, body.pose, TilePainter::Look::Solid,
              white.mixed(black, (scene.now.traits.rigidBodies ? 0.12 : 0.3) * scene.now.piece->locking));
    if (scene.now.tower)
        drawPieceMarks(canvas, cells, scene.now, body);
}

/// Marks a piece that would tip: a curled arrow, on a badge so that it is legible against any pile.
void drawTipMark(Canvas& canvas, const CellView& cells, const Body& ghost, const Tip& tip) {
    const Theme& theme = canvas.theme();
    Vec2 centre;
    for (const Tile& tile : *ghost.form)
        centre += ghost.pose.toWorld(tile.centre) / static_cast<double>(ghost.form->size());
    const double radius = std::max(0.46 * cells.cell, 9.0);
    const Vec2 badge = cells.toCanvas(centre);
    canvas.disc(cells.toCanvas(tip.pivot), 0.15 * cells.cell, theme.bad);
    canvas.disc(badge, radius, theme.bad);
    const auto mirrored = [&](Vec2 point) {
        return badge + Vec2{point.x * tip.direction, -point.y} * radius;
    };
    Polygon arc;
    for (int step = 0; step <= 8; ++step)
        arc.push_back(mirrored(Vec2{-0.08, -0.02} + Rotation::of(3.7 - 0.44 * step)({0.48, 0})));
    canvas.path(arc, theme.well, 0.22 * radius);
    canvas.fill(std::array{mirrored({0.02, 0.1}), mirrored({0.76, 0.1}), mirrored({0.39, -0.46})},
                theme.well);
}

void drawGhost(Canvas& canvas, const CellView& cells, const WellScene& scene) {
    const Theme& theme = canvas.theme();
    const Piece& piece = *scene.now.piece;
    const Body ghost{.pose = piece.ghost, .form = piece.body.form};
    // A piece that tips at once is off the pile before it can load it.
    std::optional<Tip> tip = scene.tumbles ? tipOf(scene.now) : std::nullopt;
    if (!tip) {
        tip = tipOf(scene.fall);
        for (const Sway& sway : scene.fall)
            if (sway.body < scene.now.pile.size())
                drawCellOutline(canvas, cells, cellsUnder(scene.now.pile[sway.body]), theme.bad);
    }
    // Where red is a warning, a red piece's own ghost must be pale.
    const Rgba own = theme.pieces[std::min(piece.body.colour, garbageColour)].mixed(
        theme.text, scene.now.traits.rigidBodies ? 0.6 : 0.15);
    TilePainter(canvas, cells)
        .draw(ghost, ghost.pose, TilePainter::Look::Ghost, tip ? theme.bad : own.faded(0.85));
    if (tip)
        drawTipMark(canvas, cells, ghost, *tip);
}

void drawBodies(Canvas& canvas, const CellView& cells, const Rect& extent, const WellScene& scene) {
    const BoardView& view = scene.now;
    const Rect room = view.tower ? extent : Rect{{0, 0}, {1.0 * view.width, 1.0 * view.height}};
    TilePainter tiles(canvas, cells);
    std::vector<Body> bodies = shownPile(scene);
    if (view.tower)
        std::erase_if(bodies, [&](const Body& body) {
            return !extent.grown(2 * Shape::maxSide).contains(body.pose.position);
        });
    for (Body& body : bodies)
        body.pose.position.y -= scene.sunk;
    const std::size_t landed = bodies.size();
    if (view.piece)
        bodies.push_back(shownPiece(scene));
    drawClearing(canvas, cells, view);
    tiles.drawShadows(bodies, room);
    if (scene.sunk > 0) // New rows come out of the floor.
        canvas.clip(Rect{canvas.area().min, {canvas.area().max.x, cells.origin.y}});
    for (const Body& body : std::span(bodies).first(landed))
        tiles.draw(body, body.pose, TilePainter::Look::Solid, white.faded(scene.dimmed ? 0.55 : 1));
    if (scene.sunk > 0)
        canvas.clip({});
    if (view.tower)
        drawPowerMarks(canvas, cells, extent, view.tower->powers, std::span(bodies).first(landed));
    if (!view.piece)
        return;
    if (scene.ghost && view.phase == Phase::Falling)
        drawGhost(canvas, cells, scene);
    drawPiece(canvas, cells, scene);
}

} // namespace

Rect extentOf(const BoardView& view, const Rules& rules) {
    if (view.tower)
        return towerFraming(view, true);
    return {{-wallWidth, -wallWidth},
            {view.width + wallWidth + (view.traits.slices ? RowGauge::width : 0),
             view.height + (rules.spawnAbove ? 2.0 : 0.0)}};
}

CellView fitCells(const Canvas& canvas, const Rect& extent, const Rect& rect) {
    const double largest = std::min(rect.width() / extent.width(), rect.height() / extent.height());
    const double cell = std::max(1.0, std::floor(largest * canvas.scale() + 1e-6)) / canvas.scale();
    return {canvas.snapped(rect.centre() + Vec2{-extent.centre().x, extent.centre().y} * cell), cell};
}

void drawWell(Canvas& canvas, const CellView& cells, const Rect& extent, const WellScene& scene) {
    const BoardView& view = scene.now;
    if (view.tower) {
        canvas.clip(cells.toCanvas(extent));
        drawTowerPlace(canvas, cells, extent, *view.tower, scene.skySeconds);
        drawTowerMarks(canvas, cells, extent, view);
    } else {
        drawBackground(canvas, cells, scene);
    }
    if (view.traits.slices)
        drawRowGauges(canvas, cells, view, scene.pulse);

    drawBodies(canvas, cells, extent, scene);
    drawTopOutWarning(canvas, cells, view);
    if (view.tower) {
        drawTowerFront(canvas, cells, extent, view);
        canvas.clip({});
    }
}

void drawPieceAgain(Canvas& canvas, const CellView& cells, const WellScene& scene) {
    if (scene.now.piece)
        drawPiece(canvas, cells, scene);
}

void drawCellOutline(Canvas& canvas, const CellView& cells, const std::vector<Cell>& taken, Rgba colour) {
    constexpr double width = 3;
    for (const Cell cell : taken)
        for (const Cell side : {Cell{1, 0}, Cell{-1, 0}, Cell{0, 1}, Cell{0, -1}})
            if (std::ranges::find(taken, cell + side) == taken.end()) {
                const Vec2 middle = cells.toCanvas(lerp(cell.centre(), (cell + side).centre(), 0.5));
                canvas.fill(Rect::around(middle, {width + std::abs(side.y) * cells.cell,
                                                  width + std::abs(side.x) * cells.cell}),
                            colour);
            }
}

void drawPlacement(Canvas& canvas, const CellView& cells, const Shape& shape, Placement at, Rgba colour,
                   std::string_view label) {
    const std::vector<Cell> taken = cellsAt(shape, at);
    for (const Cell cell : taken)
        canvas.fill(cells.toCanvas(Rect::around(cell.centre(), {1, 1})), colour.faded(0.45));
    drawCellOutline(canvas, cells, taken, colour);
    const double top = std::ranges::max(taken, {}, &Cell::y).y + 1.5;
    const double middle = (taken.front().x + taken.back().x + 1) / 2.0;
    canvas.text(label, cells.toCanvas(Vec2{middle, top}), style::detail.strong().centred().in(colour));
}

void drawDiagnostics(Canvas& canvas, const CellView& cells, const BoardView& view,
                     const Diagnostics& diagnostics) {
    const Theme& theme = canvas.theme();
    for (const Body& body : view.pile)
        if (std::ranges::find(diagnostics.sleeping, body.id) != diagnostics.sleeping.end())
            for (Polygon& part : body.parts()) {
                for (Vec2& corner : part)
                    corner = cells.toCanvas(corner);
                canvas.fill(part, theme.well.faded(0.62));
            }
    for (const Diagnostics::Contact& contact : diagnostics.contacts) {
        canvas.line(cells.toCanvas(contact.point), cells.toCanvas(contact.point + contact.normal * 0.55),
                    theme.text, 1.5);
        canvas.disc(cells.toCanvas(contact.point), 3, theme.bad);
    }
}

void drawStartingField(Canvas& canvas, const Rect& rect, const GameSetup& game, std::span<const Body> guide) {
    std::vector<Body> cells = game.field;
    cells.insert(cells.end(), guide.begin(), guide.end());
    cells = nearestCells(cells, game.rules.width, Occupancy::maxRows);
    double top = game.rules.width * rect.height() / rect.width();
    for (const Body& cell : cells)
        top = std::max(top, cell.pose.position.y + 1);
    const Rect extent{{}, {1.0 * game.rules.width, top}};
    const CellView view = fitCells(canvas, extent, rect);
    canvas.fill(view.toCanvas(extent), canvas.theme().well, 4);
    TilePainter tiles(canvas, view);
    for (const Body& body : liesOnCells(game.field) ? joinedCells(cells) : game.field)
        tiles.draw(body);
}

void drawGuide(Canvas& canvas, const CellView& cells, std::span<const Body> guide) {
    TilePainter tiles(canvas, cells);
    for (const Body& body : joinedCells(guide))
        tiles.draw(body, body.pose, TilePainter::Look::Silhouette,
                   canvas.theme().pieces[body.colour].faded(0.36));
}

} // namespace tumblegrid::blocks

#include "apps/blocks/view/well.hpp"

#include "apps/blocks/view/tower_scenery.hpp"

#include "libgrid/board/joined_cells.hpp"
#include <array>

namespace tumblegrid::blocks {
namespace {

constexpr double wallWidth = 0.14;
constexpr double gaugeWidth = 1.3;
constexpr double towerRows = 24;
constexpr double towerFoot = -3;

/// A body that has leapt, as in a hard drop or an undo, is not drawn on its way.
Pose between(const Body& before, const Body& now, double share) {
    constexpr double leap = 0.99;
    const bool glides = before.id == now.id && before.pose != now.pose &&
                        distance(before.pose.position, now.pose.position) < leap;
    return glides ? lerp(before.pose, now.pose, share) : now.pose;
}

void drawBackground(Canvas& canvas, const Theme& theme, const CellView& cells, const BoardView& view) {
    constexpr int dangerRows = 4;
    const Rect inside = cells.toCanvas(Rect{{0, 0}, {1.0 * view.width, 1.0 * view.height}});
    canvas.fill(inside, theme.well);
    const Rgba ruling = theme.well.mixed(theme.line, 0.28);
    const double hair = 1 / canvas.scale();
    for (int x = 1; x < view.width; ++x)
        canvas.fill(Rect::at({inside.min.x + x * cells.cell, inside.min.y}, {hair, inside.height()}), ruling);
    for (int y = 0; y < view.height; ++y)
        canvas.fill(Rect::at({inside.min.x, inside.min.y + y * cells.cell}, {inside.width(), hair}), ruling);

    const bool inDanger = view.occupancy.stackHeight() > view.height - std::min(dangerRows, view.height / 3);
    const double half = canvas.snapped(std::max(cells.cell * wallWidth, 2.0)) / 2;
    const Rect walls = inside.grown(half);
    canvas.path(std::array{Vec2{walls.min.x, inside.min.y}, Vec2{walls.min.x, walls.max.y}, walls.max,
                           Vec2{walls.max.x, inside.min.y}},
                inDanger ? theme.bad : theme.line.mixed(theme.dim, 0.25), 2 * half);
}

void drawGauges(Canvas& canvas, const Theme& theme, const CellView& cells, const BoardView& view) {
    constexpr double nearlyThere = 0.95;
    const double left = view.width + 2.5 * wallWidth;
    const double span = gaugeWidth - 1.5 * wallWidth;
    for (std::size_t row = 0; row < view.rowFill.size(); ++row) {
        const double share = std::min(view.rowFill[row] / view.clearAt, 1.0);
        const double y = static_cast<double>(row);
        const auto bar = [&](double length) {
            return cells.toCanvas(Rect::at({left, y + 0.25}, {span * length, 0.5}));
        };
        canvas.fill(bar(1), theme.panel);
        canvas.fill(bar(share),
                    share > nearlyThere ? theme.good : theme.line.mixed(theme.accent, share * share));
        canvas.fill(Rect::around({bar(1).max.x, bar(1).centre().y}, {2, cells.cell * 0.7}), theme.dim);
    }
}

void drawClearing(Canvas& canvas, const Theme& theme, const CellView& cells, const BoardView& view) {
    for (const int row : view.clearingRows) {
        const Rect band = Rect::around({view.width / 2.0, row + 0.5},
                                       {1.0 * view.width, 1 - view.clearing * view.clearing});
        canvas.fill(cells.toCanvas(band),
                    theme.text.mixed(theme.accent, view.clearing).faded(1 - 0.8 * view.clearing));
    }
}

std::vector<Body> shownPile(const WellScene& scene) {
    std::vector<Body> pile = scene.now.pile;
    const std::vector<Body>& before = scene.before.pile;
    for (std::size_t index = 0; index < std::min(pile.size(), before.size()); ++index)
        pile[index].pose = between(before[index], pile[index], scene.share);
    return scene.now.traits.rigidBodies ? pile : joinedCells(pile);
}

Body shownPiece(const WellScene& scene) {
    Body body = scene.now.piece->body;
    const Pose pose = scene.before.piece ? between(scene.before.piece->body, body, scene.share) : body.pose;
    // A key must show in the very next frame; only the fall is smoothed.
    if (scene.now.traits.steering == Steering::Exact)
        body.pose.position.y = pose.position.y;
    else
        body.pose = pose;
    return body;
}

void drawGhost(Canvas& canvas, const Theme& theme, const CellView& cells, const WellScene& scene) {
    const Piece& piece = *scene.now.piece;
    const Rgba colour = theme.pieces[std::min(piece.body.colour, garbageColour)].mixed(theme.text, 0.15);
    TilePainter(canvas, theme, cells)
        .draw(piece.body, piece.ghost, TilePainter::Look::Ghost, colour.faded(0.85));
}

void drawBodies(Canvas& canvas, const Theme& theme, const CellView& cells, const Rect& extent,
                const WellScene& scene) {
    const BoardView& view = scene.now;
    const Rect room = view.tower ? extent : Rect{{0, 0}, {1.0 * view.width, 1.0 * view.height}};
    TilePainter tiles(canvas, theme, cells);
    std::vector<Body> bodies = shownPile(scene);
    if (view.tower)
        std::erase_if(bodies, [&](const Body& body) {
            return !extent.grown(2 * Shape::maxSide).contains(body.pose.position);
        });
    const std::size_t landed = bodies.size();
    if (view.piece)
        bodies.push_back(shownPiece(scene));
    tiles.drawShadows(bodies, room);
    for (const Body& body : std::span(bodies).first(landed))
        tiles.draw(body, body.pose, TilePainter::Look::Solid, white.faded(scene.dimmed ? 0.55 : 1));
    drawClearing(canvas, theme, cells, view);
    if (!view.piece)
        return;
    if (scene.ghost && view.phase == Phase::Falling)
        drawGhost(canvas, theme, cells, scene);
    tiles.draw(bodies.back(), bodies.back().pose, TilePainter::Look::Solid,
               white.mixed(black, 0.3 * view.piece->locking));
}

} // namespace

Rect extentOf(const BoardView& view, const Rules& rules, double cameraY) {
    if (view.traits.staged)
        return Rect::at({view.width / 2.0 - 11, towerFoot + cameraY}, {22, towerRows});
    return {{-wallWidth, -wallWidth},
            {view.width + wallWidth + (view.traits.slices ? gaugeWidth : 0),
             view.height + (rules.spawnAbove ? 2.0 : 0.0)}};
}

double cameraGoalOf(const BoardView& view) {
    constexpr double roomAbove = 10;
    if (!view.tower)
        return 0;
    const double highest =
        std::max(view.tower->top + roomAbove, view.piece ? view.piece->body.pose.position.y + 2.5 : 0);
    return std::max(0.0, highest - towerRows - towerFoot);
}

CellView fitCells(const Canvas& canvas, const Rect& extent, const Rect& rect) {
    const double largest = std::min(rect.width() / extent.width(), rect.height() / extent.height());
    const double cell = std::max(1.0, std::floor(largest * canvas.scale() + 1e-6)) / canvas.scale();
    return {canvas.snapped(rect.centre() + Vec2{-extent.centre().x, extent.centre().y} * cell), cell};
}

void drawWell(Canvas& canvas, const Theme& theme, const CellView& cells, const Rect& extent,
              const WellScene& scene) {
    const BoardView& view = scene.now;
    if (view.tower) {
        canvas.fill(cells.toCanvas(extent), theme.well, 12);
        canvas.clip(cells.toCanvas(extent));
        drawTowerScenery(canvas, theme, cells, extent, *view.tower);
    } else {
        drawBackground(canvas, theme, cells, view);
    }
    if (view.traits.slices)
        drawGauges(canvas, theme, cells, view);

    drawBodies(canvas, theme, cells, extent, scene);
    if (view.tower)
        canvas.clip({});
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

void drawDiagnostics(Canvas& canvas, const Theme& theme, const CellView& cells, const BoardView& view,
                     const Diagnostics& diagnostics) {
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

} // namespace tumblegrid::blocks

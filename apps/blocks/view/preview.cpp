#include "apps/blocks/view/preview.hpp"

#include "apps/blocks/view/well.hpp"
#include "libgrid/board/joined_cells.hpp"
#include "libgrid/board/pile_cells.hpp"

#include <algorithm>

namespace tumblegrid::blocks {

void drawStartingField(Canvas& canvas, const Theme& theme, const Rect& rect, const GameSetup& game,
                       std::span<const Body> guide) {
    std::vector<Body> cells = game.field;
    cells.insert(cells.end(), guide.begin(), guide.end());
    cells = nearestCells(cells, game.rules.width, Occupancy::maxRows);
    double top = game.rules.width * rect.height() / rect.width();
    for (const Body& cell : cells)
        top = std::max(top, cell.pose.position.y + 1);
    const Rect extent{{}, {1.0 * game.rules.width, top}};
    const CellView view = fitCells(canvas, extent, rect);
    canvas.fill(view.toCanvas(extent), theme.well, 4);
    TilePainter tiles(canvas, theme, view);
    for (const Body& body : liesOnCells(game.field) ? joinedCells(cells) : game.field)
        tiles.draw(body);
}

void drawGuide(Canvas& canvas, const Theme& theme, const CellView& cells, std::span<const Body> guide) {
    TilePainter tiles(canvas, theme, cells);
    for (const Body& body : joinedCells(guide))
        tiles.draw(body, body.pose, TilePainter::Look::Silhouette, theme.pieces[body.colour].faded(0.36));
}

} // namespace tumblegrid::blocks

#include "apps/blocks/view/tower_scenery.hpp"

#include "apps/ui/widgets/page_parts.hpp"

#include <array>

namespace tumblegrid::blocks {
namespace {

void drawHeightMarks(Canvas& canvas, const Theme& theme, const CellView& cells, const Rect& extent) {
    constexpr int every = 5;
    for (int y = std::max(0, static_cast<int>(extent.min.y) / every * every); y < extent.max.y; y += every) {
        const Vec2 left = cells.toCanvas(Vec2{extent.min.x, 1.0 * y});
        canvas.fill(Rect::at(left, {extent.width() * cells.cell, 1}), theme.line.faded(0.4));
        canvas.text(std::to_string(y), left + Vec2{8, -10}, {.size = 14, .colour = theme.dim});
    }
}

void drawFinishLine(Canvas& canvas, const Theme& theme, const CellView& cells, const Rect& extent,
                    const TowerView& tower) {
    constexpr double check = 0.25;
    const Rect frame = cells.toCanvas(extent);
    if (tower.finishLine > extent.max.y - 1) {
        drawCaption(canvas, theme, "↑ Finish at " + formatCount(std::llround(tower.finishLine)),
                    {frame.max.x - 12, frame.min.y + 18}, Align::Right);
        return;
    }
    const int count = static_cast<int>(extent.width() / check);
    for (int index = 0; index < count; ++index)
        canvas.fill(
            cells.toCanvas(Rect::at({extent.min.x + index * check, tower.finishLine - (index % 2) * check},
                                    {check, check})),
            index < tower.held * count ? theme.good : theme.text.faded(0.55));
    drawCaption(canvas, theme, tower.held > 0 ? "Hold it!" : "Finish",
                {frame.max.x - 12, cells.toCanvas(Vec2{0, tower.finishLine + check}).y - 12}, Align::Right);
}

/// A row of arrowheads that grows with the wind.
void drawWind(Canvas& canvas, const Theme& theme, const Rect& frame, double wind) {
    if (wind == 0)
        return;
    drawCaption(canvas, theme, "Wind", frame.min + Vec2{92, 18}, Align::Centre);
    const double direction = wind > 0 ? 1 : -1;
    for (int arrow = 0; arrow < 5; ++arrow) {
        const Vec2 tip = frame.min + Vec2{92 + direction * (34 + 10 * arrow), 18};
        canvas.path(std::array{tip + Vec2{-6 * direction, -6}, tip, tip + Vec2{-6 * direction, 6}},
                    theme.accent.faded(std::clamp(std::abs(wind) * 1.5 - arrow, 0.0, 1.0)), 2.5);
    }
}

} // namespace

void drawTowerScenery(Canvas& canvas, const Theme& theme, const CellView& cells, const Rect& extent,
                      const TowerView& tower) {
    drawHeightMarks(canvas, theme, cells, extent);
    drawFinishLine(canvas, theme, cells, extent, tower);
    drawWind(canvas, theme, cells.toCanvas(extent), tower.wind);
    for (const Body& body : tower.scenery) {
        const Rgba colour = theme.pieces[std::min(body.colour, garbageColour)];
        for (Polygon& part : body.parts()) {
            for (Vec2& corner : part)
                corner = cells.toCanvas(corner);
            canvas.fill(part, colour.mixed(theme.well, 0.35));
            canvas.path(part, colour.mixed(white, 0.2), 2, true);
        }
    }
}

} // namespace tumblegrid::blocks

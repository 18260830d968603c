#include "apps/tumblegrid/mode_icons.hpp"

#include "apps/ui/render/tiles.hpp"

#include <array>
#include <map>

namespace tumblegrid {
namespace {

constexpr double iconCell = 20;

void drawGridIcon(Canvas& canvas, const CellView& cells) {
    TilePainter tiles(canvas, cells);
    for (int x = 0; x < 5; ++x)
        tiles.draw(Cell{x, 0}, x < 2 ? 3 : x < 4 ? 1 : 5);
    for (const auto& [cell, colour] : {std::pair{Cell{0, 1}, 3}, {{0, 2}, 3}, {{2, 1}, 1}, {{3, 1}, 1}})
        tiles.draw(cell, static_cast<Colour>(colour));
}

void drawPhysicsIcon(Canvas& canvas, const CellView& cells) {
    TilePainter tiles(canvas, cells);
    tiles.draw(Cell{0, 0}, 6);
    tiles.draw(Body::ofCell({}, 4), {{1.68, 0.66}, 0.45});
    tiles.draw(Cell{3, 0}, 0);
    tiles.draw(Body::ofCell({}, 3), {{0.75, 1.66}, -0.25});
    tiles.draw(Body::ofCell({}, 2), {{3.95, 1.7}, -0.7});
    tiles.draw(Body::ofCell({}, 1), {{2.4, 2.45}, 0.3});
}

void drawTowerIcon(Canvas& canvas, const CellView& cells) {
    TilePainter tiles(canvas, cells);
    for (int x = 1; x < 4; ++x)
        tiles.draw(Cell{x, 0}, garbageColour);
    tiles.draw(Body::ofCell({}, 0), {{2.4, 1.5}, 0});
    tiles.draw(Body::ofCell({}, 2), {{2.75, 2.55}, -0.12});
}

void drawCompareIcon(Canvas& canvas, const CellView& cells) {
    TilePainter tiles(canvas, cells);
    for (int y = 0; y < 3; ++y)
        tiles.draw(Cell{0, y}, 0);
    tiles.draw(Cell{1, 2}, 0);
    canvas.line(cells.toCanvas(Vec2{2.5, 0}), cells.toCanvas(Vec2{2.5, 3}), canvas.theme().dim, 2);
    tiles.draw(Cell{3, 0}, 3);
    tiles.draw(Body::ofCell({}, 3), {{3.8, 1.58}, -0.3});
    tiles.draw(Body::ofCell({}, 3), {{4.65, 2.4}, -0.75});
}

/// Three pieces in a row, each with a tab in the one before it and another on top.
void drawJigsawIcon(Canvas& canvas, const CellView& cells) {
    constexpr double side = 1.8;
    constexpr std::array colours{4, 1, 6};
    for (int piece = 0; piece < 3; ++piece) {
        const Rgba colour = canvas.theme().pieces[colours[piece]];
        const Rect body = cells.toCanvas(Rect::at({piece * side, 0}, {side, side}));
        const double tab = 0.34 * cells.cell;
        canvas.fill(body, colour, 3);
        if (piece > 0)
            canvas.disc({body.min.x - 0.7 * tab, body.centre().y}, tab, colour);
        if (piece != 1)
            canvas.disc({body.centre().x, body.min.y - 0.7 * tab}, tab, colour);
    }
}

} // namespace

Widget logo() {
    const auto drawBlocks = [](Ui& ui, const Rect& rect) {
        const double cell = ui.canvas.snapped(rect.width() / 3);
        TilePainter tiles(ui.canvas, {ui.canvas.snapped(Vec2{rect.min.x, rect.centre().y + cell}), cell});
        tiles.draw(Cell{0, 0}, 0);
        tiles.draw(Cell{1, 0}, 2);
        tiles.draw(Cell{0, 1}, 1);
        tiles.draw(Body::ofCell({}, 6), {{1.75, 1.72}, -0.42});
    };
    return row({painted(drawBlocks, {84, 0}), text("Tumble", style::display),
                text("grid", style::display.in(&Theme::accent))},
               0);
}

Widget iconOf(std::string_view mode) {
    static const std::map<std::string_view, void (*)(Canvas&, const CellView&)> icons{
        {"grid", drawGridIcon},
        {"physics", drawPhysicsIcon},
        {"tower", drawTowerIcon},
        {"compare", drawCompareIcon},
        {"jigsaw", drawJigsawIcon}};
    const auto found = icons.find(mode);
    if (found == icons.end())
        return {};
    const auto paint = [draw = found->second](Ui& ui, const Rect& rect) {
        draw(ui.canvas,
             {ui.canvas.snapped(Vec2{rect.min.x, rect.max.y}), ui.canvas.snapped(double{iconCell})});
    };
    return painted(paint, Vec2{5.4, 3} * iconCell);
}

} // namespace tumblegrid

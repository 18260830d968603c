#include "apps/jigsaw/table/table_marks.hpp"

#include <algorithm>
#include <array>
#include <optional>

namespace tumblegrid::jigsaw {
namespace {

constexpr Rgba hintGold = Rgba::hex(0xFFD640);

Polygon outlineOnCanvas(const Canvas& canvas, const Cut& cut, const TableView& view, PieceId piece,
                        const QuarterPose& at) {
    Polygon points = cut.outline(piece, 0.3 / view.scale);
    for (Vec2& point : points)
        point = view.toWindow(at.toTable(point)) / canvas.scale();
    return points;
}

/// Outlines a piece and its home, and points from one to the other. Lines are wider by `extra`.
void drawHintMark(Canvas& canvas, const TablePlay& play, PieceId piece, Rgba colour, double extra) {
    const Table& table = play.table();
    const TableView& view = play.camera.view();
    const Cut& cut = table.cut();
    const double pieceRadius = cut.pieceRadius() * view.scale / canvas.scale();
    const double radius = std::max(pieceRadius, 16.0);
    const auto mark = [&](const QuarterPose& at) {
        const Vec2 centre = view.toWindow(at.toTable(cut.shape(piece).bounds.centre())) / canvas.scale();
        canvas.path(outlineOnCanvas(canvas, cut, view, piece, at), colour,
                    std::min(2.5, pieceRadius / 5) + extra, true);
        if (radius > pieceRadius)
            canvas.ring(centre, radius + extra / 2, colour, 2 + extra);
        return centre;
    };
    const Vec2 home = mark({});
    const PieceState& state = table.layout().state(piece);
    Vec2 from = home;
    if (table.isHeld(piece) || state.tray == 0) {
        from = mark(state.at.moved(table.isHeld(piece) ? table.carriedBy() : Vec2{}));
    } else {
        for (const TrayPanels::Cell& cell : play.trays.cellsOf(state.tray))
            from = cell.group == state.group ? cell.place.centre() : from;
    }
    if (distance(from, home) < 2 * radius + 12)
        return;
    const Vec2 ahead = normalised(home - from);
    const Vec2 tip = home - ahead * (radius - extra);
    const Vec2 base = tip - ahead * (14 + 1.5 * extra);
    canvas.line(from + ahead * radius, tip - ahead * 10, colour, 2.5 + extra);
    canvas.fill(
        std::array{tip, base + perpendicular(ahead) * (7 + extra), base - perpendicular(ahead) * (7 + extra)},
        colour);
}

/// The rim of the box that solid pieces pour from.
void drawBoxMark(Canvas& canvas, const TableView& view, const Rect& box) {
    constexpr Rgba cardboard = Rgba::hex(0xC8965A);
    const Rect rim =
        Rect{view.toWindow(box.min) / canvas.scale(), view.toWindow(box.max) / canvas.scale()}.grown(5);
    canvas.shadow(rim, black.faded(0.5), 16, 5);
    canvas.outline(rim, cardboard.mixed(black, 0.35), 8, 5);
    canvas.outline(rim, cardboard, 5, 5);
}

/// Draws the selection rectangle, if one is being dragged.
void drawBandMark(Canvas& canvas, const Theme& theme, const Gestures& gestures, const TableView& view) {
    const std::optional<Rect> band = gestures.band();
    if (!band || std::min(band->width(), band->height()) * view.scale < 3)
        return;
    const Rect rect{view.toWindow(band->min) / canvas.scale(), view.toWindow(band->max) / canvas.scale()};
    canvas.fill(rect, theme.accent.faded(0.14));
    canvas.outline(rect, theme.accent, 1.5);
}

} // namespace

void drawTableMarks(Canvas& canvas, const Theme& theme, const TablePlay& play) {
    const TableView& view = play.camera.view();
    const TableAids& aids = play.aids();
    const Table& table = play.table();
    if (aids.hint) {
        // The dark edge is what shows on a pale cloth or picture.
        drawHintMark(canvas, play, *aids.hint, black.faded(0.8), 3);
        drawHintMark(canvas, play, *aids.hint, hintGold, 0);
    }
    if (aids.snapped) {
        canvas.path(
            outlineOnCanvas(canvas, table.cut(), view, *aids.snapped, table.layout().state(*aids.snapped).at),
            white.faded(0.9 * (1 - aids.snapAge)), 1.5 + 3 * aids.snapAge, true);
    }
    if (const auto box = play.session().motion ? play.session().motion->box() : std::nullopt)
        drawBoxMark(canvas, view, *box);
    drawBandMark(canvas, theme, play.gestures, view);
}

} // namespace tumblegrid::jigsaw

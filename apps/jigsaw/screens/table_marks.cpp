#include "apps/jigsaw/screens/table_marks.hpp"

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

} // namespace

void drawHintMark(Canvas& canvas, const Table& table, const TableView& view, PieceId piece) {
    const Cut& cut = table.cut();
    const QuarterPose lying =
        table.layout().state(piece).at.moved(table.isHeld(piece) ? table.carriedBy() : Vec2{});
    const auto centreAt = [&](const QuarterPose& at) {
        return view.toWindow(at.toTable(cut.shape(piece).bounds.centre())) / canvas.scale();
    };
    const double pieceRadius = cut.pieceRadius() * view.scale / canvas.scale();
    const double radius = std::max(pieceRadius, 16.0);
    for (const QuarterPose& at : {lying, QuarterPose{}}) {
        canvas.path(outlineOnCanvas(canvas, cut, view, piece, at), hintGold, std::min(2.5, pieceRadius / 5),
                    true);
        if (radius > pieceRadius)
            canvas.ring(centreAt(at), radius, hintGold, 2);
    }
    const Vec2 way = centreAt({}) - centreAt(lying);
    if (length(way) < 2 * radius + 12)
        return;
    const Vec2 ahead = normalised(way);
    const Vec2 tip = centreAt({}) - ahead * radius;
    canvas.line(centreAt(lying) + ahead * radius, tip - ahead * 10, hintGold, 2.5);
    canvas.fill(std::array{tip, tip - ahead * 14 + perpendicular(ahead) * 7,
                           tip - ahead * 14 - perpendicular(ahead) * 7},
                hintGold);
}

void drawBoxMark(Canvas& canvas, const TableView& view, const Rect& box) {
    constexpr Rgba cardboard = Rgba::hex(0xC8965A);
    const Rect rim =
        Rect{view.toWindow(box.min) / canvas.scale(), view.toWindow(box.max) / canvas.scale()}.grown(5);
    canvas.shadow(rim, black.faded(0.5), 16, 5);
    canvas.outline(rim, cardboard.mixed(black, 0.35), 8, 5);
    canvas.outline(rim, cardboard, 5, 5);
}

void drawBandMark(Canvas& canvas, const Theme& theme, const Gestures& gestures, const TableView& view) {
    const std::optional<Rect> band = gestures.band();
    if (!band || std::min(band->width(), band->height()) * view.scale < 3)
        return;
    const Rect rect{view.toWindow(band->min) / canvas.scale(), view.toWindow(band->max) / canvas.scale()};
    canvas.fill(rect, theme.accent.faded(0.14));
    canvas.outline(rect, theme.accent, 1.5);
}

void drawCursorMark(Canvas& canvas, const Theme& theme, const Gestures& gestures) {
    const Vec2 at = gestures.pointer() / canvas.scale();
    canvas.ring(at, 11, black.faded(0.7), 5);
    canvas.ring(at, 10, gestures.isPressed() ? theme.accent : white, 2.5);
    canvas.disc(at, 1.5, white);
}

void drawSnapMark(Canvas& canvas, const Table& table, const TableView& view, PieceId piece, double age) {
    canvas.path(outlineOnCanvas(canvas, table.cut(), view, piece, table.layout().state(piece).at),
                white.faded(0.9 * (1 - age)), 1.5 + 3 * age, true);
}

} // namespace tumblegrid::jigsaw

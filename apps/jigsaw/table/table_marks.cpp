#include "apps/jigsaw/table/table_marks.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

namespace tumblegrid::jigsaw {
namespace {

Polygon outlineOnCanvas(const Canvas& canvas, const Cut& cut, const TableView& view, PieceId piece,
                        const PiecePose& at) {
    Polygon points = cut.outline(piece, 0.3 / view.scale);
    for (Vec2& point : points)
        point = view.toWindow(at.toTable(point)) / canvas.scale();
    return points;
}

/// Outlines a piece and its home, and points from one to the other. Lines are wider by `extra`.
void drawHintMark(Canvas& canvas, const TableScene& scene, PieceId piece, Rgba colour, double extra) {
    const Table& table = scene.table();
    const TableView& view = scene.camera().view();
    const Cut& cut = table.cut();
    const double pieceRadius = cut.pieceRadius() * view.scale / canvas.scale();
    const double radius = std::max(pieceRadius, 16.0);
    const auto mark = [&](const PiecePose& at) {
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
        for (const TrayPanels::Cell& cell : scene.trays().cellsOf(state.tray))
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

/// `age` is from 0 to 1.
void drawBorderGlow(Canvas& canvas, const Table& table, const TableView& view, double age) {
    constexpr double tail = 0.4;
    const Cut& cut = table.cut();
    for (PieceId piece = 0; piece < cut.count(); ++piece) {
        if (cut.shape(piece).borderSides == 0)
            continue;
        const Vec2 out = cut.shape(piece).grip - cut.frame().centre();
        const double behind = age * (1 + tail) - (std::atan2(out.y, out.x) / (4 * quarterTurn) + 0.5);
        if (behind > 0 && behind < tail)
            canvas.path(outlineOnCanvas(canvas, cut, view, piece, table.layout().state(piece).at),
                        hintGold.faded(1 - behind / tail), 3, true);
    }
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
void drawBandMark(Canvas& canvas, const Gestures& gestures, const TableView& view) {
    const std::optional<Rect> band = gestures.band();
    if (!band || std::min(band->width(), band->height()) * view.scale < 3)
        return;
    drawBand(canvas, {view.toWindow(band->min) / canvas.scale(), view.toWindow(band->max) / canvas.scale()});
}

} // namespace

void drawBand(Canvas& canvas, const Rect& rect) {
    canvas.fill(rect, canvas.theme().accent.faded(0.14));
    canvas.outline(rect, canvas.theme().accent, 1.5);
}

void TableMarks::toggleHint(std::optional<PieceId> wanted) {
    Table& table = m_scene.session().table();
    Camera& camera = m_scene.camera();
    if (!table.held().empty())
        wanted = m_scene.gestures().lastLifted();
    else if (!wanted || !table.selection().empty())
        wanted = table.pieceToHint();
    m_hint = m_hint == wanted ? std::nullopt : wanted;
    if (!m_hint)
        return;
    m_scene.spread(0);
    const PieceState& state = table.layout().state(*wanted);
    Rect both = table.cut().shape(*wanted).bounds;
    if (table.isHeld(*wanted)) {
        both = both.including(table.layout().bounds(*wanted).moved(table.carriedBy()));
    } else if (state.tray != 0) {
        m_scene.trays().open(state.tray);
        m_scene.layOutAgain();
        m_scene.trays().reveal(state.group);
    } else {
        if (!table.isShown(*wanted))
            table.setFilter({});
        both = both.including(table.layout().bounds(*wanted));
    }
    const Rect seen = camera.goal().toTable(camera.viewport());
    if (seen.contains(table.isHeld(*wanted) ? table.cut().shape(*wanted).bounds : both))
        return;
    camera.show(
        both.including(Rect::around(both.centre(), seen.size() * 0.8)).grown(table.cut().pieceSide()));
}

void TableMarks::update(double seconds) {
    constexpr double flashSeconds = 0.35;
    constexpr double borderSeconds = 1.4;
    m_flashAge += seconds / flashSeconds;
    m_borderAge += std::min(seconds, 0.05) / borderSeconds;
    if (m_flashAge >= 1)
        m_flashed.reset();
    if (!m_hint)
        return;
    const Table& table = m_scene.table();
    const PieceState& state = table.layout().state(*m_hint);
    const bool inSight =
        table.isShown(*m_hint) || table.isHeld(*m_hint) || m_scene.trays().isOpen(state.tray);
    if (state.placed || !inSight)
        m_hint.reset();
}

void TableMarks::draw(Canvas& canvas) const {
    const TableView& view = m_scene.camera().view();
    const Table& table = m_scene.table();
    if (m_hint) {
        // The dark edge is what shows on a pale cloth or picture.
        drawHintMark(canvas, m_scene, *m_hint, black.faded(0.8), 3);
        drawHintMark(canvas, m_scene, *m_hint, hintGold, 0);
    }
    if (m_flashed)
        canvas.path(
            outlineOnCanvas(canvas, table.cut(), view, *m_flashed, table.layout().state(*m_flashed).at),
            white.faded(0.9 * (1 - m_flashAge)), 1.5 + 3 * m_flashAge, true);
    if (m_borderAge < 1)
        drawBorderGlow(canvas, table, view, m_borderAge);
    if (const auto box = m_scene.session().motion ? m_scene.session().motion->box() : std::nullopt)
        drawBoxMark(canvas, view, *box);
    drawBandMark(canvas, m_scene.gestures(), view);
}

} // namespace tumblegrid::jigsaw

#include "apps/jigsaw/view/gestures.hpp"

#include <algorithm>
#include <tuple>

namespace tumblegrid::jigsaw {

void Gestures::moveTo(Vec2 point) {
    if (m_panning && point != hand())
        m_camera.pan(point * m_pixelsPerUnit - handPixel());
    m_pointer = point;
    m_leftAt.reset();
    followView();
}

void Gestures::moveAway(Vec2 point) {
    m_leftAt = hand();
    m_pointer = point;
}

void Gestures::press(bool adding, bool centred) {
    cancel();
    const std::optional<PieceId> piece = m_table.pieceAt(tablePoint());
    m_lastPressed = m_table.anyPieceAt(tablePoint());
    if (piece && adding) {
        m_table.toggleSelected(*piece);
    } else if (piece) {
        m_lastLifted = piece;
        m_table.lift(*piece, tablePoint(), centred);
    } else {
        if (!adding)
            m_table.clearSelection();
        m_bandFrom = tablePoint();
    }
}

void Gestures::takeOut(PieceId group) {
    cancel();
    const Layout& layout = m_table.layout();
    const Vec2 middle = layout.bounds(layout.groupOf(group)).centre();
    m_lastLifted = std::ranges::min(layout.groupOf(group), {},
                                    [&](PieceId piece) { return distance(layout.grip(piece), middle); });
    m_lastPressed = m_lastLifted;
    m_table.lift(*m_lastLifted, tablePoint(), true);
}

std::optional<DropResult> Gestures::release() {
    if (const std::optional<Rect> area = band())
        m_table.selectWithin(*area);
    m_bandFrom.reset();
    if (m_table.held().empty())
        return std::nullopt;
    return m_table.drop(snapRadius(m_snap, m_table.cut().pieceSide(), m_camera.view().scale));
}

void Gestures::cancel() {
    m_bandFrom.reset();
    m_table.putBack();
}

std::optional<Rect> Gestures::band() const {
    return m_bandFrom ? std::optional(Rect::at(*m_bandFrom, {}).including(tablePoint())) : std::nullopt;
}

std::optional<DropResult> Gestures::turn(int steps) {
    if (isPressed()) {
        m_table.turnHeld(steps);
        return std::nullopt;
    }
    if (!m_table.pieceAt(tablePoint()))
        return std::nullopt;
    press(false, false);
    m_table.turnHeld(steps);
    return release();
}

void Gestures::jump(int direction) {
    if (isPressed())
        return;
    const Layout& layout = m_table.layout();
    const double rowHeight = 3 * m_table.cut().pieceRadius();
    const auto rank = [&](Vec2 at, PieceId piece) {
        return std::tuple(direction * std::floor(at.y / rowHeight), direction * at.x, direction * piece);
    };
    const std::optional<PieceId> under = m_table.pieceAt(tablePoint());
    const PieceId group = under ? layout.state(*under).group : -1;
    const auto here = rank(under ? layout.grip(group) : tablePoint(), group);
    // Pieces before the pointer sort after all the others, so that the order wraps round.
    const auto turnOf = [&](PieceId piece) {
        const auto there = rank(layout.grip(piece), piece);
        return std::pair(there <= here, there);
    };
    std::optional<PieceId> next;
    for (PieceId piece = 0; piece < m_table.cut().count(); ++piece) {
        const PieceState& state = layout.state(piece);
        if (state.group == piece && !state.placed && m_table.isShown(piece) &&
            (!next || turnOf(piece) < turnOf(*next)) && m_table.pieceAt(layout.grip(piece)) == piece)
            next = piece;
    }
    if (!next)
        return;
    m_camera.reveal(layout.grip(*next));
    m_camera.snapToGoal();
    moveTo(m_camera.view().toWindow(layout.grip(*next)) / m_pixelsPerUnit);
}

Vec2 Gestures::edgePush() const {
    const Rect& viewport = m_camera.viewport();
    const double zone = 0.06 * viewport.height();
    const Rect inner = viewport.grown(-zone);
    const auto depth = [&](double at, double low, double high) {
        return std::clamp((std::clamp(at, low, high) - at) / zone, -1.0, 1.0);
    };
    return {depth(handPixel().x, inner.min.x, inner.max.x), depth(handPixel().y, inner.min.y, inner.max.y)};
}

bool Gestures::scrollAtEdge(double seconds) {
    const bool scrolled = m_camera.scroll(edgePush() * (1.3 * m_camera.viewport().height() * seconds));
    followView();
    return scrolled;
}

} // namespace tumblegrid::jigsaw

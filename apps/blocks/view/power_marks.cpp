#include "apps/blocks/view/power_marks.hpp"

#include "apps/blocks/view/power_icons.hpp"
#include "libphysics/board/coverage.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

namespace tumblegrid::blocks {
namespace {

/// The centre of the body's tile that is nearest to a point.
Vec2 tileNearest(const Body& body, Vec2 point) {
    const auto away = [&](const Tile& tile) { return distance(body.pose.toWorld(tile.centre), point); };
    return body.pose.toWorld(std::ranges::min_element(*body.form, {}, away)->centre);
}

void drawIce(Canvas& canvas, const CellView& cells, const Body& body) {
    TilePainter(canvas, cells)
        .draw(body, body.pose, TilePainter::Look::Silhouette, inkOfPower(Power::Ice).faded(0.78));
    for (const Tile& tile : *body.form)
        canvas.line(cells.toCanvas(body.pose.toWorld(tile.centre + Vec2{-0.28, -0.05})),
                    cells.toCanvas(body.pose.toWorld(tile.centre + Vec2{0.05, 0.28})), white,
                    0.07 * cells.cell);
}

void drawGlue(Canvas& canvas, const CellView& cells, const Body& body) {
    const Rgba glue = inkOfPower(Power::Glue);
    TilePainter(canvas, cells).draw(body, body.pose, TilePainter::Look::Silhouette, glue.faded(0.55));
    for (double drip = 0.2; const Tile& tile : *body.form) {
        drip = std::fmod(drip + 0.17, 0.3);
        const Vec2 top = cells.toCanvas(body.pose.toWorld(tile.centre) + Vec2{drip - 0.15, -0.2});
        const Vec2 end = top + Vec2{0, (0.3 + drip) * cells.cell};
        canvas.line(top, end, glue, 0.14 * cells.cell);
        canvas.disc(end, 0.12 * cells.cell, glue);
    }
}

void drawBrace(Canvas& canvas, const CellView& cells, const Body& first, const Body& second) {
    const Vec2 from = cells.toCanvas(tileNearest(first, physics::boundsOf(first).centre()));
    const Vec2 to = cells.toCanvas(tileNearest(second, physics::boundsOf(second).centre()));
    canvas.line(from, to, black.faded(0.6), 0.36 * cells.cell);
    canvas.line(from, to, inkOfPower(Power::Brace), 0.24 * cells.cell);
    for (const Vec2 bolt : {from, to}) {
        canvas.disc(bolt, 0.22 * cells.cell, inkOfPower(Power::Brace).mixed(black, 0.45));
        canvas.disc(bolt, 0.09 * cells.cell, white);
    }
}

void drawBalloons(Canvas& canvas, const CellView& cells, const Body& body, int count) {
    const Rect box = physics::boundsOf(body);
    const Vec2 knot = tileNearest(body, {box.centre().x, box.max.y});
    for (int index = 0; index < count; ++index) {
        const Vec2 at = cells.toCanvas(
            Vec2{knot.x + 0.8 * (index - (count - 1) / 2.0), box.max.y + 1.2 + 0.4 * (index % 2)});
        canvas.line(cells.toCanvas(knot), at, white.faded(0.8), 1.2);
        canvas.disc(at, 0.55 * cells.cell, canvas.theme().pieces[(3 * index + 6) % pieceColours]);
        canvas.disc(at - Vec2{0.18, 0.2} * cells.cell, 0.12 * cells.cell, white.faded(0.7));
    }
}

/// Arrows point the way during the warning, and then streaks blow across.
void drawGust(Canvas& canvas, const Rect& area, const TowerPowers& powers) {
    const double way = powers.gustWay;
    if (powers.gustLeft > TowerPowers::gustTicks) {
        const Vec2 first{area.centre().x - way * std::min(0.42 * area.width(), 260.0), area.centre().y};
        for (int index = 0; index < 3; ++index) {
            const Vec2 tip = first + Vec2{way * 20 * (index + 1), 0};
            canvas.path(std::array{tip + Vec2{-16 * way, -22}, tip, tip + Vec2{-16 * way, 22}},
                        canvas.theme().bad, 6);
        }
        return;
    }
    constexpr int streaks = 22;
    const double age = 1 - static_cast<double>(powers.gustLeft) / TowerPowers::gustTicks;
    for (int index = 0; index < streaks; ++index) {
        const double along = std::fmod(0.618 * index + age * (3 + index % 3), 1.0) - 0.5;
        const Vec2 head{area.centre().x + way * along * area.width(),
                        area.min.y + (index + 0.5) * area.height() / streaks};
        canvas.line(head - Vec2{70 * way, 0}, head, white.faded(2.2 * age * (1 - age)), 2);
    }
}

} // namespace

void drawPieceMarks(Canvas& canvas, const CellView& cells, const BoardView& view, const Body& body) {
    if (view.tower->powers.hostile == Power::Ice)
        drawIce(canvas, cells, body);
    if (view.tower->powers.own == Power::Glue)
        drawGlue(canvas, cells, body);
    drawBalloons(canvas, cells, body, view.piece->balloons);
}

void drawPowerMarks(Canvas& canvas, const CellView& cells, const Rect& extent, const TowerPowers& powers,
                    std::span<const Body> pile) {
    const auto shown = [&](std::uint32_t id) {
        const auto found = std::ranges::find(pile, id, &Body::id);
        return found != pile.end() ? &*found : nullptr;
    };
    for (const Body& body : pile) {
        const auto isGlued = [&](const TowerPowers::Tie& tie) {
            return tie.power == Power::Glue && tie.first == body.id;
        };
        if (std::ranges::count(powers.icy, body.id) > 0)
            drawIce(canvas, cells, body);
        if (std::ranges::any_of(powers.ties, isGlued))
            drawGlue(canvas, cells, body);
    }
    for (const TowerPowers::Tie& tie : powers.ties)
        if (tie.power == Power::Brace && shown(tie.first) != nullptr && shown(tie.second) != nullptr)
            drawBrace(canvas, cells, *shown(tie.first), *shown(tie.second));

    const Rect area = cells.toCanvas(extent);
    if (powers.gustLeft > 0)
        drawGust(canvas, area, powers);
    Vec2 at{area.centre().x - 20.0 * static_cast<double>(std::ssize(powers.coming) - 1), area.min.y + 28};
    for (const Power power : powers.coming) {
        drawPowerIcon(canvas, at, 17, power);
        at.x += 40;
    }
}

} // namespace tumblegrid::blocks

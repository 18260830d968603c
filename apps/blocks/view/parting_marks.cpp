#include "apps/blocks/view/parting_marks.hpp"

#include "apps/ui/render/outline.hpp"
#include "libpuzzle/base/translate.hpp"

#include <algorithm>
#include <string_view>
#include <vector>

namespace tumblegrid::blocks {
namespace {

const Body* bodyWithId(const BoardView& view, std::uint32_t id) {
    if (view.piece && view.piece->body.id == id)
        return &view.piece->body;
    const auto found = std::ranges::find(view.pile, id, &Body::id);
    return found != view.pile.end() ? &*found : nullptr;
}

/// Follows a body as it moves. One that has been sliced since is gone.
void outlineBody(Canvas& canvas, const SideView& view, std::uint32_t id, double fraction, double opacity) {
    const Body* now = bodyWithId(view.now.board, id);
    const Body* before = bodyWithId(view.before.board, id);
    if (now == nullptr)
        return;
    const Pose pose =
        before != nullptr && !view.now.ending ? lerp(before->pose, now->pose, fraction) : now->pose;
    for (const OutlineLoop& loop : outlineAround(*now->form)) {
        std::vector<Vec2> points;
        for (const OutlineEdge& edge : loop)
            points.push_back(view.cells().toCanvas(pose.toWorld(edge.from)));
        canvas.path(points, canvas.theme().well.faded(opacity), 7, true);
        canvas.path(points, canvas.theme().second.faded(opacity), 3.5, true);
    }
}

/// Draws the words on a plate above the cells, or under them near the top, with a line that points at them.
void labelCells(Ui& ui, const SideView& view, const std::vector<Cell>& cells, std::string_view words,
                const TextStyle& letters) {
    constexpr double reach = 46;
    const Rect walls = view.walls();
    Rect spot = Rect::around(walls.centre(), {});
    if (!cells.empty())
        spot = Rect::around(view.cells().toCanvas(cells.front().centre()), {});
    for (const Cell cell : cells)
        spot = spot.including(view.cells().toCanvas(cell.centre()));
    spot = spot.grown(view.cells().cell / 2);

    const Rgba ink = ui.canvas.colourOf(letters.colour).faded(letters.opacity);
    const Widget plate = text(tr(words), letters.centred().wrapped(3))
                             .padded(12, 7)
                             .over([ink, opacity = letters.opacity](Ui& frame, const Rect& rect) {
                                 frame.canvas.fill(rect, frame.theme.panel.faded(0.92 * opacity), 9);
                                 frame.canvas.outline(rect, ink, 2, 9);
                             });
    const Vec2 size = plate.measure(ui, std::max(walls.width() - 8, 160.0));
    const double way = spot.min.y - reach - size.y > walls.min.y ? -1 : 1;
    const Vec2 tip{spot.centre().x, way < 0 ? spot.min.y : spot.max.y};
    const double slack = std::max((walls.width() - size.x) / 2 - 4, 0.0);
    const Vec2 centre{std::clamp(tip.x, walls.centre().x - slack, walls.centre().x + slack),
                      tip.y + way * (reach + size.y / 2)};
    if (!cells.empty())
        ui.canvas.line(tip, tip + Vec2{0, way * reach}, ink, 2);
    ui.show(plate, Rect::around(centre, size));
}

} // namespace

void drawParting(Ui& ui, std::span<const SideView> sides, std::span<const Parting> partings, int tick,
                 double fraction) {
    constexpr double fadeTicks = 20;
    const Parting* parting = partingShownAt(partings, tick);
    if (parting == nullptr)
        return;
    const double opacity = std::min((parting->tick + partingShownTicks - tick) / fadeTicks, 1.0);
    const SideView& own = sides[parting->side];
    const SideView& other = sides[1 - parting->side];
    const Rgba marked = ui.theme.second.faded(opacity);
    const CauseTexts& texts = textsOf(parting->cause);

    drawCellOutline(ui.canvas, other.cells(), parting->cells, ui.theme.text.faded(opacity));
    drawCellOutline(ui.canvas, own.cells(), parting->cells, ui.theme.text.faded(0.55 * opacity));
    drawCellOutline(ui.canvas, own.cells(), parting->ownCells, marked);
    for (const std::uint32_t id : parting->bodies)
        outlineBody(ui.canvas, own, id, fraction, opacity);

    labelCells(ui, own, parting->ownCells.empty() ? parting->cells : parting->ownCells, texts.spot,
               style::control.strong().in(&Theme::second).faded(opacity));
    if (parting->fresh && !texts.elsewhere.empty())
        labelCells(ui, other, parting->cells, texts.elsewhere, style::body.faded(opacity));
}

void drawPartingMarks(Canvas& canvas, const Rect& bar, std::span<const Parting> partings, int ticks) {
    for (const Parting& parting : partings) {
        const double x = bar.min.x + bar.width() * parting.tick / std::max(ticks, 1);
        canvas.fill(Rect::around({x, bar.centre().y}, parting.fresh ? Vec2{4, 26} : Vec2{2, 16}),
                    canvas.theme().second, 1);
    }
}

} // namespace tumblegrid::blocks

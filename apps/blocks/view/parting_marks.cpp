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

void outlineBody(Canvas& canvas, const SideView& view, const Body& body, double fraction, Rgba ink,
                 double opacity) {
    const Body* before = bodyWithId(view.before.board, body.id);
    const Pose pose =
        before != nullptr && !view.now.ending ? lerp(before->pose, body.pose, fraction) : body.pose;
    for (const OutlineLoop& loop : outlineAround(*body.form)) {
        std::vector<Vec2> points;
        for (const OutlineEdge& edge : loop)
            points.push_back(view.cells().toCanvas(pose.toWorld(edge.from)));
        canvas.path(points, canvas.theme().well.faded(opacity), 7, true);
        canvas.path(points, ink.faded(opacity), 3.5, true);
    }
}

/// One board's place in a parting: bodies that are followed as they move, and cells.
struct Place {
    std::vector<std::uint32_t> bodies;
    std::vector<Cell> cells;
};

/// A body that lies askew is outlined as it lies, and not by the cells that it covers.
Place placeOfWhatCovers(const BoardView& view, const std::vector<Cell>& cells) {
    if (!view.traits.rigidBodies)
        return {.cells = cells};
    Place place;
    for (const Body& body : view.pile)
        if (const std::vector<Cell> own = cellsUnder(body);
            std::ranges::find_first_of(own, cells) != own.end())
            place.bodies.push_back(body.id);
    return place;
}

/// Outlines a place, and returns the middles of its squares on the canvas.
std::vector<Vec2> outlinePlace(Canvas& canvas, const SideView& view, const Place& place, double fraction,
                               Rgba ink, double opacity) {
    std::vector<Vec2> middles;
    middles.reserve(place.cells.size() + place.bodies.size());
    drawCellOutline(canvas, view.cells(), place.cells, ink.faded(opacity));
    for (const Cell cell : place.cells)
        middles.push_back(view.cells().toCanvas(cell.centre()));
    for (const std::uint32_t id : place.bodies)
        if (const Body* body = bodyWithId(view.now.board, id)) {
            outlineBody(canvas, view, *body, fraction, ink, opacity);
            for (const Tile& tile : *body->form)
                middles.push_back(view.cells().toCanvas(body->pose.toWorld(tile.centre)));
        }
    return middles;
}

/// Draws the words on a plate, with a line to the nearest of the targets. The plate stays clear of the pile
/// and of the ghost on it if there is room, and otherwise goes under the targets.
void label(Ui& ui, const SideView& view, const std::vector<Vec2>& targets, std::string_view words,
           const TextStyle& letters) {
    constexpr double reach = 30;
    constexpr double ghostRows = 2;
    const Rect walls = view.walls();
    Rect spot = Rect::around(targets.empty() ? walls.centre() : targets.front(), {});
    for (const Vec2 target : targets)
        spot = spot.including(target);
    spot = spot.grown(view.cells().cell / 2);
    const double pileTop =
        view.cells().toCanvas(Vec2{0, view.now.board.occupancy.stackHeight() + ghostRows}).y;

    const Rgba ink = ui.canvas.colourOf(letters.colour).faded(letters.opacity);
    const Widget plate = text(tr(words), letters.centred().wrapped(3))
                             .padded(12, 7)
                             .over([ink, opacity = letters.opacity](Ui& frame, const Rect& rect) {
                                 frame.canvas.fill(rect, frame.theme.panel.faded(opacity), 9);
                                 frame.canvas.outline(rect, ink, 2, 9);
                             });
    const Vec2 size = plate.measure(ui, std::max(walls.width() - 8, 160.0));
    const auto fitsOver = [&](double y) { return y - reach - size.y > walls.min.y; };
    const double highest = fitsOver(pileTop) ? std::min(pileTop, spot.min.y) : spot.min.y;
    const double slack = std::max((walls.width() - size.x) / 2 - 4, 0.0);
    const Vec2 centre{std::clamp(spot.centre().x, walls.centre().x - slack, walls.centre().x + slack),
                      fitsOver(highest) ? highest - reach - size.y / 2 : spot.max.y + reach + size.y / 2};
    if (!targets.empty()) {
        const Vec2 nearest =
            std::ranges::min(targets, {}, [&](Vec2 target) { return distance(target, centre); });
        ui.canvas.line(centre, nearest, ink, 2);
        ui.canvas.disc(nearest, 4, ink);
    }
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
    const CauseTexts& texts = textsOf(parting->cause);
    const bool settled = parting->cause == Cause::Settled;

    // Once the piles differ, the other board may have nothing where this one's bodies fell from.
    const auto isOnOther = [&](Cell cell) { return other.now.board.occupancy.filled(cell); };
    const bool comparable = apartSince(partings, tick) == parting || parting->bodies.empty() ||
                            std::ranges::all_of(parting->cells, isOnOther);
    if (comparable && !parting->cells.empty()) {
        const Place theirs =
            settled ? placeOfWhatCovers(other.now.board, parting->cells) : Place{.cells = parting->cells};
        const std::vector<Vec2> targets =
            outlinePlace(ui.canvas, other, theirs, fraction, ui.theme.text, opacity);
        if (parting->fresh && !texts.elsewhere.empty() && other.now.ending != Ending::ToppedOut)
            label(ui, other, targets, texts.elsewhere, style::body.faded(opacity));
    }
    if (!settled)
        drawCellOutline(ui.canvas, own.cells(), parting->cells, ui.theme.text.faded(0.55 * opacity));
    const Place place = settled ? placeOfWhatCovers(own.now.board, parting->ownCells)
                                : Place{parting->bodies, parting->ownCells};
    label(ui, own, outlinePlace(ui.canvas, own, place, fraction, ui.theme.second, opacity), texts.spot,
          style::control.strong().in(&Theme::second).faded(opacity));
}

void drawPartingMarks(Canvas& canvas, const Rect& bar, std::span<const Parting> partings, int ticks) {
    for (const Parting& parting : partings) {
        const double x = bar.min.x + bar.width() * parting.tick / std::max(ticks, 1);
        canvas.fill(Rect::around({x, bar.centre().y}, parting.fresh ? Vec2{4, 26} : Vec2{2, 16}),
                    canvas.theme().second, 1);
    }
}

} // namespace tumblegrid::blocks

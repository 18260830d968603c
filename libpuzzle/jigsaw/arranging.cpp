#include "libpuzzle/jigsaw/arranging.hpp"

#include "libpuzzle/puzzle/scatter.hpp"

namespace tumblegrid::inline puzzle {
namespace {

/// About the shape of a wide window, less the bars above and below the table.
constexpr double tableAspect = 2.05;

/// Gives a test of whether an area is taken by pieces that stay where they are.
auto obstaclesTo(const Layout& layout, std::span<const PieceId> pieces, int tray) {
    std::vector<bool> moving(layout.cut().count());
    for (const PieceId piece : pieces)
        moving[piece] = true;
    return [&layout, moving, tray](const Rect& area) {
        return std::ranges::any_of(layout.near(area), [&](PieceId piece) {
            return !moving[piece] && layout.state(piece).tray == tray;
        });
    };
}

PieceState centredAt(const Cut& cut, PieceId piece, PieceState state, Vec2 centre) {
    state.at.tilt = 0;
    state.at = state.at.moved(centre - state.at.toTable(cut.shape(piece).bounds.centre()));
    return state;
}

std::vector<PieceChange> fillSlots(const Layout& layout, std::span<const PieceId> pieces, int tray,
                                   std::span<const Vec2> slots) {
    std::vector<PieceChange> changes;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        PieceState state = centredAt(layout.cut(), pieces[i], layout.state(pieces[i]), slots[i]);
        state.tray = tray;
        state.layer = layout.freeLayer();
        changes.push_back({pieces[i], state});
    }
    return changes;
}

Vec2 slotSize(const Layout& layout, std::span<const PieceId> pieces) {
    Rect largest;
    for (const PieceId piece : pieces)
        largest = largest.including(layout.bounds(piece).size());
    return largest.size() * 1.04;
}

/// The centres of as many slots of an upright lattice as there are pieces.
std::vector<Vec2> nearestSlots(const Layout& layout, std::span<const PieceId> pieces, int tray, Vec2 around) {
    const Vec2 size = slotSize(layout, pieces);
    const Rect& table = layout.table();
    const auto isTaken = obstaclesTo(layout, pieces, tray);
    struct Slot {
        int objection;
        double away;
        Vec2 centre;
    };
    std::vector<Slot> slots;
    for (int row = 0; (row + 1) * size.y <= table.height(); ++row) {
        for (int column = 0; (column + 1) * size.x <= table.width(); ++column) {
            const Rect box = Rect::at(table.min + Vec2{column * size.x, row * size.y}, size);
            const int objection = box.overlaps(layout.cut().frame()) ? 2 : isTaken(box) ? 1 : 0;
            // Measured so that the nearest slots make a wide rectangle, not a disc.
            const Vec2 gap = box.centre() - around;
            slots.push_back({objection, std::max(std::abs(gap.x) / 1.6, std::abs(gap.y)), box.centre()});
        }
    }
    std::ranges::stable_sort(slots, {},
                             [](const Slot& slot) { return std::pair(slot.objection, slot.away); });
    std::vector<Vec2> centres;
    centres.reserve(pieces.size());
    for (std::size_t i = 0; i < pieces.size(); ++i)
        centres.push_back(slots.empty() ? around : slots[i % slots.size()].centre);
    return centres;
}

/// Lightness, red against green, and yellow against blue. Hue counts for more than lightness.
double colourAlong(const PieceColour& colour, int axis) {
    const auto [red, green, blue] = colour;
    return std::array{(red + 2 * green + blue) / 4, 1.6 * (red - green),
                      1.2 * ((red + green) / 2 - blue)}[axis];
}

int mostVariedAxis(std::span<const PieceId> pieces, std::span<const PieceColour> colours) {
    const auto spread = [&](int axis) {
        double sum = 0;
        double squares = 0;
        for (const PieceId piece : pieces) {
            const double value = colourAlong(colours[piece], axis);
            sum += value;
            squares += value * value;
        }
        return squares - sum * sum / static_cast<double>(pieces.size());
    };
    return std::ranges::max({0, 1, 2}, {}, spread);
}

/// Orders both lists so that like colours get near slots: halve the slots across their longer side and
/// the pieces across their most varied colour axis, then do the same in each half.
void matchByColour(std::span<PieceId> pieces, std::span<Vec2> slots, std::span<const PieceColour> colours) {
    if (pieces.size() < 2)
        return;
    const int axis = mostVariedAxis(pieces, colours);
    std::ranges::sort(pieces, {},
                      [&](PieceId piece) { return std::pair(colourAlong(colours[piece], axis), piece); });
    const Rect box = bounds(Polygon(slots.begin(), slots.end()));
    const bool wide = box.width() > box.height();
    std::ranges::sort(slots, {},
                      [&](Vec2 at) { return wide ? std::pair(at.x, at.y) : std::pair(at.y, at.x); });

    const std::size_t half = pieces.size() / 2;
    matchByColour(pieces.first(half), slots.first(half), colours);
    matchByColour(pieces.subspan(half), slots.subspan(half), colours);
}

} // namespace

Deal dealPieces(const Cut& cut, bool rotate, std::uint64_t seed) {
    Random random(seed, Stream::Scatter);
    const Scattered scattered =
        scatterAround(cut.count(), cut.pieceRadius(), cut.frame(), tableAspect, random);
    Deal deal{.table = scattered.area};
    for (PieceId piece = 0; piece < cut.count(); ++piece) {
        const PieceState state{.at = {.turns = rotate ? random.below(4) : 0}, .group = piece};
        deal.states.push_back(centredAt(cut, piece, state, scattered.centres[piece]));
    }
    return deal;
}

std::vector<PieceChange> scatterPieces(const Layout& layout, std::span<const PieceId> pieces,
                                       Random& random) {
    if (pieces.empty())
        return {};
    const int tray = layout.state(pieces.front()).tray;
    const auto isTaken = obstaclesTo(layout, pieces, tray);
    const double fullRadius = layout.cut().pieceRadius();
    const IsFree isFree = [&](Vec2 centre, double radius) {
        // Once the circles have had to shrink, lying on a joined group is the lesser evil.
        return isClearOf(layout.cut().frame(), centre, radius) &&
               (radius < 0.9 * fullRadius || !isTaken(Rect::at(centre, {}).grown(radius)));
    };
    return fillSlots(
        layout, pieces, tray,
        scatterWithin(static_cast<int>(pieces.size()), fullRadius, layout.table(), isFree, random));
}

std::vector<PieceChange> tidyPieces(const Layout& layout, std::span<const PieceId> pieces, int tray,
                                    Vec2 around) {
    if (pieces.empty())
        return {};
    // Pieces keep their order on the table. That of their ids would give the solution away.
    const auto readingOrder = [](Vec2 at) { return std::pair(std::round(at.y), at.x); };
    std::vector<PieceId> ordered(pieces.begin(), pieces.end());
    std::ranges::stable_sort(ordered, {},
                             [&](PieceId piece) { return readingOrder(layout.bounds(piece).centre()); });
    std::vector<Vec2> slots = nearestSlots(layout, pieces, tray, around);
    std::ranges::stable_sort(slots, {}, readingOrder);
    return fillSlots(layout, ordered, tray, slots);
}

std::vector<PieceChange> sortPieces(const Layout& layout, std::span<const PieceId> pieces, int tray,
                                    Vec2 around, std::span<const PieceColour> colours) {
    if (pieces.empty())
        return {};
    std::vector<PieceId> ordered(pieces.begin(), pieces.end());
    std::vector<Vec2> slots = nearestSlots(layout, pieces, tray, around);
    matchByColour(ordered, slots, colours);
    return fillSlots(layout, ordered, tray, slots);
}

} // namespace tumblegrid::inline puzzle

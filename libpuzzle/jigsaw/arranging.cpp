#include "libpuzzle/jigsaw/arranging.hpp"

#include "libpuzzle/puzzle/packing.hpp"
#include "libpuzzle/puzzle/scatter.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numeric>
#include <utility>

namespace tumblegrid::inline puzzle {
namespace {

/// The table's aspect ratio: that of a wide window, less the bar above the table and, if there are many
/// pieces, the tools beside it.
double tableAspectFor(const Cut& cut) {
    return cut.count() <= fewPieces ? 1.9 : 1.78;
}

/// Up to this many pieces are packed by their bounding boxes. For more, the grid shuffle is much quicker.
constexpr int maxPacked = 1200;
/// With up to this many pieces, a large frame matters more than room for tidy rows.
constexpr int maxWithoutRows = 14;

std::vector<bool> marksOf(const Layout& layout, std::span<const PieceId> pieces) {
    std::vector<bool> marks(layout.cut().count());
    for (const PieceId piece : pieces)
        marks[piece] = true;
    return marks;
}

bool isTaken(const Layout& layout, const std::vector<bool>& moving, const Rect& area) {
    return std::ranges::any_of(
        layout.near(area), [&](PieceId piece) { return !moving[piece] && layout.state(piece).tray == 0; });
}

/// The box around a piece that is turned about the origin as `at` is, but for its tilt.
Rect turnedBounds(const Cut& cut, PieceId piece, const PiecePose& at) {
    const PiecePose turned = PiecePose::ofTwelfths(at.inTwelfths());
    if (turned.twelfths == 0)
        return turned.toTable(cut.shape(piece).bounds);
    Polygon outline = cut.outline(piece, cut.pieceSide() / 50);
    for (Vec2& point : outline)
        point = turned.toTable(point);
    return bounds(outline);
}

/// The pose that is turned as `at` is, and puts the centre of the piece's bounds at `centre`.
PiecePose centredAt(const Cut& cut, PieceId piece, const PiecePose& at, Vec2 centre) {
    return PiecePose::ofTwelfths(at.inTwelfths()).moved(centre - turnedBounds(cut, piece, at).centre());
}

/// The size of each piece's bounding box, plus a small margin.
std::vector<Vec2> sizesOf(const Cut& cut, std::span<const PieceState> states,
                          std::span<const PieceId> pieces) {
    std::vector<Vec2> sizes;
    for (const PieceId piece : pieces)
        sizes.push_back(turnedBounds(cut, piece, states[piece].at).size() +
                        Vec2{0.05, 0.05} * cut.pieceSide());
    return sizes;
}

Vec2 largestOf(std::span<const Vec2> sizes) {
    Rect largest;
    for (const Vec2 size : sizes)
        largest = largest.including(size);
    return largest.size();
}

std::vector<PieceChange> fillSlots(const Layout& layout, std::span<const PieceId> pieces,
                                   std::span<const Vec2> slots) {
    std::vector<PieceChange> changes;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        const PiecePose at = centredAt(layout.cut(), pieces[i], layout.state(pieces[i]).at, slots[i]);
        changes.push_back({pieces[i], {.at = at, .group = pieces[i], .layer = layout.freeLayer()}});
    }
    return changes;
}

/// The centres of slots that fill the table in rows, leaving out the frame. Rows start at the frame's sides
/// and run outwards.
std::vector<Vec2> slotsAround(const Rect& frame, const Rect& table, Vec2 size) {
    std::vector<double> tops;
    const auto fitting = [](double room, double each) { return static_cast<int>(room / each); };
    const int above = fitting(frame.min.y - table.min.y, size.y);
    const int below = fitting(table.max.y - frame.max.y, size.y);
    // Whole rows above and below the frame come first. The rows beside the frame share the remaining height.
    const double first = above > 0 ? frame.min.y : table.min.y;
    const double last = below > 0 ? frame.max.y : table.max.y;
    const int beside = fitting(last - first, size.y);
    tops.reserve(std::max(above + below, 0));
    for (int row = 0; row < above; ++row)
        tops.push_back(first - (row + 1) * size.y);
    for (int row = 0; row < below; ++row)
        tops.push_back(last + row * size.y);

    std::vector<Vec2> slots;
    const int across = fitting(table.width(), size.x);
    for (const double top : tops) {
        for (int column = 0; column < across; ++column)
            slots.push_back({table.centre().x + (column - (across - 1) / 2.0) * size.x, top + size.y / 2});
    }
    for (int row = 0; row < beside; ++row) {
        const double y = first + (row + 0.5) * (last - first) / beside;
        for (int column = 0; column < fitting(frame.min.x - table.min.x, size.x); ++column)
            slots.push_back({frame.min.x - (column + 0.5) * size.x, y});
        for (int column = 0; column < fitting(table.max.x - frame.max.x, size.x); ++column)
            slots.push_back({frame.max.x + (column + 0.5) * size.x, y});
    }
    return slots;
}

/// Returns a slot for each piece, the nearest first. If too few slots are free, the rows close up a little.
/// If that is not enough, slots cover hidden pieces, and as a last resort visible ones.
std::vector<Vec2> nearestSlots(const Layout& layout, const TidyRequest& request) {
    const std::vector<PieceId>& pieces = request.pieces;
    const Vec2 around = request.around;
    std::vector<PieceId> withHidden = pieces;
    withHidden.insert(withHidden.end(), request.hidden.begin(), request.hidden.end());
    const std::vector<bool> moving = marksOf(layout, pieces);
    const std::vector<bool> movingOrHidden = marksOf(layout, withHidden);
    // The hidden pieces count for the size, so that the slots line up with the rows that they lie in.
    const Vec2 fullSize = largestOf(sizesOf(layout.cut(), layout.states(), withHidden));
    std::vector<Vec2> slots;
    for (int step = 0; step < 8; ++step) {
        const Vec2 size = fullSize * (1 - 0.04 * step);
        slots = slotsAround(layout.cut().frame(), layout.table(), size);
        // Measured so that the nearest slots make a wide rectangle, not a disc.
        std::ranges::stable_sort(slots, {}, [&](Vec2 slot) {
            return std::max(std::abs(slot.x - around.x) / 1.7, std::abs(slot.y - around.y));
        });
        const auto taken = std::ranges::stable_partition(
            slots, [&](Vec2 slot) { return !isTaken(layout, moving, Rect::around(slot, size)); });
        if (slots.size() - taken.size() >= pieces.size())
            break;
        std::ranges::stable_partition(
            taken, [&](Vec2 slot) { return !isTaken(layout, movingOrHidden, Rect::around(slot, size)); });
    }
    std::vector<Vec2> centres(pieces.size(), around);
    for (std::size_t i = 0; i < centres.size() && !slots.empty(); ++i)
        centres[i] = slots[i % slots.size()];
    return centres;
}

std::pair<double, double> readingOrderOf(Vec2 at) {
    return {std::round(at.y), at.x};
}

Scattered packAround(const Cut& cut, std::span<const PieceState> states, Random& random) {
    std::vector<PieceId> all(cut.count());
    std::iota(all.begin(), all.end(), 0);
    const std::vector<Vec2> sizes = sizesOf(cut, states, all);
    const Rect frame = cut.frame().grown(0.03 * cut.pieceSide());
    double covered = frame.width() * frame.height();
    for (const Vec2 size : sizes)
        covered += size.x * size.y;
    const double aspect = tableAspectFor(cut);
    const double minHeight =
        std::max({std::sqrt(1.3 * covered / aspect), frame.height(), frame.width() / aspect});
    for (Vec2 size = Vec2{aspect, 1} * (1.01 * minHeight);; size = size * 1.02) {
        Rect area = Rect::around(frame.centre(), size);
        // A margin too low for a piece is wasted, so move the frame to the top: the two margins then make one
        // row below it.
        if (const double margin = frame.min.y - area.min.y;
            margin < largestOf(sizes).y && 2 * margin > largestOf(sizes).y)
            area = area.moved({0, margin - std::min(0.05 * cut.pieceSide(), margin)});
        if (cut.count() > maxWithoutRows &&
            slotsAround(cut.frame(), area, largestOf(sizes)).size() < sizes.size())
            continue;
        // A table on which a few pieces fit only by luck would be too tight to reshuffle.
        const auto pack = [&] {
            return packBoxes(sizes, area, std::span(&frame, 1), std::max(8, 320 / cut.count()), random);
        };
        if (auto centres = pack(); centres && (cut.count() > fewPieces || pack()))
            return {area, std::move(*centres)};
    }
}

} // namespace

Deal dealPieces(const Cut& cut, bool rotate, std::uint64_t seed, TurnStep step) {
    const int size = static_cast<int>(step);
    Random random(seed, Stream::Scatter);
    std::vector<PieceState> states(cut.count());
    for (PieceId piece = 0; piece < cut.count(); ++piece)
        states[piece] = {.at = PiecePose::ofTwelfths(rotate ? size * random.below(12 / size) : 0),
                         .group = piece};
    const Scattered scattered =
        cut.count() <= maxPacked
            ? packAround(cut, states, random)
            : scatterAround(cut.count(), cut.pieceRadius(), cut.frame(), tableAspectFor(cut), random);
    for (PieceId piece = 0; piece < cut.count(); ++piece)
        states[piece].at = centredAt(cut, piece, states[piece].at, scattered.centres[piece]);
    return {scattered.area, std::move(states)};
}

std::vector<PieceChange> scatterPieces(const Layout& layout, std::span<const PieceId> pieces,
                                       Random& random) {
    if (pieces.empty())
        return {};
    const Cut& cut = layout.cut();
    const std::vector<bool> moving = marksOf(layout, pieces);
    if (cut.count() <= maxPacked) {
        std::vector<Rect> obstacles{cut.frame()};
        for (PieceId piece = 0; piece < cut.count(); ++piece) {
            if (!moving[piece] && !layout.state(piece).placed && layout.state(piece).tray == 0)
                obstacles.push_back(layout.bounds(piece));
        }
        if (const auto centres = packBoxes(sizesOf(cut, layout.states(), pieces), layout.table(), obstacles,
                                           std::max(12'000 / cut.count(), 60), random))
            return fillSlots(layout, pieces, *centres);
    }
    const IsFree isFree = [&](Vec2 centre, double radius) {
        // Once the circles have had to shrink, the table is so crowded that a piece may lie on a joined
        // group.
        return isClearOf(cut.frame(), centre, radius) &&
               (radius < 0.9 * cut.pieceRadius() ||
                !isTaken(layout, moving, Rect::at(centre, {}).grown(radius)));
    };
    return fillSlots(
        layout, pieces,
        scatterWithin(static_cast<int>(pieces.size()), cut.pieceRadius(), layout.table(), isFree, random));
}

std::vector<PieceChange> gatherGroups(const Layout& layout, std::span<const PieceId> groups, PieceId anchor) {
    const double gap = 0.08 * layout.cut().pieceSide();
    std::vector<Rect> boxes;
    double area = 0;
    for (const PieceId group : groups) {
        const PiecePose& at = layout.state(group).at;
        boxes.push_back((layout.isSingle(group) ? turnedBounds(layout.cut(), group, at).moved(at.shift)
                                                : layout.bounds(layout.groupOf(group)))
                            .grown(gap));
        area += boxes.back().width() * boxes.back().height();
    }
    const double width = std::sqrt(1.6 * area);
    std::vector<Vec2> shifts;
    Rect row;
    for (const Rect& box : boxes) {
        if (row.width() > 0 && row.width() + box.width() > width)
            row = Rect::at({0, row.max.y}, {});
        shifts.push_back(Vec2{row.max.x, row.min.y} - box.min);
        row = row.including(box.moved(shifts.back()));
    }
    const Vec2 back = shifts[std::ranges::find(groups, anchor) - groups.begin()];
    std::vector<PieceChange> changes;
    for (std::size_t index = 0; index < groups.size(); ++index) {
        PieceState state = layout.state(groups[index]);
        state.at = state.at.moved(shifts[index] - back);
        for (const PieceId member : layout.groupOf(groups[index]))
            changes.push_back({member, state});
    }
    return changes;
}

void putInReadingOrder(const Layout& layout, std::span<PieceId> pieces) {
    std::ranges::stable_sort(pieces, {},
                             [&](PieceId piece) { return readingOrderOf(layout.bounds(piece).centre()); });
}

std::vector<PieceChange> tidyPieces(const Layout& layout, const TidyRequest& request) {
    if (request.pieces.empty())
        return {};
    std::vector<PieceId> pieces = request.pieces;
    std::vector<Vec2> slots = nearestSlots(layout, request);
    putInReadingOrder(layout, pieces);
    if (request.traits.empty())
        std::ranges::stable_sort(slots, {}, readingOrderOf);
    else
        matchByLikeness(pieces, slots, request.traits);
    return fillSlots(layout, pieces, slots);
}

} // namespace tumblegrid::inline puzzle

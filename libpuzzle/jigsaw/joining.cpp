#include "libpuzzle/jigsaw/joining.hpp"

#include "libpuzzle/puzzle/snap.hpp"

#include <set>

namespace tumblegrid::inline puzzle {
namespace {

constexpr double maxTiltToJoin = quarterTurn / 3;

struct JoinCandidate {
    PieceId ours;
    PieceId theirs;
};

std::optional<PieceId> nearestMatchingNeighbour(const Layout& layout, PieceId piece, double radius) {
    const PieceState& state = layout.state(piece);
    std::vector<JoinCandidate> candidates;
    for (const PieceId ours : layout.groupOf(piece)) {
        const bool enclosed =
            std::ranges::all_of(layout.cut().shape(ours).neighbours, [&](PieceId neighbour) {
                return layout.state(neighbour).group == state.group;
            });
        if (enclosed)
            continue;
        for (const PieceId theirs : layout.near(layout.bounds(ours).grown(radius)))
            candidates.push_back({ours, theirs});
    }
    const auto gap = [&](JoinCandidate candidate) {
        const PiecePose& theirs = layout.state(candidate.theirs).at;
        return distance(layout.grip(candidate.ours), theirs.toTable(layout.cut().shape(candidate.ours).grip));
    };
    const auto belongTogether = [&](JoinCandidate candidate) {
        const PieceState& other = layout.state(candidate.theirs);
        const std::vector<PieceId>& neighbours = layout.cut().shape(candidate.ours).neighbours;
        return other.group != state.group && other.at.inTwelfths() == state.at.inTwelfths() &&
               std::abs(angleBetween(other.at.tilt, state.at.tilt)) < maxTiltToJoin &&
               (other.placed || other.tray == 0) && !layout.isAway(candidate.theirs) &&
               std::ranges::find(neighbours, candidate.theirs) != neighbours.end();
    };
    const std::optional<JoinCandidate> best = snap(candidates, radius, gap, belongTogether);
    return best ? std::optional(best->theirs) : std::nullopt;
}

std::vector<PieceChange> join(const Layout& layout, PieceId piece, PieceId other) {
    const PieceState& ours = layout.state(piece);
    const PieceState& theirs = layout.state(other);
    PieceState joined = ours.placed ? ours : theirs;
    // The larger group keeps its id, so that adding to the placed pieces does not rewrite them all.
    joined.group = layout.groupOf(piece).size() > layout.groupOf(other).size() ? ours.group : theirs.group;
    joined.layer = joined.placed ? 0 : std::max(ours.layer, theirs.layer);

    std::vector<PieceChange> changes = restate(layout, piece, joined);
    std::ranges::copy(restate(layout, other, joined), std::back_inserter(changes));
    return changes;
}

} // namespace

std::vector<PieceChange> restate(const Layout& layout, PieceId piece, const PieceState& state) {
    std::vector<PieceChange> changes;
    if (layout.state(piece) != state) {
        for (const PieceId member : layout.groupOf(piece))
            changes.push_back({member, state});
    }
    return changes;
}

std::vector<PieceChange> snapStep(const Layout& layout, PieceId piece, double radius) {
    const PieceState& state = layout.state(piece);
    const bool whole = std::ssize(layout.groupOf(piece)) == layout.cut().count();
    const bool nearHome =
        state.at.inTwelfths() == 0 && state.at.tilt == 0 && length(state.at.shift) <= radius;
    if (!state.placed && (nearHome || whole))
        return restate(layout, piece, {.group = state.group, .placed = true});
    const std::optional<PieceId> other = nearestMatchingNeighbour(layout, piece, radius);
    return other ? join(layout, piece, *other) : std::vector<PieceChange>{};
}

std::vector<PieceState> withJoinsOf(const Layout& layout, std::span<const PieceState> other) {
    Layout both = layout;
    for (PieceId piece = 0; piece < std::ssize(other); ++piece) {
        if (other[piece].placed && !both.state(piece).placed)
            both.apply(restate(both, piece, {.group = both.state(piece).group, .placed = true}));
        if (const PieceId partner = other[piece].group; both.state(piece).group != both.state(partner).group)
            both.apply(join(both, piece, partner));
    }
    if (std::ssize(both.groupOf(0)) == std::ssize(other))
        both.apply(restate(both, 0, {.group = both.state(0).group, .placed = true}));
    return both.states();
}

std::vector<PieceChange> keepOnTable(const Layout& layout, PieceId piece) {
    const Rect& table = layout.table();
    const auto wayBack = [&](PieceId member) {
        const Vec2 grip = layout.grip(member);
        return Vec2{std::clamp(grip.x, table.min.x, table.max.x),
                    std::clamp(grip.y, table.min.y, table.max.y)} -
               grip;
    };
    const PieceId nearest =
        std::ranges::min(layout.groupOf(piece), {}, [&](PieceId member) { return length(wayBack(member)); });
    PieceState state = layout.state(piece);
    state.at = state.at.moved(wayBack(nearest));
    return restate(layout, piece, state);
}

std::vector<PieceChange> uncover(const Layout& layout, PieceId piece) {
    const PieceState& top = layout.state(piece);
    const std::vector<PieceId>& group = layout.groupOf(piece);
    if (top.placed || group.size() == 1)
        return {};
    std::set<PieceId> buried;
    for (const PieceId member : group) {
        for (const PieceId other : layout.near(layout.bounds(member))) {
            const PieceState& state = layout.state(other);
            if (!state.placed && !layout.isAway(other) && state.tray == top.tray &&
                layout.groupOf(other).size() < group.size() && layout.liesBelow(other, member) &&
                layout.covers(member, layout.grip(other)))
                buried.insert(state.group);
        }
    }
    std::vector<PieceChange> changes;
    for (const PieceId other : buried) {
        PieceState raised = layout.state(other);
        raised.layer = layout.freeLayer();
        std::ranges::copy(restate(layout, other, raised), std::back_inserter(changes));
    }
    return changes;
}

} // namespace tumblegrid::inline puzzle

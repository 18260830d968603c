#include "apps/ui/render/outline.hpp"

namespace tumblegrid::inline ui {
namespace {

constexpr double samePlace = 0.002; // In cells. A recorded form is rounded, so points need not match exactly.

std::vector<OutlineEdge> unsharedEdges(std::span<const Tile> tiles) {
    std::vector<OutlineEdge> edges;
    for (const Tile& tile : tiles)
        for (std::size_t index = 0; index < tile.outline.size(); ++index) {
            OutlineEdge edge{tile.outline[index], tile.outline[(index + 1) % tile.outline.size()]};
            edge.cut = sideUnder(tile, edge.from, edge.to) == Cell{};
            const auto twin = std::ranges::find_if(edges, [&](const OutlineEdge& other) {
                return distance(other.from, edge.to) < samePlace && distance(other.to, edge.from) < samePlace;
            });
            if (distance(edge.from, edge.to) <= samePlace)
                continue;
            if (twin != edges.end())
                edges.erase(twin);
            else
                edges.push_back(edge);
        }
    return edges;
}

/// Removes one loop from `edges` and returns it. Where two tiles meet at a corner only, the outline turns
/// left, and so keeps to its own tile.
OutlineLoop takeLoop(std::vector<OutlineEdge>& edges) {
    OutlineLoop loop{edges.back()};
    edges.pop_back();
    for (;;) {
        const OutlineEdge last = loop.back();
        const auto misfit = [&](const OutlineEdge& next) {
            return distance(last.to, next.from) - samePlace * cross(last.normal(), next.normal());
        };
        const auto next = std::ranges::min_element(edges, {}, misfit);
        if (next == edges.end() || misfit(loop.front()) <= misfit(*next))
            return loop;
        loop.push_back(*next);
        edges.erase(next);
    }
}

} // namespace

Cell sideUnder(const Tile& tile, Vec2 from, Vec2 to) {
    for (const Cell side : {Cell{1, 0}, Cell{-1, 0}, Cell{0, 1}, Cell{0, -1}}) {
        const Vec2 outwards{1.0 * side.x, 1.0 * side.y};
        // The cut across a sliver lies on the side too, but faces the other way.
        if (cross(outwards, to - from) > std::abs(dot(outwards, to - from)) &&
            std::min(dot(from - tile.centre, outwards), dot(to - tile.centre, outwards)) > 0.5 - samePlace)
            return side;
    }
    return {};
}

std::vector<OutlineLoop> outlineAround(std::span<const Tile> tiles) {
    std::vector<OutlineEdge> edges = unsharedEdges(tiles);
    std::vector<OutlineLoop> loops;
    while (!edges.empty())
        loops.push_back(takeLoop(edges));
    return loops;
}

} // namespace tumblegrid::inline ui

#include "apps/ui/render/outline.hpp"

namespace tumblegrid::inline ui {
namespace {

constexpr double samePlace = 0.002; // cells; a recorded form is rounded

std::vector<OutlineEdge> unsharedEdges(std::span<const Tile> tiles) {
    std::vector<OutlineEdge> edges;
    for (const Tile& tile : tiles)
        for (std::size_t index = 0; index < tile.outline.size(); ++index) {
            OutlineEdge edge{tile.outline[index], tile.outline[(index + 1) % tile.outline.size()]};
            const Cell side = sideUnder(tile, edge.from, edge.to);
            edge.cut = side == Cell{};
            const Vec2 beyond = tile.centre + Vec2{1.0 * side.x, 1.0 * side.y};
            const auto sharesIt = [&](const Tile& other) {
                return distance(other.centre, beyond) < samePlace;
            };
            if (distance(edge.from, edge.to) > samePlace &&
                (edge.cut || std::ranges::none_of(tiles, sharesIt)))
                edges.push_back(edge);
        }
    return edges;
}

/// Where two tiles meet at a corner only, the outline turns left, and so keeps to its own tile.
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
        if (std::min(dot(from - tile.centre, outwards), dot(to - tile.centre, outwards)) > 0.5 - samePlace)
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

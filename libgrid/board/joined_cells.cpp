#include "libgrid/board/joined_cells.hpp"

#include <map>
#include <tuple>

namespace tumblegrid::inline grid {

std::vector<Body> joinedCells(std::span<const Body> cells) {
    // Cells that are falling after a clear are offset from the cells that stay, so group by that offset too.
    constexpr long phases = 64;
    std::map<std::tuple<std::uint8_t, Colour, long>, std::vector<Tile>> pieces;
    for (const Body& cell : cells)
        pieces[{pieceTagOf(cell.id), cell.colour, std::lround(cell.pose.position.y * phases) % phases}]
            .push_back(Tile::whole(cell.pose.position));

    std::vector<Body> joined;
    joined.reserve(pieces.size());
    for (auto& [key, tiles] : pieces)
        joined.push_back({.colour = std::get<1>(key),
                          .form = std::make_shared<const std::vector<Tile>>(std::move(tiles))});
    return joined;
}

} // namespace tumblegrid::inline grid

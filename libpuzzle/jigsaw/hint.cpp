#include "libpuzzle/jigsaw/hint.hpp"

#include <tuple>

namespace tumblegrid::inline puzzle {

std::optional<PieceId> pieceToHint(const Table& table) {
    if (!table.held().empty())
        return table.held().front();
    if (!table.selection().empty())
        return *table.selection().begin();

    const Layout& layout = table.layout();
    const auto merit = [&](PieceId piece) {
        const PieceShape& shape = table.cut().shape(piece);
        const auto placedNeighbours = std::ranges::count_if(
            shape.neighbours, [&](PieceId other) { return layout.state(other).placed; });
        return std::tuple(table.isShown(piece), placedNeighbours, shape.borderSides);
    };
    std::optional<PieceId> best;
    for (PieceId piece = 0; piece < table.cut().count(); ++piece) {
        if (!layout.state(piece).placed && (!best || merit(piece) > merit(*best)))
            best = piece;
    }
    return best;
}

} // namespace tumblegrid::inline puzzle

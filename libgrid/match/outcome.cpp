#include "libgrid/match/outcome.hpp"

#include <algorithm>

namespace tumblegrid::inline grid {

std::optional<int> partingPiece(const std::vector<PieceRecord>& left, const std::vector<PieceRecord>& right) {
    const auto [onLeft, onRight] = std::ranges::mismatch(left, right, [](const auto& a, const auto& b) {
        return a.cells == b.cells || std::ranges::is_permutation(a.cells, b.cells);
    });
    if (onLeft == left.end() || onRight == right.end())
        return std::nullopt;
    return static_cast<int>(onLeft - left.begin()) + 1;
}

} // namespace tumblegrid::inline grid

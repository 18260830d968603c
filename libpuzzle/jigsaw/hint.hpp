#pragma once

#include "libpuzzle/jigsaw/table.hpp"

#include <optional>

namespace tumblegrid::inline puzzle {

/// The piece whose home to point out: one in the hand or the selection, or else a good one to place next.
/// That may be in another tray. None once the puzzle is solved.
std::optional<PieceId> pieceToHint(const Table& table);

} // namespace tumblegrid::inline puzzle

#pragma once

#include "libgrid/board/view.hpp"
#include "libgrid/fumen/fumen.hpp"
#include "libgrid/game/checkpoint.hpp"
#include "libgrid/replay/recording.hpp"

#include <cstddef>
#include <optional>
#include <span>
#include <string>

/// Conversions between fumens and games. A function that fails throws InputError with the reason why the two
/// are not compatible.
namespace tumblegrid::inline grid {

/// Gives the game a page's field, as it is before its piece locks, and its quiz's queue and hold. Without a
/// quiz the queue is the pieces of this page and the later ones. The page counts from 0.
void startFromPage(GameSetup& game, std::span<const FumenPage> pages, std::size_t page);

/// A fumen of one page that shows a checkpoint, with the queue and hold as a quiz.
std::string fumenOf(const GameSetup& game, const Checkpoint& checkpoint);

/// A fumen of the settled field alone. Empty if a fumen cannot hold the field.
std::optional<std::string> fumenOfField(const GameSetup& game, const BoardView& board);

/// A fumen with a page for each piece that landed on one side of a replay, and one for the end.
std::string fumenOf(const Replay& replay, const BoardMaker& makeBoard, int side);

} // namespace tumblegrid::inline grid

#pragma once

#include "libgrid/board/view.hpp"
#include "libgrid/fumen/fumen.hpp"
#include "libgrid/game/checkpoint.hpp"
#include "libgrid/match/recording.hpp"

#include <cstddef>
#include <optional>
#include <span>
#include <string>

/// Between fumens and games. What throws, throws InputError with the reason why the two do not go together.
namespace tumblegrid::inline grid {

/// Gives the game a page's field, as it is before its piece locks, and its quiz's queue and hold. Without a
/// quiz the queue is the pieces of this page and the later ones. The page counts from 0.
void startFromPage(GameSetup& game, std::span<const FumenPage> pages, std::size_t page);

/// One page, with the queue and hold as a quiz.
std::string fumenOf(const GameSetup& game, const Checkpoint& checkpoint);

/// The settled field alone. Empty if a fumen cannot hold it.
std::optional<std::string> fumenOfField(const GameSetup& game, const BoardView& board);

/// A page for each piece that landed on that side, and one for the end.
std::string fumenOf(const Replay& replay, const BoardMaker& makeBoard, int side);

} // namespace tumblegrid::inline grid

#pragma once

#include "libgrid/game/game_events.hpp"
#include "libgrid/game/snapshot.hpp"
#include "libgrid/match/track/coder.hpp"
#include "libgrid/match/track/frame.hpp"

#include <functional>
#include <vector>

/// Which numbers stand for what. A change here is a change of the replay format. New numbers go at the end
/// of their list, where an older track reads them as 0.
namespace tumblegrid::inline grid {

/// A track holds each form once, and bodies name it by its index.
using FormCoder = std::function<void(Coder&, Form&)>;

/// `coderOf(list)` gives the coder of one of a frame's lists.
void codeSnapshot(const std::function<Coder(TrackFrame::List)>& coderOf, const FormCoder& codeForm,
                  Snapshot& snapshot);

void codeTiles(Coder& coder, std::vector<Tile>& tiles);
void codeGameEvents(Coder& coder, GameEvents& news);
void codeTally(Coder& coder, Tally& tally);

/// A history as the number of records that stay, and those that follow them.
void codeRecords(Coder& coder, int& kept, std::vector<PieceRecord>& records);

} // namespace tumblegrid::inline grid

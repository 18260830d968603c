#pragma once

#include "libgrid/game/game_events.hpp"
#include "libgrid/game/snapshot.hpp"
#include "libgrid/replay/track/frame.hpp"
#include "libpuzzle/base/coder.hpp"

#include <functional>
#include <vector>

/// The layout of a track: which numbers stand for what. A change here is a change of the replay format. New
/// numbers go at the end of their list, where they read as 0 in an older track.
namespace tumblegrid::inline grid {

/// Codes a body's form. A track stores each form once, and bodies refer to it by index.
using FormCoder = std::function<void(Coder&, Form&)>;

/// `coderOf(list)` gives the coder of one of a frame's lists.
void codeSnapshot(const std::function<Coder(TrackFrame::List)>& coderOf, const FormCoder& codeForm,
                  Snapshot& snapshot);

void codeTiles(Coder& coder, std::vector<Tile>& tiles);
void codeGameEvents(Coder& coder, GameEvents& gameEvents);
void codeTally(Coder& coder, Tally& tally);

/// Codes a change to the history: the number of old records that are kept, and the records that follow them.
void codeRecords(Coder& coder, int& kept, std::vector<PieceRecord>& records);

} // namespace tumblegrid::inline grid

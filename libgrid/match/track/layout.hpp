#pragma once

#include "play/news.hpp"
#include "play/snapshot.hpp"
#include "track/coder.hpp"
#include "track/frame.hpp"

#include <functional>

/// Which numbers stand for what. A change here is a change of the replay format.
namespace tumblegrid {

/// A track holds each form once, and bodies name it by its index.
using FormCoder = std::function<void(Coder&, Form&)>;

/// `coderOf(list)` gives the coder of one of a frame's lists.
void codeSnapshot(const std::function<Coder(TrackFrame::List)>& coderOf, const FormCoder& codeForm,
                  Snapshot& snapshot);

void codeTiles(Coder& coder, std::vector<Tile>& tiles);
void codeNews(Coder& coder, News& news);
void codeTally(Coder& coder, Tally& tally);

/// A history as the number of records that stay, and those that follow them.
void codeRecords(Coder& coder, int& kept, std::vector<PieceRecord>& records);

} // namespace tumblegrid

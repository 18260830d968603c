#pragma once

#include "libgrid/replay/recording.hpp"
#include "libpuzzle/base/lines.hpp"

#include <string>
#include <vector>

/// A journal is a replay file to which sealed blocks have been appended. It lets a match be saved every
/// second, however long it has run. docs/reference/formats.md describes the blocks.
namespace tumblegrid::inline grid {

std::string formatContinuation(const Continuation& part);

/// A journal block with the scripts and outside bots that a saved match needs in order to resume. Empty if it
/// has none.
std::string formatPlayers(const MatchSetup& setup);

/// For parseReplay(): adds the blocks among a file's lines to the replay that comes before them. An
/// incomplete last block is left out, since a killed process can leave one. Any other damage throws
/// InputError.
void applyJournal(Replay& replay, const std::vector<Line>& lines);

} // namespace tumblegrid::inline grid

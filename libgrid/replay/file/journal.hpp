#pragma once

#include "libgrid/match/recording.hpp"

#include <string>
#include <string_view>

/// A journal is a replay file to which sealed blocks have been appended. It lets a match be saved every
/// second, however long it has run. docs/formats.md describes the blocks.
namespace tumblegrid::inline grid {

std::string formatContinuation(const Continuation& part);

/// The scripts and outside bots that a saved match needs to go on. Empty if it has none.
std::string formatPlayers(const MatchSetup& setup);

/// Reads a replay with all its blocks. A last block that is not whole is left out, since that is what a
/// kill leaves. Throws InputError as parseReplay() does, and for any other damaged block.
Replay parseJournal(std::string_view text, std::string_view source);

} // namespace tumblegrid::inline grid

#pragma once

#include "apps/blocks/game_record.hpp"
#include "libgrid/game/snapshot.hpp"
#include "libgrid/match/match_setup.hpp"

#include <string>
#include <string_view>
#include <vector>

/// The words that the screens use for boards, games and what happens in them.
namespace tumblegrid::blocks {

/// "Grid", "Snap physics" or "Tower"
std::string titleOf(const BoardChoice& board);

/// "Bullet", or nothing for the grid.
std::string engineOf(const BoardChoice& board);

/// A side's board in versus, and whatever scales its attacks: "Snap physics · balance 150%"
std::string setupOf(const Side& side);

/// "Snap physics · Modern · Sprint"
std::string titleOf(const GameRecord::Category& category);

/// "Modern sprint", or a tower's stage.
std::string goalTitleOf(const MatchSetup& setup);

/// The time of a race, "Won 2–1" for versus, or else the score.
std::string resultOf(const GameRecord& card);

std::string_view titleOf(const Snapshot& last, Goal goal);

} // namespace tumblegrid::blocks

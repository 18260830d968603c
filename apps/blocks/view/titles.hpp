#pragma once

#include "libgrid/game/snapshot.hpp"
#include "libgrid/records/game_record.hpp"
#include "libgrid/setup/match_setup.hpp"

#include <string>

/// The words that the screens use for boards, games and what happens in them. They are translated.
namespace tumblegrid::blocks {

/// Returns "Grid", "Snap physics", "Tower" or the like.
std::string titleOf(const BoardChoice& board);

/// Returns the engine's title, such as "Bullet". Empty for the grid.
std::string engineOf(const BoardChoice& board);
/// Whether the two boards run on different engines. Only then does a player need their names.
bool comparesEngines(const MatchSetup& setup);
/// The title of a side's board, and its engine if that is compared or asked for.
std::string titleOf(const MatchSetup& setup, int side, bool withEngine = false);
/// The engine, if that is compared, and each setting of its world that was changed: "Bullet · Friction 0".
std::string worldOf(const MatchSetup& setup, int side);

/// The name that the player gave, or else the usual one in the player's language.
std::string playerNameOf(const MatchSetup& setup, int side);

/// Returns a side's board in versus and whatever scales its attacks, such as "Snap physics · balance 150%".
std::string describeSide(const MatchSetup& setup, int index);

/// Returns a title such as "Snap physics · Modern sprint".
std::string titleOf(const GameRecord::Category& category);

/// Returns a title such as "Modern sprint", or the name of a tower's stage.
std::string goalTitleOf(const MatchSetup& setup);

/// Returns the time of a race, "Won 2–1" or the like for versus, or else the score.
std::string resultOf(const GameRecord& record);

/// Returns how a game ended, such as "Winner".
std::string titleOf(const Snapshot& last, Goal goal);

/// Like resultOf(), but a race that did not reach its goal has no time.
std::string resultSoFarOf(const GameRecord& record);

std::string streakText(int days);
/// The line that a player sends to friends about a daily game.
std::string shareLineOf(const GameRecord& firstTry, int streak);

} // namespace tumblegrid::blocks

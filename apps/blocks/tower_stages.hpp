#pragma once

#include "apps/blocks/game_record.hpp"
#include "libgrid/game/snapshot.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// The built-in stages of the tower, and the medals that they give.
namespace tumblegrid::blocks {

/// Easiest first. The last is the endless climb, which is beside the ladder.
inline constexpr auto stageNames = std::to_array<std::string_view>(
    {"plain", "orchard", "mesa", "wind", "steps", "chasm", "platform", "seesaw", "crater", "ice", "ferry",
     "floe", "spire", "gale", "scales", "eruption", "climb"});

enum class Medal : std::uint8_t { None, Bronze, Silver, Gold };

struct TowerStage {
    BoardChoice::Stage stage;
    int number = 0; ///< From 1. The climb has 0.
    std::string title;
    std::string about;
    TowerKind kind = TowerKind::Race;
    int bronze = 0;                          ///< The height of a race, or the pieces to survive or to fit.
    std::optional<std::array<int, 2>> marks; ///< For silver and gold.

    /// That of the category of its games.
    std::string variant() const;
    /// What a medal takes, such as "under 1:30".
    std::string demandOf(Medal medal) const;
    /// The medal to go for: the next in a fit, and elsewhere the best that is still in reach. It needs
    /// `marks`.
    Medal aimIn(const Snapshot& now) const;
};

/// One for each of stageNames.
const std::vector<TowerStage>& towerStages();

/// Null for a stage from a file, and for another release's stage of the same name.
const TowerStage* towerStageOf(const BoardChoice::Stage& stage);
/// Null too for a game that was changed by options.
const TowerStage* towerStageOf(const GameRecord::Category& category);
/// Null after the last.
const TowerStage* towerStageAfter(const TowerStage& towerStage);

Medal medalOf(const GameRecord& card);

/// The best of the games on a stage, by either ruleset.
std::optional<GameRecord> bestOn(const TowerStage& towerStage, const std::vector<GameRecord>& games);

} // namespace tumblegrid::blocks

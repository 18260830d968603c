#pragma once

#include "libgrid/game/snapshot.hpp"
#include "libgrid/records/game_record.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// The built-in stages of the tower, and the medals that they give.
namespace tumblegrid::inline grid {

/// Easiest first. The last is the endless climb, which is outside the numbered stages.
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
    int bronze = 0; ///< What bronze takes: the height of a race, or the pieces to survive or to fit.
    /// What silver and gold take: seconds in a race, lives to keep or pieces to fit.
    std::optional<std::array<int, 2>> marks;

    /// Returns the GameRecord::Category::variant of this stage's games.
    std::string variant() const;
    /// Returns what a medal takes, such as "within 1:30".
    std::string demandOf(Medal medal) const;
    /// Returns the medal of a game that won the stage. `marks` must be set.
    Medal medalFor(int ticks, std::int64_t result) const;
    /// Returns the medal to aim for: the next one where the result grows with progress, and otherwise the
    /// best that is still in reach. `marks` must be set.
    Medal aimIn(const Snapshot& now) const;
};

/// Returns a stage for each of stageNames.
const std::vector<TowerStage>& towerStages();

/// Returns the matching built-in stage. Null for a stage from a file, and for another release's stage of the
/// same name.
const TowerStage* towerStageOf(const BoardChoice::Stage& stage);
/// Returns the built-in stage of a category. Null if there is none, as for a game that was changed by
/// options.
const TowerStage* towerStageOf(const GameRecord::Category& category);
/// Returns the next stage, or null after the last.
const TowerStage* towerStageAfter(const TowerStage& towerStage);

Medal medalOf(const GameRecord& record);

/// Returns the best ranked game on a stage, under either ruleset.
std::optional<GameRecord> bestOn(const TowerStage& towerStage, const std::vector<GameRecord>& games);

} // namespace tumblegrid::inline grid

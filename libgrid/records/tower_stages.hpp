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
    /// What gold takes beyond its mark, and only a tower that is built with an eye to balance achieves: the
    /// most pieces in a race, the height in a survival, and more pieces in a fit.
    int feat = 0;

    /// Returns the GameRecord::Category::variant of this stage's games.
    std::string variant() const;
    /// Returns what a medal takes, such as "within 1:30".
    std::string demandOf(Medal medal) const;
    /// Returns a second line for the medal, such as "in 40 pieces", or an empty string.
    std::string featOf(Medal medal) const;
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

/// A game from before the feats, which has no height in its record, is judged by the marks alone.
Medal medalOf(const GameRecord& record);
/// Returns the best medal of all the games on a stage, which the record game need not have.
Medal medalOn(const TowerStage& towerStage, const std::vector<GameRecord>& games);

/// Returns the best ranked game on a stage, under either ruleset, of those with powers or of those without.
std::optional<GameRecord> bestOn(const TowerStage& towerStage, const std::vector<GameRecord>& games,
                                 bool powers);

} // namespace tumblegrid::inline grid

#pragma once

#include "apps/options/options.hpp"
#include "libgrid/records/tower_stages.hpp"
#include "libgrid/setup/match_setup.hpp"

/// The set-ups of the tower's stages and of the ladder. Of the `stored` settings they take only those with
/// which a game still counts, such as the handling. They throw InputError if this build lacks the engine.
namespace tumblegrid::blocks {

MatchSetup towerSetupOf(const TowerStage& towerStage, const Options& stored);

/// A person against the bot of that level, both on `board`, which names its engine if it needs one.
MatchSetup ladderSetupOf(BoardChoice board, int level, const Options& stored);

} // namespace tumblegrid::blocks

#pragma once

#include "libgrid/match/playback.hpp"
#include "libgrid/report/measures.hpp"

#include <nlohmann/json_fwd.hpp>
#include <string>

/// The summaries that --json, --state and a plain headless run print. A match of one side is summarised as a
/// game, and a match of two as versus or as a study of one pair.
namespace tumblegrid::inline grid {

/// Each measure's value under its key, whether or not it applies to the game.
nlohmann::ordered_json measuresJson(Measures measures, const GameFacts& game);

/// One side's game under the keys of docs/reference/summaries.md.
nlohmann::ordered_json gameJson(const MatchSetup& setup, int side, const SideOutcome& outcome, bool paused);

nlohmann::ordered_json matchJson(const MatchSetup& setup, const Outcome& outcome, bool paused = false);
std::string matchText(const MatchSetup& setup, const Outcome& outcome);

/// Like matchJson(), plus `verified` and, if that is false, the first tick that differs.
nlohmann::ordered_json replayJson(const MatchSetup& setup, const VerifyResult& verdict, bool paused = false);
std::string replayText(const MatchSetup& setup, const VerifyResult& verdict);

/// One sentence: verified, or where and why not.
std::string verdictText(const VerifyResult& verdict);

} // namespace tumblegrid::inline grid

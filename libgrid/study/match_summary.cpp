#include "libgrid/study/match_summary.hpp"

#include "libgrid/study/game_summary.hpp"
#include "libgrid/study/study_report.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace tumblegrid::inline grid {

nlohmann::ordered_json matchJson(const MatchSetup& setup, const Outcome& outcome, bool paused) {
    return outcome.size() == 1 ? gameJson(setup, 0, outcome[0], paused)
                               : studyJson(studyOf(setup, outcome), paused);
}

std::string matchText(const MatchSetup& setup, const Outcome& outcome) {
    if (outcome.size() == 1)
        return gameText(setup, 0, outcome[0]);
    return fmt::format("Left: {}\nRight: {}\n{}", gameText(setup, 0, outcome[0]),
                       gameText(setup, 1, outcome[1]), studyText(studyOf(setup, outcome)));
}

nlohmann::ordered_json replayJson(const MatchSetup& setup, const Verdict& verdict, bool paused) {
    nlohmann::ordered_json json = matchJson(setup, verdict.outcome, paused);
    json["verified"] = verdict.verified();
    if (verdict.firstDifference)
        json["first_difference"] = *verdict.firstDifference;
    return json;
}

std::string replayText(const MatchSetup& setup, const Verdict& verdict) {
    return fmt::format("{}{}\n", matchText(setup, verdict.outcome), verdictText(verdict));
}

std::string verdictText(const Verdict& verdict) {
    if (verdict.verified())
        return "Verified: simulated again, every tick is as recorded.";
    if (!verdict.obstacle.empty())
        return fmt::format("Not verified: this build cannot simulate it: {}", verdict.obstacle);
    return fmt::format("Not verified: simulated again, it first differs from the recording at tick {}.",
                       *verdict.firstDifference);
}

} // namespace tumblegrid::inline grid

#pragma once

#include "apps/jigsaw/joinings.hpp"
#include "apps/jigsaw/session.hpp"
#include "apps/jigsaw/what_next.hpp"

#include <optional>
#include <string>
#include <vector>

namespace tumblegrid::jigsaw {

/// What the closing card of a solved jigsaw says.
struct EndingFacts {
    /// `times` may or may not have this solve yet.
    static EndingFacts of(const JigsawSession& session, std::vector<SolvedTime> times);

    /// The sentence about the record, and the streak if there is one.
    std::string standing() const;
    /// Who placed how many. Empty if nobody helped.
    std::string shares() const;

    double seconds = 0;
    bool together = false;
    bool counts = false;              ///< Whether this time can be a record.
    std::optional<double> formerBest; ///< Of the other solves alone, with this count, cut and rotation.
    std::vector<Credit> credits;
    int unseen = 0; ///< The pieces that the log lacks, such as those joined before this guest came.
    int streak = 0;
    Suggestion next;
};

} // namespace tumblegrid::jigsaw

#include "apps/jigsaw/table/ending_facts.hpp"

#include "apps/ui/widgets/formatting.hpp"
#include "libpuzzle/base/translate.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace tumblegrid::jigsaw {

EndingFacts EndingFacts::of(const JigsawSession& session, std::vector<SolvedTime> times) {
    const JigsawSetup& setup = session.setup();
    const int count = session.table().cut().count();
    EndingFacts facts{.seconds = session.table().seconds(),
                      .credits = creditsOf(session.progress().joinings, count),
                      .unseen = count};
    for (const Credit& credit : facts.credits)
        facts.unseen -= credit.pieces;
    const std::optional<SolvedTime>& latest = session.latestTime();
    const auto isThisSolve = [&](const SolvedTime& time) {
        return time.seed == setup.seed && time.count == count &&
               time.seconds == (latest ? latest->seconds : facts.seconds);
    };
    if (latest && std::ranges::none_of(times, isThisSolve))
        times.push_back(*latest);
    const auto own = std::ranges::find_if(times, isThisSolve);
    facts.counts = own != times.end() && own->together.empty();
    facts.together =
        own != times.end() ? !facts.counts : !helpersOf(session.progress().joinings, count).empty();
    for (const SolvedTime& time : times)
        if (time.count == count && time.cut == setup.cut && time.rotate == setup.rotate &&
            time.together.empty() && !isThisSolve(time))
            facts.formerBest = std::min(time.seconds, facts.formerBest.value_or(time.seconds));
    facts.streak = setup.daily.empty() ? 0 : streakOf(daysSolved(times), today());
    facts.next = nextAfter(setup, count, times);
    return facts;
}

std::string EndingFacts::standing() const {
    std::string words;
    if (together)
        words = tr("Solved together");
    else if (formerBest && counts && seconds < *formerBest)
        words = tr("A new record! The old one was {}", formatDuration(*formerBest));
    else if (formerBest)
        words = tr("Your record is {}", formatDuration(*formerBest));
    else if (counts)
        words = tr("Your first record at this size");
    return streak > 0 ? words + " · " + trn("{} day in a row", "{} days in a row", streak) : words;
}

std::string EndingFacts::shares() const {
    if (!together)
        return {};
    std::vector<std::string> parts;
    parts.reserve(credits.size() + 1);
    for (const Credit& credit : credits)
        parts.push_back(
            tr("{} {}", credit.player.empty() ? tr("You") : credit.player, formatCount(credit.pieces)));
    if (unseen > 0)
        parts.push_back(tr("{} earlier", formatCount(unseen)));
    return fmt::to_string(fmt::join(parts, " · "));
}

} // namespace tumblegrid::jigsaw

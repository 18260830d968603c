#include "apps/jigsaw/what_next.hpp"

#include "apps/jigsaw/jigsaw_options.hpp"
#include "apps/jigsaw/opening.hpp"
#include "apps/jigsaw/picture/built_in.hpp"

#include <algorithm>
#include <array>
#include <ctime>

namespace tumblegrid::jigsaw {

// The lists are frozen. Their lengths have no common factor, so a puzzle returns only after 595 days, and
// then with another seed.
Suggestion dailyPuzzle(Day day) {
    using enum CutStyle;
    constexpr std::array pictures{"koi",    "library", "dragon",  "canyon", "harbour", "peacock",
                                  "jungle", "canal",   "planets", "meadow", "town",    "clockwork",
                                  "reef",   "market",  "alps",    "quilt",  "balloons"};
    constexpr std::array piecesFromSunday{300, 48, 96, 96, 150, 150, 200};
    constexpr std::array cuts{Classic, Hexagons, Classic, Irregular, Classic};
    const auto number = static_cast<std::size_t>(day.time_since_epoch().count());
    return {pictures[number % pictures.size()], piecesFromSunday[std::chrono::weekday(day).c_encoding()],
            cuts[number % cuts.size()]};
}

std::set<Day> daysSolved(std::span<const SolvedTime> times) {
    std::set<Day> days;
    for (const SolvedTime& time : times) {
        if (const std::optional<Day> day = parseDay(time.daily);
            day && playedInTime(*day, localDayOf(time.solvedAt)))
            days.insert(*day);
    }
    return days;
}

/// The time of a gift, of a guest or of an older release names no picture, and goes by its title.
int largestSolved(std::span<const SolvedTime> times, const std::string& picture) {
    const std::string title = pictureTitle(picture);
    int most = 0;
    for (const SolvedTime& time : times)
        if (time.picture.empty() ? time.title == title : time.picture == picture)
            most = std::max(most, time.count);
    return most;
}

Suggestion nextAfter(const JigsawSetup& solved, int count, std::span<const SolvedTime> times) {
    constexpr int mostForChildren = 96;
    constexpr double leastGrowth = 1.2; // A cut has only about as many pieces as were asked for.
    int pieces = maxPieces;
    for (const Choice& offered : settingOf(&JigsawOptions::pieces).value.choices)
        if (const int each = toNumber<int>(offered.value).value_or(0); each > leastGrowth * count)
            pieces = std::min(pieces, each);

    std::vector<std::string> names = builtInPictures();
    std::ranges::rotate(names, std::ranges::find(names, solved.picture));
    std::erase_if(names, [&](const std::string& name) {
        return name == solved.picture || (pictureSetOf(name)->forChildren && pieces > mostForChildren);
    });
    return {std::ranges::min(names, {}, [&](const std::string& name) { return largestSolved(times, name); }),
            pieces, solved.cut};
}

} // namespace tumblegrid::jigsaw

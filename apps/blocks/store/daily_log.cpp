#include "apps/blocks/store/daily_log.hpp"

#include "apps/platform/system/dates.hpp"

#include <map>
#include <set>
#include <vector>

namespace tumblegrid::blocks {

DailyLog::DailyLog(const GameStore& store) : m_tries(store.dailyTries()) {
    std::erase_if(m_tries,
                  [](const GameRecord& game) { return localDayOf(game.time) < game.category.day(); });
}

std::vector<GameRecord> DailyLog::firstTries() const {
    std::map<GameRecord::Category, std::vector<GameRecord>> byGame;
    for (const GameRecord& game : m_tries)
        byGame[game.category].push_back(game);
    std::vector<GameRecord> firsts;
    for (const GameRecord& game : m_tries)
        if (const auto first =
                firstTryAt(dailyKindOf(game.category), game.category.day().value(), byGame[game.category]);
            first && first->id == game.id)
            firsts.push_back(game);
    return firsts;
}

int DailyLog::streak() const {
    std::set<Day> days;
    for (const GameRecord& game : firstTries())
        if (const Day day = game.category.day().value(); playedInTime(day, localDayOf(game.time)))
            days.insert(day);
    return streakOf(days, today());
}

} // namespace tumblegrid::blocks

#pragma once

#include "apps/blocks/store/game_store.hpp"
#include "libgrid/records/daily.hpp"

#include <optional>
#include <vector>

namespace tumblegrid::blocks {

/// The daily games that the player has tried. It is worked out from the stored games, and has no file.
class DailyLog {
public:
    DailyLog() = default;
    /// Throws as the store does.
    explicit DailyLog(const GameStore& store);

    std::optional<GameRecord> firstTry(DailyKind kind, Day day) const {
        return firstTryAt(kind, day, m_tries);
    }
    /// Newest first. Some may be unfinished.
    std::vector<GameRecord> firstTries() const;
    /// The days in a row on which any of the three games was played.
    int streak() const;

private:
    std::vector<GameRecord> m_tries;
};

} // namespace tumblegrid::blocks

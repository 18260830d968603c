#pragma once

#include "apps/blocks/game_card.hpp"
#include "libgrid/match/recording.hpp"

#include <filesystem>
#include <functional>

namespace tumblegrid::inline storage {
class Database;
} // namespace tumblegrid::inline storage

namespace tumblegrid::blocks {

/// The block games of one data folder: games.db lists them and holds the unfinished ones, and each
/// finished one has a file under replays/.
///
/// Every call opens the database afresh, so any thread and any number of programs may use it at once.
/// Calls throw std::runtime_error, with nothing stored harmed, if the disk is full or read-only or the
/// database is from a newer version.
class GameStore {
public:
    /// `setAside` hears when a damaged database has been renamed and an empty one has taken its place.
    GameStore(std::filesystem::path folder, std::function<void(const std::string&)> setAside);

    /// Newest first.
    std::vector<GameCard> history() const;
    std::vector<GameCard> unfinished() const;

    /// Adds a game to the history, in place of the unfinished one with the id `replaces`, if there is one.
    GameCard finish(GameCard card, const Replay& replay, std::int64_t replaces = 0);

    /// Keeps an unfinished game, likewise, and gives its id. Ids are never used twice, so two programs that
    /// go on with the same game each keep their own.
    std::int64_t keep(const GameCard& card, const Replay& replay, std::int64_t replaces = 0);

    /// Of a card from either list.
    Replay replayOf(const GameCard& card) const;
    void remove(const GameCard& card);

    std::filesystem::path replayFolder() const { return m_folder / "replays"; }

private:
    void use(bool writes, const std::function<void(Database&)>& work) const;
    std::vector<GameCard> list(bool finished) const;

    std::filesystem::path m_folder;
    std::function<void(const std::string&)> m_setAside;
};

} // namespace tumblegrid::blocks

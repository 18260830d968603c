#pragma once

#include "libgrid/bot/position.hpp"
#include "libgrid/replay/playback.hpp"

#include <cstdint>
#include <functional>
#include <optional>

namespace tumblegrid::inline grid {

/// One piece of a game on the grid: what the player faced, and did.
struct Landing {
    int number = 0; ///< From 0, over all rounds. After an undo the numbers come again.
    int tick = 0;   ///< Of the replay: it locks just before that tick runs, or in it.
    Checkpoint checkpoint;
    Position position; ///< The same moment, for the bot.
    Plan played;
};

/// Simulates a replay a tick at a time, and tells of each piece that lands on one side, which is a grid.
class Landings {
public:
    /// The replay must outlive it. Throws what the maker throws.
    Landings(const Replay& replay, const BoardMaker& makeBoard, int side);

    /// False at the end, or where it stops playing as recorded.
    bool step(const std::function<void(const Landing&)>& tell);

    int tick() const { return m_playback.tick(); }
    /// The pieces that have landed so far, and were not taken back.
    int count() const { return m_earlierRounds + m_landed; }
    const Game& game() const { return m_playback.match().game(m_side); }

private:
    void watch(const std::function<void(const Landing&)>& tell);

    Playback m_playback;
    int m_side;
    std::uint64_t m_roundSeed;
    int m_earlierRounds = 0;
    int m_landed = 0;
    std::optional<Landing> m_inPlay;
};

} // namespace tumblegrid::inline grid

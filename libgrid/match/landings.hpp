#pragma once

#include "libgrid/bot/position.hpp"
#include "libgrid/match/playback.hpp"

#include <cstdint>
#include <functional>
#include <optional>

namespace tumblegrid::inline grid {

/// One piece of a game on the grid: the position that the player faced, and the move played.
struct Landing {
    int number = 0; ///< Counts from 0, over all rounds. After an undo the numbers repeat.
    int tick = 0;   ///< The piece locks just before or during this tick of the replay.
    Checkpoint checkpoint;
    Position position; ///< The checkpoint's moment, in the form that the bot takes.
    Plan played;
};

/// Simulates a replay a tick at a time, and reports each piece that lands on one side, which must be a grid.
class Landings {
public:
    /// The replay must outlive this object. Throws whatever `makeBoard` throws.
    Landings(const Replay& replay, const BoardMaker& makeBoard, int side);

    /// Runs one tick, and calls the callback for each piece that lands. Returns false at the end, or once the
    /// simulation differs from the recording.
    bool step(const std::function<void(const Landing&)>& onLanding);

    int tick() const { return m_playback.tick(); }
    /// The pieces that have landed so far, and were not taken back.
    int count() const { return m_earlierRounds + m_landed; }
    const Game& game() const { return m_playback.match().game(m_side); }

private:
    void watch(const std::function<void(const Landing&)>& onLanding);

    Playback m_playback;
    int m_side;
    std::uint64_t m_roundSeed;
    int m_earlierRounds = 0;
    int m_landed = 0;
    std::optional<Landing> m_inPlay;
};

} // namespace tumblegrid::inline grid

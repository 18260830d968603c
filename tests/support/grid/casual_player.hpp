#pragma once

#include "libgrid/match/player.hpp"
#include "libpuzzle/base/random.hpp"

#include <cstdint>
#include <deque>
#include <vector>

namespace tumblegrid {

/// A model of someone who plays now and then. It sees only the skyline, and neither previews nor hold. It
/// taps five keys a second, each for 80 ms, puts one piece in ten a column off, and never corrects.
class CasualPlayer final : public Player {
public:
    explicit CasualPlayer(std::uint64_t seed) : m_random(seed, Stream::Player) {}

    void act(const Game& game, int tick, std::vector<Input>& inputs) override;

private:
    void plan(const BoardView& view);

    Random m_random;
    std::deque<Action> m_taps;
    Action m_lastTap = Action::HardDrop;
    int m_lastTapTick = 0;
    int m_spawns = 0;
};

} // namespace tumblegrid

#pragma once

#include "libgrid/bot/aim.hpp"
#include "libgrid/bot/pilot.hpp"

#include <optional>
#include <utility>
#include <vector>

namespace tumblegrid::inline grid {

/// Plays a board of rigid bodies: it steers the piece over its aim by what it sees the piece do, and
/// drops it. While the pile moves, it keeps choosing its aim anew.
class PhysicsPilot final : public Pilot {
public:
    explicit PhysicsPilot(Aimer aimer) : m_aimer(std::move(aimer)) {}

    void act(const Situation& situation, std::vector<Input>& inputs) override;

private:
    void look(const Situation& situation);
    /// True once the piece is over its aim.
    bool tapTowardsAim(const Piece& piece, bool hurry, std::vector<Input>& inputs) const;

    Aimer m_aimer;
    BoardView m_view;
    std::vector<Pose> m_aimedAt; ///< The pile, as it lay when the aim was chosen.
    std::optional<Aim> m_aim;
    int m_spawns = 0;
    int m_ticks = 0; ///< Since the spawn.
    bool m_pileMoves = false;
    bool m_baseAdrift = false;
};

} // namespace tumblegrid::inline grid

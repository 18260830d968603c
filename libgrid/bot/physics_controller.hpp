#pragma once

#include "libgrid/bot/aim.hpp"
#include "libgrid/bot/bot_controller.hpp"
#include "libgrid/bot/task.hpp"
#include "libgrid/bot/tempo.hpp"

#include <optional>
#include <utility>
#include <vector>

namespace tumblegrid::inline grid {

/// Plays a board of rigid bodies: it steers the piece over its aim by what it sees the piece do, and
/// drops it. While the pile moves, it keeps choosing its aim anew.
class PhysicsController final : public BotController {
public:
    /// How a level plays. The default is as well and as soon as it can, at a pace that can be watched.
    struct BotSettings {
        ClockMode clock = ClockMode::Waits;
        std::optional<Tempo> tempo;
        bool holds = true;
        int slips = 0;    ///< Of a thousand pieces, those that it drops a step off.
        int timeout = 90; ///< The ticks that it gives a moving pile to settle.
        Random random{0, Stream::Player};
    };

    PhysicsController(Aimer aimer, const BotSettings& settings)
        : m_aimer(std::move(aimer)), m_settings(settings) {}

    void act(const Situation& situation, std::vector<Input>& inputs) override;

private:
    void beginPiece(const Situation& situation);
    void look(const Situation& situation);
    /// True once the piece is over its aim.
    bool tapTowardsAim(const Piece& piece, bool hurry, std::vector<Input>& inputs) const;

    Aimer m_aimer;
    BotSettings m_settings;
    BoardView m_view;
    std::vector<Pose> m_aimedAt; ///< The pile, as it lay when the aim was chosen.
    std::optional<Aim> m_aim;
    bool m_aimed = false; ///< The aimer has answered for this piece.
    int m_slip = 0;       ///< Steps to the right.
    int m_spawns = 0;
    int m_ticks = 0; ///< Since the spawn.
    bool m_pileMoves = false;
    bool m_baseAdrift = false;
    Task<std::optional<Aim>> m_task; ///< Last, so that its thread ends before the rest is destroyed.
};

} // namespace tumblegrid::inline grid

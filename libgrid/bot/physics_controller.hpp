#pragma once

#include "libgrid/bot/aim.hpp"
#include "libgrid/bot/bot_controller.hpp"
#include "libgrid/bot/latest_job.hpp"
#include "libgrid/bot/power_choice.hpp"
#include "libgrid/bot/tempo.hpp"

#include <optional>
#include <utility>
#include <vector>

namespace tumblegrid::inline grid {

/// Plays a board of rigid bodies. It watches the piece as it steers it over the aim, and then drops it. While
/// the pile moves, it keeps choosing a new aim.
class PhysicsController final : public BotController {
public:
    /// How the bot plays. By default it plays as well and as soon as it can, at a pace that can be watched.
    struct BotSettings {
        ClockMode clock = ClockMode::Waits;
        std::optional<Tempo> tempo;
        bool holds = true;
        int slips = 0;    ///< How many pieces in a thousand it drops one step off.
        int timeout = 90; ///< The ticks that it gives a moving pile to settle.
        Random random{0, Stream::Player};
        PowerSkill powers = PowerSkill::Timely;
    };

    PhysicsController(Aimer aimer, const BotSettings& settings)
        : m_aimer(std::move(aimer)), m_settings(settings) {}

    void act(const Situation& situation, std::vector<Input>& inputs) override;

private:
    void beginPiece(const Situation& situation);
    void look(const Situation& situation);
    bool spendPower(const Situation& situation, std::vector<Input>& inputs) const;
    /// Taps keys to steer the piece towards the aim. Returns true once the piece is over the aim.
    bool tapTowardsAim(const Piece& piece, bool hurry, std::vector<Input>& inputs) const;

    Aimer m_aimer;
    BotSettings m_settings;
    BoardView m_view;
    std::vector<Pose> m_aimedAt; ///< The pile, as it lay when the aim was chosen.
    std::optional<Aim> m_aim;
    bool m_aimed = false; ///< The aimer has answered for this piece.
    int m_slip = 0;       ///< This piece's deliberate error, in steps to the right.
    int m_spawns = 0;
    int m_ticks = 0; ///< Since the spawn.
    bool m_pileMoves = false;
    bool m_baseAdrift = false;
    LatestJob<std::optional<Aim>> m_task; ///< Last, so that its thread ends before the rest is destroyed.
};

} // namespace tumblegrid::inline grid

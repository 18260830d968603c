#pragma once

#include "libgrid/bot/adviser.hpp"
#include "libgrid/bot/pilot.hpp"
#include "libgrid/bot/route.hpp"
#include "libgrid/bot/tempo.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

namespace tumblegrid::inline grid {

/// Plays an adviser's plans on a board with exact steering, at a set pace. It lowers a piece with the
/// pointer, so that a spin takes no longer than a drop, whatever the handling.
class PacedPilot final : public Pilot {
public:
    PacedPilot(std::shared_ptr<Adviser> adviser, Tempo tempo, Clock clock)
        : m_adviser(std::move(adviser)), m_tempo(tempo), m_clock(clock) {}

    void act(const Situation& situation, std::vector<Input>& inputs) override;

private:
    enum class Stage : std::uint8_t { Thinking, Holding, Steering, GivenUp };

    void ask(const Situation& situation);
    void hearAdvice(std::vector<Input>& inputs);
    bool findLegs(const Situation& situation, const Piece& piece);
    void steer(const Situation& situation, const Piece& piece, std::vector<Input>& inputs);

    std::shared_ptr<Adviser> m_adviser;
    Tempo m_tempo;
    Clock m_clock;

    BoardView m_view;
    Stage m_stage = Stage::Thinking;
    Plan m_plan;
    std::optional<std::vector<Leg>> m_legs; ///< What is left of the route, from m_legsFrom.
    Placement m_legsFrom;
    int m_spawns = 0;
    int m_nextKey = 0;
};

} // namespace tumblegrid::inline grid

#pragma once

#include "libgrid/board/rules.hpp"
#include "libphysics/scene/scene.hpp"
#include "libphysics/world/backend.hpp"

namespace tumblegrid::physics {

enum class PhysicsStyle : std::uint8_t {
    Snap, ///< Pieces tumble, then freeze on the lattice.
    Free, ///< Nothing freezes, and rows are sliced out of a living pile.
    Tower ///< No walls and no rows: the pile is built up to a line.
};

enum class ControlScheme : std::uint8_t {
    Steps, ///< A tap moves one step or a quarter turn.
    Force  ///< Held keys push and twist.
};

struct PhysicsBoardSettings {
    static constexpr double defaultClearAt = 0.81;

    Rules rules = Rules::of(Ruleset::Classic);
    Backend backend;
    PhysicsStyle style = PhysicsStyle::Snap;
    std::optional<ControlScheme> control; ///< If empty: force in the free style, steps in the others.
    double clearAt = defaultClearAt;      ///< Free style: the covered share at which a row is cut out.
    WorldOverrides overrides;
    std::optional<Scene> stage; ///< Tower style: a scene that has tower rules.

    ControlScheme scheme() const {
        return control.value_or(style == PhysicsStyle::Free ? ControlScheme::Force : ControlScheme::Steps);
    }
};

} // namespace tumblegrid::physics

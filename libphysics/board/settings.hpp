#pragma once

#include "libgrid/board/challenge.hpp"
#include "libgrid/board/rules.hpp"
#include "libgrid/board/traits.hpp"
#include "libphysics/scene/scene.hpp"
#include "libphysics/world/backend.hpp"

#include <optional>

namespace tumblegrid::physics {

struct PhysicsBoardSettings {

    Rules rules = Rules::of(Ruleset::Classic);
    Backend backend;
    PhysicsStyle style = PhysicsStyle::Snap;
    std::optional<Steering> control; ///< If empty: force in the free style, steps in the others.
    Challenge challenge = Challenge::Normal;
    std::optional<double> clearAt; ///< Overrides the challenge's fraction of a row that clears it.
    WorldOverrides overrides;
    std::optional<Scene> stage; ///< If given, the board is a tower. It must have tower rules.

    Steering scheme() const { return control.value_or(defaultSteering(style)); }
};

} // namespace tumblegrid::physics

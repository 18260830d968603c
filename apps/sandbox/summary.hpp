#pragma once

#include "libphysics/sandbox/sandboxes.hpp"

#include <nlohmann/json_fwd.hpp>

#include <string>

namespace tumblegrid::sandbox {

/// Under the keys of docs/scenes.md. The same run gives the same text.
nlohmann::ordered_json sandboxJson(const physics::Sandboxes& sides);

/// The same for a terminal, with the time that a step took.
std::string sandboxText(const physics::Sandboxes& sides);

struct Census {
    int dynamic = 0;
    int awake = 0; ///< Of those.
};
Census censusOf(const physics::World& world);

} // namespace tumblegrid::sandbox

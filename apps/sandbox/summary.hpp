#pragma once

#include "libphysics/sandbox/sandbox.hpp"

#include <nlohmann/json_fwd.hpp>

#include <string>

namespace tumblegrid::sandbox {

/// Under the keys of docs/scenes.md. The same run gives the same text.
nlohmann::ordered_json sandboxJson(const physics::Sandbox& sandbox);

/// The same for a terminal, with the time that a step took.
std::string sandboxText(const physics::Sandbox& sandbox);

struct Census {
    int dynamic = 0;
    int awake = 0; ///< Of those.
};
Census censusOf(const physics::World& world);

} // namespace tumblegrid::sandbox

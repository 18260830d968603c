#pragma once

#include "libphysics/sandbox/sandboxes.hpp"

#include <nlohmann/json_fwd.hpp>

#include <string>

namespace tumblegrid::sandbox {

/// Returns the sandbox's state, under the keys of docs/reference/summaries.md. The same run gives the same
/// JSON.
nlohmann::ordered_json sandboxJson(const physics::Sandboxes& sides);

/// Returns a summary for a terminal, with the time that a step took.
std::string sandboxText(const physics::Sandboxes& sides);

struct BodyCounts {
    int dynamic = 0;
    int awake = 0; ///< How many of the dynamic bodies are awake.
};
BodyCounts countBodies(const physics::World& world);

} // namespace tumblegrid::sandbox

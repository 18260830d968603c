#pragma once

#include "board/body.hpp"
#include "scene/scene.hpp"

namespace tumblegrid {

/// What a body looks like, in its own coordinates.
struct Figure {
    /// One collider.
    struct Patch {
        Polygon outline;
        std::vector<Polygon> convexParts; ///< They tile the outline. A chain has none.
    };

    explicit Figure(const physics::SceneBody& body);

    std::string name;
    std::optional<int> colour;
    Form tiles; ///< Null unless it is a piece.
    std::vector<Patch> patches;
};

} // namespace tumblegrid

#pragma once

#include "libgrid/board/body.hpp"
#include "libphysics/scene/scene.hpp"

#include <optional>
#include <string>
#include <vector>

namespace tumblegrid::physics {

/// What a body looks like, in its own coordinates.
struct BodyLook {
    /// One collider.
    struct Patch {
        Polygon outline;
        std::vector<Polygon> convexParts; ///< They tile the outline. A chain has none.
    };

    explicit BodyLook(const SceneBody& body);

    std::string name;
    std::optional<int> colour;
    Form tiles; ///< Null unless it is a piece.
    std::vector<Patch> patches;
};

} // namespace tumblegrid::physics

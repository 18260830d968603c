#include "sandbox/figure.hpp"

#include "formats/block_files.hpp"
#include "world/decomposition.hpp"

namespace tumblegrid {

Figure::Figure(const physics::SceneBody& body) : name(body.name), colour(body.colour) {
    if (const Shape* shape = findShape(standardShapes(), body.piece))
        tiles = formOf(*shape);
    if (!colour && body.def.kind == physics::BodyKind::Dynamic)
        colour = colourOf('J');
    for (const physics::Collider& collider : body.def.colliders) {
        Patch& patch = patches.emplace_back(Patch{physics::outlineOf(collider.geometry)});
        if (std::holds_alternative<physics::Outline>(collider.geometry))
            patch.convexParts =
                physics::convexPieces(physics::simplified(patch.outline), patch.outline.size());
        else if (!std::holds_alternative<physics::Chain>(collider.geometry))
            patch.convexParts = {patch.outline};
    }
}

} // namespace tumblegrid

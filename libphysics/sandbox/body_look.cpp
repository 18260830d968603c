#include "libphysics/sandbox/body_look.hpp"

#include "libgrid/board/block_files.hpp"
#include "libphysics/world/decomposition.hpp"

namespace tumblegrid::physics {

BodyLook::BodyLook(const SceneBody& body) : name(body.name), colour(body.colour) {
    if (const Shape* shape = findShape(standardShapes(), body.piece))
        tiles = formOf(*shape);
    if (!colour && body.def.kind == BodyKind::Dynamic)
        colour = colourOf('J');
    for (const Collider& collider : body.def.colliders) {
        Patch& patch = patches.emplace_back(Patch{outlineOf(collider.geometry)});
        if (std::holds_alternative<Outline>(collider.geometry))
            patch.convexParts = convexPieces(simplified(patch.outline), patch.outline.size());
        else if (!std::holds_alternative<Chain>(collider.geometry))
            patch.convexParts = {patch.outline};
    }
}

} // namespace tumblegrid::physics

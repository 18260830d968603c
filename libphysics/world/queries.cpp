#include "libphysics/world/queries.hpp"

#include "libphysics/world/proximity.hpp"

namespace tumblegrid::physics {

BodyList bodiesIn(const Engine& engine, const Rect& region, std::pmr::memory_resource* memory) {
    BodyList found(memory);
    found.reserve(16);
    // Engines keep bounds in single precision.
    engine.findNear(region.grown(skin), found);
    std::erase_if(found, [&](const BodyRecord* body) { return !body->bounds.overlaps(region); });
    std::ranges::sort(found, {}, [](const BodyRecord* body) { return body->id.generation; });
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

Rect sweptBounds(const Rect& start, Vec2 displacement, double clearance) {
    return start.including(start.moved(displacement)).grown(std::max(clearance, 0.0) + skin);
}

std::optional<Overlap> overlapOf(std::span<const Part> parts, const BodyRecord& body) {
    constexpr double touching = 1e-9;
    std::optional<Overlap> deepest;
    for (const Part& part : parts)
        for (const Part& other : body.worldParts) {
            if (!part.bounds.overlaps(other.bounds))
                continue;
            const Separation apart = separation(part, other);
            if (-apart.gap > (deepest ? deepest->depth : touching))
                deepest = {body.id, -apart.gap, apart.normal};
        }
    return deepest;
}

} // namespace tumblegrid::physics

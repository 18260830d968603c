#pragma once

#include "libphysics/world/engine.hpp"

#include <optional>
#include <span>
#include <vector>

/// Queries, the same on every backend: the engine finds the bodies nearby, and the parts decide.
namespace tumblegrid::physics {

using BodyList = std::vector<const BodyRecord*>;

/// The bodies whose bounds overlap the region, oldest first.
BodyList bodiesIn(const Engine& engine, const Rect& region);

/// What a shape passes through as it slides, with room for a clearance.
Rect sweptBounds(const Rect& start, Vec2 displacement, double clearance);

/// Empty if they are apart, or only touch.
std::optional<Overlap> overlapOf(std::span<const Part> parts, const BodyRecord& body);

} // namespace tumblegrid::physics

#pragma once

#include "libphysics/world/engine.hpp"

#include <optional>
#include <span>
#include <vector>

/// Queries are the same on every backend: the engine only finds the bodies nearby, and our own code tests
/// their parts.
namespace tumblegrid::physics {

using BodyList = std::vector<const BodyRecord*>;

/// The bodies whose bounds overlap the region, oldest first.
BodyList bodiesIn(const Engine& engine, const Rect& region);

/// Returns the bounds of all that a shape passes through as it slides, grown by the clearance.
Rect sweptBounds(const Rect& start, Vec2 displacement, double clearance);

/// Returns the deepest overlap of the parts with the body, or nothing if they are apart or only touch.
std::optional<Overlap> overlapOf(std::span<const Part> parts, const BodyRecord& body);

} // namespace tumblegrid::physics

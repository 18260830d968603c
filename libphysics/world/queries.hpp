#pragma once

#include "libphysics/world/engine.hpp"

#include <memory_resource>
#include <optional>
#include <span>
#include <vector>

/// Queries are the same on every backend: the engine only finds the bodies nearby, and our own code tests
/// their parts.
namespace tumblegrid::physics {

/// The bodies whose bounds overlap the region, oldest first.
BodyList bodiesIn(const Engine& engine, const Rect& region,
                  std::pmr::memory_resource* memory = std::pmr::get_default_resource());

/// Returns the bounds of all that a shape passes through as it slides, grown by the clearance.
Rect sweptBounds(const Rect& start, Vec2 displacement, double clearance);

/// Returns the deepest overlap of the parts with the body, or nothing if they are apart or only touch.
std::optional<Overlap> overlapOf(std::span<const Part> parts, const BodyRecord& body);

} // namespace tumblegrid::physics

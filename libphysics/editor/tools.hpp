#pragma once

#include "libphysics/scene/scene.hpp"
#include "libpuzzle/base/names.hpp"

#include <cstdint>
#include <optional>

namespace tumblegrid::physics {

/// The pieces' first colours go to drawn bodies in turn. The others mark the groups.
inline constexpr int plainColours = 4;

/// What the editor's tools do to a scene. Points are in the world's coordinates. A function throws
/// InputError, with advice, if it cannot do what was asked.

enum class Tool : std::uint8_t { Select, Box, Ball, Beam, Freehand, Hinge, Rod, Rope, Spring, Weld, Finish };

// clang-format off
inline const Names<Tool> toolNames{"tool", {
    {"select", "Select", "Click a body, a joint or the finish line. Drag a body to move it."},
    {"box", "Box", "Drag from one corner to the other."},
    {"ball", "Ball", "Drag from the middle to the rim."},
    {"beam", "Beam", "Drag from one end to the other, at any angle."},
    {"freehand", "Freehand", "Drag round an outline. Its hollows are filled in."},
    {"hinge", "Hinge", "Drag from a body to where it should turn, on another body or in the open."},
    {"rod", "Rod", "Drag from a body to another, or to a point in the open."},
    {"rope", "Rope", "Drag from a body to another, or to a point in the open."},
    {"spring", "Spring", "Drag from a body to another, or to a point in the open."},
    {"weld", "Weld", "Drag from a body to the one that it should stick to."},
    {"finish", "Finish line", "Click above a body. That becomes the base of a tower, to be built up to here."}}};
// clang-format on

constexpr bool drawsBody(Tool tool) {
    return tool >= Tool::Box && tool <= Tool::Freehand;
}

/// A part of a scene.
struct Selection {
    enum class Kind : std::uint8_t { Body, Joint, Finish };

    Kind kind = Kind::Body;
    int index = 0; ///< Into the scene's bodies or joints.
};

/// The part at a point. A joint or the finish line is found within `reach`, and a joint comes before a body.
std::optional<Selection> partAt(const Scene& scene, Vec2 point, double reach);

/// The body that a tool draws for a stroke, which has at least one point. A click draws one of a usual size.
SceneBody drawnBody(Tool tool, const Polygon& stroke, bool fixed);
/// The joint that a tool makes, between bodies of that mass.
JointKind jointKindOf(Tool tool, double mass = 1);
/// Applies a stroke of any tool but Select, and returns what it has made.
Selection applyTool(Scene& scene, Tool tool, const Polygon& stroke, bool fixed);

/// Moves a body, with the anchors that are on it.
void placeBody(Scene& scene, int body, const Pose& pose);
/// A body takes its joints with it.
void removePart(Scene& scene, Selection part);

/// The mass that the body has if it is loose.
double massOf(const SceneBody& body);

} // namespace tumblegrid::physics

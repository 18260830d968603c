#include "libphysics/editor/tools.hpp"

#include "libphysics/world/records.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/translate.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

namespace tumblegrid::physics {
namespace {

constexpr double smallestSide = 0.5;

double distanceToSegment(Vec2 point, Vec2 from, Vec2 to) {
    const Vec2 way = to - from;
    const double along = way == Vec2{} ? 0 : std::clamp(dot(point - from, way) / dot(way, way), 0.0, 1.0);
    return distance(point, from + way * along);
}

/// A point that snapping has put on the body's edge counts too.
bool covers(const SceneBody& body, Vec2 point) {
    constexpr double edge = 0.1;
    const Vec2 local = body.def.pose.toLocal(point);
    return std::ranges::any_of(body.def.colliders, [&](const Collider& collider) {
        const Polygon outline = outlineOf(collider.geometry);
        const bool closed = !std::holds_alternative<Chain>(collider.geometry);
        for (std::size_t side = closed ? 0 : 1; side < outline.size(); ++side)
            if (distanceToSegment(local, outline[(side + outline.size() - 1) % outline.size()],
                                  outline[side]) < edge)
                return true;
        return closed && contains(outline, local);
    });
}

bool isLoose(const Scene& scene, std::optional<int> body) {
    return body && scene.bodies[*body].def.kind == BodyKind::Dynamic;
}

/// The body that is drawn on top at a point: a loose one before the others, and a later one before an
/// earlier.
std::optional<int> bodyAt(const Scene& scene, Vec2 point, std::optional<int> except = {}) {
    std::optional<int> found;
    for (int body = 0; body < std::ssize(scene.bodies); ++body)
        if (body != except && (isLoose(scene, body) || !isLoose(scene, found)) &&
            covers(scene.bodies[body], point))
            found = body;
    return found;
}

Rect boundsOf(const SceneBody& body) {
    return BodyRecord(body.def).bounds;
}

/// Gives each joint's ends their new indices, after the bodies have been reordered.
template <class Renumber>
void renumberJoints(Scene& scene, Renumber renumbered) {
    for (SceneJoint& joint : scene.joints) {
        joint.first = renumbered(joint.first);
        if (joint.second)
            joint.second = renumbered(*joint.second);
    }
}

void addJoint(Scene& scene, Tool tool, Vec2 from, Vec2 to) {
    std::optional<int> first = bodyAt(scene, from);
    std::optional<int> second = bodyAt(scene, to, first);
    const bool spans = spansAGap(jointKindOf(tool));
    const Vec2 pivot = first ? to : from;
    if (!isLoose(scene, first)) {
        std::swap(first, second);
        std::swap(from, to);
    }
    if (!isLoose(scene, first))
        throw InputError(tr("A joint needs a loose body at one end"));
    if (spans && distance(from, to) < smallestSide)
        throw InputError(tr("Drag from one end of the joint to the other"));
    const double lighter = std::min(massOf(scene.bodies[*first]),
                                    massOf(scene.bodies[isLoose(scene, second) ? *second : *first]));
    scene.joints.push_back({jointKindOf(tool, lighter), *first, second, spans ? from : pivot,
                            spans ? std::optional(to) : std::nullopt});
}

/// A stage's base is its first body. One that no joint holds becomes fixed, since it would fall away.
void setFinish(Scene& scene, Vec2 point) {
    constexpr double widestBase = 100; // Anything wider is the ground.
    std::optional<int> base;
    Rect top;
    for (int body = 0; body < std::ssize(scene.bodies); ++body) {
        const Rect box = boundsOf(scene.bodies[body]);
        if (!scene.bodies[body].def.trigger && box.min.x <= point.x && point.x <= box.max.x &&
            box.max.y < point.y && (!base || box.max.y > top.max.y)) {
            base = body;
            top = box;
        }
    }
    if (!base || top.width() > widestBase)
        throw InputError(tr("Draw a base first, and then click above it"));
    const double height = std::round(point.y);
    if (height < std::max(top.max.y, 0.0) + 2 || height > 200)
        throw InputError(
            tr("The line must be at least 2 cells above the base, and at a height from 2 to 200"));

    std::rotate(scene.bodies.begin(), scene.bodies.begin() + *base, scene.bodies.begin() + *base + 1);
    renumberJoints(scene, [&](int body) { return body == *base ? 0 : body < *base ? body + 1 : body; });
    if (std::ranges::none_of(scene.joints,
                             [](const SceneJoint& joint) { return joint.first == 0 || joint.second == 0; }) &&
        isLoose(scene, 0)) {
        scene.bodies.front().def.kind = BodyKind::Static;
        scene.bodies.front().colour.reset();
    }
    const auto half = [](double x) { return std::round(2 * x) / 2; };
    scene.tower = {.baseLeft = half(top.min.x),
                   .baseRight = std::max(half(top.max.x), half(top.min.x) + smallestSide),
                   .finishLine = height - 0.2, // Pieces settle a little.
                   .scatter = std::min(half(top.width() / 2) + 2, 8.0),
                   .sky = scene.tower.value_or(TowerRules{}).sky};
}

} // namespace

double massOf(const SceneBody& body) {
    double covered = 0;
    for (const Collider& collider : body.def.colliders)
        covered += area(outlineOf(collider.geometry));
    return body.def.mass.value_or(covered);
}

std::optional<Selection> partAt(const Scene& scene, Vec2 point, double reach) {
    for (int index = 0; const SceneJoint& joint : scene.joints) {
        if (distanceToSegment(point, joint.anchor, joint.secondAnchor.value_or(joint.anchor)) < reach)
            return Selection{Selection::Kind::Joint, index};
        ++index;
    }
    if (const std::optional<int> body = bodyAt(scene, point))
        return Selection{Selection::Kind::Body, *body};
    if (scene.tower && std::abs(point.y - scene.tower->finishLine) < reach)
        return Selection{Selection::Kind::Finish};
    return std::nullopt;
}

SceneBody drawnBody(Tool tool, const Polygon& stroke, bool fixed) {
    const Vec2 way = stroke.back() - stroke.front();
    const bool click = length(way) < smallestSide / 2;
    Pose pose{stroke.front() + way / 2};
    Geometry shape =
        Box{click ? Vec2{1, 1}
                  : Vec2{std::max(std::abs(way.x), smallestSide), std::max(std::abs(way.y), smallestSide)}};
    if (tool == Tool::Ball) {
        pose.position = stroke.front();
        shape = Circle{click ? 0.5 : length(way)};
    } else if (tool == Tool::Beam) {
        // It reaches past both points, so that a hinge on either is well inside it.
        pose.angle = std::atan2(way.y, way.x);
        shape = Box{{click ? 4 : length(way) + smallestSide, smallestSide}};
    } else if (Polygon hull = tool == Tool::Freehand && stroke.size() > 2 ? convexHull(stroke) : Polygon{};
               hull.size() > 2 && thickness(hull) > smallestSide / 2) {
        constexpr std::size_t maxCorners = 12;
        const std::size_t count = std::min(hull.size(), maxCorners);
        pose.position = centroid(hull);
        Convex fewer;
        for (std::size_t corner = 0; corner < count; ++corner)
            fewer.points.push_back(hull[corner * hull.size() / count] - pose.position);
        shape = std::move(fewer);
    }
    return {.def = {.kind = fixed ? BodyKind::Static : BodyKind::Dynamic,
                    .pose = pose,
                    .colliders = {{std::move(shape)}},
                    .reportsCollisions = !fixed}};
}

/// A spring sags by one cell under the body's usual weight, and comes to rest after a few swings.
JointKind jointKindOf(Tool tool, double mass) {
    if (tool == Tool::Hinge)
        return Hinge{};
    if (tool == Tool::Spring)
        return Spring{.stiffness = std::min(20 * mass, 1e6), .damping = std::min(mass, 1e5)};
    return tool == Tool::Weld ? JointKind(Fixed{}) : Distance{.slack = tool == Tool::Rope};
}

Selection applyTool(Scene& scene, Tool tool, const Polygon& stroke, bool fixed) {
    if (tool == Tool::Finish) {
        setFinish(scene, stroke.back());
        return {Selection::Kind::Finish};
    }
    if (!drawsBody(tool)) {
        addJoint(scene, tool, stroke.front(), stroke.back());
        return {Selection::Kind::Joint, static_cast<int>(scene.joints.size()) - 1};
    }
    const auto index = static_cast<int>(scene.bodies.size());
    SceneBody& body = scene.bodies.emplace_back(drawnBody(tool, stroke, fixed));
    if (!fixed)
        body.colour = index % plainColours;
    return {Selection::Kind::Body, index};
}

void placeBody(Scene& scene, int body, const Pose& pose) {
    const Pose before = std::exchange(scene.bodies.at(body).def.pose, pose);
    for (SceneJoint& joint : scene.joints) {
        if (joint.first == body)
            joint.anchor = pose.toWorld(before.toLocal(joint.anchor));
        if (joint.second == body && joint.secondAnchor)
            joint.secondAnchor = pose.toWorld(before.toLocal(*joint.secondAnchor));
    }
    if (scene.tower && body == 0) {
        scene.tower->baseLeft += pose.position.x - before.position.x;
        scene.tower->baseRight += pose.position.x - before.position.x;
        scene.tower->finishLine += pose.position.y - before.position.y;
    }
}

void removePart(Scene& scene, Selection part) {
    const int index = part.index;
    if (part.kind == Selection::Kind::Joint) {
        scene.joints.erase(scene.joints.begin() + index);
        return;
    }
    if (index == 0) // The finish line goes with its base.
        scene.tower.reset();
    if (part.kind == Selection::Kind::Finish)
        return;
    scene.bodies.erase(scene.bodies.begin() + index);
    std::erase_if(scene.joints,
                  [&](const SceneJoint& joint) { return joint.first == index || joint.second == index; });
    renumberJoints(scene, [&](int body) { return body > index ? body - 1 : body; });
}

} // namespace tumblegrid::physics

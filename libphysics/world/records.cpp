#include "libphysics/world/records.hpp"

#include "libphysics/world/mass.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/overloaded.hpp"

namespace tumblegrid::physics {
namespace {

void requireSound(const BodyDef& def) {
    if (def.colliders.empty())
        throw InputError("a body needs at least one shape");
    if (def.mass && !(*def.mass > 0))
        throw InputError("a mass must be above zero");
    if (def.filter.group < 0 || def.filter.group >= groupCount)
        throw InputError("a collision group must be from 0 to 31");
    for (const Collider& collider : def.colliders)
        if (def.kind == BodyKind::Dynamic && (std::holds_alternative<HalfPlane>(collider.geometry) ||
                                              std::holds_alternative<Chain>(collider.geometry)))
            throw InputError("a half-plane or a chain has no mass, so its body must be static or kinematic");
}

void placeParts(BodyRecord& body, Rotation turn) {
    for (std::size_t i = 0; i < body.parts.size(); ++i)
        body.worldParts[i].place(body.parts[i], turn, body.frame.position);
    body.bounds = boundsOf(body.worldParts);
}

} // namespace

BodyRecord::BodyRecord(BodyDef definition) : def(std::move(definition)) {
    requireSound(def);
    for (int i = 0; i < std::ssize(def.colliders); ++i)
        for (Part& part : partsOf(def.colliders[i].geometry)) {
            part.collider = i;
            parts.push_back(part);
        }
    mass = massOf(def);
    parts = placed(std::move(parts), {-mass.centre});
    for (const Part& part : parts)
        reach = std::max(reach, part.reach());
    worldParts = parts;
    setPose(def.pose);
}

void BodyRecord::setPose(const Pose& pose) {
    state.pose = pose;
    frame = frameAt(pose);
    placeParts(*this, Rotation::of(pose.angle));
}

void BodyRecord::setFrame(const Pose& newFrame) {
    const Rotation turn = Rotation::of(newFrame.angle);
    frame = newFrame;
    state.pose = {frame.position - turn(mass.centre), frame.angle};
    placeParts(*this, turn);
}

bool BodyRecord::isJoinedTo(const BodyRecord& other) const {
    return std::ranges::any_of(joints, [&](const JointRecord* joint) {
        return joint->first.body == &other || joint->second.body == &other;
    });
}

JointRecord::JointRecord(const JointDef& def, const BodyRecord& firstBody, const BodyRecord* secondBody)
    : kind(def.kind), first{&firstBody, firstBody.state.pose.toLocal(def.anchor)},
      second{secondBody, def.secondAnchor.value_or(def.anchor)}, restAngle(first.angle() - second.angle()) {
    const Overloaded askedLength{[](const Distance& joint) { return joint.length; },
                                 [](const Spring& joint) { return joint.length; },
                                 [](const auto&) { return std::optional<double>(); }};
    length = std::max(skin, std::visit(askedLength, kind).value_or(distance(def.anchor, second.anchor)));
    if (secondBody != nullptr)
        second.anchor = secondBody->state.pose.toLocal(second.anchor);
}

} // namespace tumblegrid::physics

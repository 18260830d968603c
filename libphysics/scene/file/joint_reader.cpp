#include "libphysics/scene/file/fields.hpp"
#include "libpuzzle/base/lines.hpp"
#include "libpuzzle/base/translate.hpp"

namespace tumblegrid::physics::scene_file {
namespace {

Hinge hingeOf(const JsonNode& object) {
    Hinge hinge;
    if (const auto node = object.find("limits")) {
        const Vec2 degrees = node->pair(179);
        if (degrees.x > degrees.y)
            node->refuse(tr("the lower limit comes first"));
        hinge.limits = {radiansOf(degrees.x), radiansOf(degrees.y)};
    }
    if (const auto node = object.find("motor")) {
        node->allowKeys({"speed", "torque"});
        hinge.motor = {angleOrZero(*node, "speed"), node->need("torque").number(0, maxForce)};
    }
    return hinge;
}

int bodyNamed(const JsonNode& name, const Draft& draft) {
    const auto found = draft.bodyNames.find(name.word());
    if (found == draft.bodyNames.end())
        name.refuse(tr("no body is named {}", inQuotes(name.word())));
    return found->second;
}

} // namespace

JointKind jointKindOf(const JsonNode& object, const std::vector<std::string_view>& otherKeys) {
    const std::vector<std::string_view> kinds{"hinge", "rod", "rope", "spring", "fixed"};
    const std::string_view kind = kinds[object.need("kind").choice(kinds)];
    const std::optional<double> length = numberIfAny(object, "length", 0, maxCoordinate);
    if (kind == "hinge") {
        object.allowKeys({"kind", "limits", "motor"}, otherKeys);
        return hingeOf(object);
    }
    if (kind == "spring") {
        object.allowKeys({"kind", "length", "stiffness", "damping"}, otherKeys);
        return Spring{length, numberOr(object, "stiffness", Spring{}.stiffness, 0, maxForce),
                      numberOr(object, "damping", 0, 0, maxForce)};
    }
    if (kind == "fixed") {
        object.allowKeys({"kind"}, otherKeys);
        return Fixed{};
    }
    object.allowKeys({"kind", "length"}, otherKeys);
    return Distance{length, kind == "rope"};
}

void readJoint(const JsonNode& node, Draft& draft) {
    SceneJoint joint{.kind = jointKindOf(node, {"body", "to", "at", "to-at", "breaks-after"}),
                     .first = bodyNamed(node.need("body"), draft),
                     .breaksAfter = numberIfAny(node, "breaks-after", 0, 1e6)};
    const auto defOf = [&](int body) -> const BodyDef& { return draft.scene.bodies[body].def; };
    if (const auto other = node.find("to"))
        joint.second = bodyNamed(*other, draft);
    if (joint.second == joint.first)
        node.refuse(tr("a joint needs two different bodies"));
    if (defOf(joint.first).kind != BodyKind::Dynamic &&
        defOf(joint.second.value_or(joint.first)).kind != BodyKind::Dynamic)
        node.refuse(tr("a joint needs at least one dynamic body"));

    const auto at = node.find("at");
    joint.anchor = at ? at->pair(maxCoordinate) : defOf(joint.first).pose.position;
    const bool spans = spansAGap(joint.kind);
    if (node.find("to-at") || (spans && !joint.second))
        joint.secondAnchor = node.need("to-at").pair(maxCoordinate);
    else if (spans)
        joint.secondAnchor = defOf(*joint.second).pose.position;
    draft.scene.joints.push_back(joint);
}

} // namespace tumblegrid::physics::scene_file

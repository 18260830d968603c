#include "libgrid/board/tower_kinds.hpp"
#include "libphysics/scene/file/fields.hpp"
#include "libphysics/scene/file/scene_file.hpp"
#include "libpuzzle/base/overloaded.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <set>

namespace tumblegrid::physics {
namespace scene_file {
namespace {

using Json = nlohmann::ordered_json;

/// Nine decimals hide the error of a conversion to degrees, and a whole number has none.
Json number(double value) {
    const double rounded = std::round(value * 1e9) / 1e9;
    return rounded == std::floor(rounded) ? Json(std::llround(rounded)) : Json(rounded);
}

Json degrees(double radians) {
    return number(radians / quarterTurn * 90);
}

Json pair(Vec2 point) {
    return Json::array({number(point.x), number(point.y)});
}

Json points(const Polygon& polygon) {
    Json list = Json::array();
    for (const Vec2 point : polygon)
        list.push_back(pair(point));
    return list;
}

/// Leaves out a value that is the format's default.
void put(Json& object, const char* key, const Json& value, const Json& usual = 0) {
    if (value != usual && value != pair({}))
        object[key] = value;
}

void putPose(Json& object, const Pose& pose) {
    put(object, "at", pair(pose.position));
    put(object, "angle", degrees(std::remainder(pose.angle, 4 * quarterTurn)));
}

Json materialJson(const Material& material) {
    return {{"friction", number(material.friction)}, {"restitution", number(material.restitution)}};
}

Json shapeJson(const Collider& collider) {
    Json shape;
    const auto give = [&](const char* key, Json value, const Pose& pose = {}) {
        shape[key] = std::move(value);
        putPose(shape, pose);
    };
    std::visit(
        Overloaded{[&](const Box& box) { give("box", pair(box.size), box.pose); },
                   [&](const Circle& circle) { give("circle", number(circle.radius), {circle.centre}); },
                   [&](const Capsule& capsule) {
                       const Vec2 axis = capsule.to - capsule.from;
                       give("capsule", pair({length(axis) + 2 * capsule.radius, 2 * capsule.radius}),
                            {capsule.from + axis / 2, std::atan2(axis.y, axis.x)});
                   },
                   [&](const Convex& convex) { give("convex", points(convex.points)); },
                   [&](const Outline& outline) { give("outline", points(outline.points)); },
                   [&](const HalfPlane& plane) { give("half-plane", pair(plane.normal), {plane.point}); },
                   [&](const Chain& chain) { give("chain", points(chain.points)); }},
        collider.geometry);
    if (collider.material)
        shape["material"] = materialJson(*collider.material);
    return shape;
}

void putShapes(Json& json, const SceneBody& body) {
    Json shapes = Json::array();
    for (const Collider& collider : body.def.colliders)
        shapes.push_back(shapeJson(collider));
    if (body.piece != 0) {
        json["piece"] = std::string(1, body.piece);
        put(json, "material", shapes[0].value("material", Json()), nullptr);
    } else if (shapes.size() == 1 && !shapes[0].contains("at") && !shapes[0].contains("angle")) {
        json.update(shapes[0]);
    } else {
        json["shapes"] = std::move(shapes);
    }
}

Json triggerJson(const TriggerEffect& effect, const CollisionMatrix& groups) {
    Json json = Json::object();
    put(json, "push", pair(effect.push));
    if (effect.group)
        json["group"] = groups.names().at(*effect.group);
    put(json, "returns", effect.returns, false);
    return json.empty() ? Json(true) : json;
}

Json bodyJson(const SceneBody& body, const std::string& name, const CollisionMatrix& groups) {
    const BodyDef& def = body.def;
    Json json;
    put(json, "name", name, "");
    json["kind"] = kindWords.at(static_cast<std::size_t>(def.kind));
    putShapes(json, body);
    putPose(json, def.pose);
    if (body.colour)
        json["colour"] = colourWords.at(*body.colour);
    if (def.mass && *def.mass <= maxGivenMass) // A greater one is the reader's own limit on an area.
        json["mass"] = number(*def.mass);
    put(json, "velocity", pair(def.velocity.linear));
    put(json, "spin", degrees(def.velocity.angular));
    put(json, "damping", number(def.damping.linear));
    put(json, "spin-damping", number(def.damping.angular));
    put(json, "gravity", def.gravity, true);
    put(json, "force", pair(def.constantLoad.force));
    put(json, "torque", number(def.constantLoad.torque));
    for (const auto& [axis, locked] :
         {std::pair("x", def.locks.x), {"y", def.locks.y}, {"rotation", def.locks.rotation}})
        if (locked)
            json["locks"].push_back(axis);
    put(json, "group", groups.names().at(def.filter.group), "default");
    put(json, "flashes", def.reportsCollisions, false);
    put(json, "sweeps", def.sweeps, true);
    if (body.path)
        json["path"] = {{"travel", pair(body.path->travel)},
                        {"swing", degrees(body.path->swing)},
                        {"period", number(body.path->period)},
                        {"spin", degrees(body.path->spin)}};
    if (def.trigger)
        json["trigger"] = triggerJson(body.effect, groups);
    return json;
}

Json jointJson(const SceneJoint& joint, const std::vector<std::string>& names) {
    Json json;
    const auto give = [&](const char* kind, std::optional<double> length = {}) {
        json["kind"] = kind;
        if (length)
            json["length"] = number(*length);
    };
    std::visit(Overloaded{[&](const Hinge& hinge) {
                              give("hinge");
                              if (hinge.limits)
                                  json["limits"] = Json::array(
                                      {degrees(hinge.limits->lower), degrees(hinge.limits->upper)});
                              if (hinge.motor)
                                  json["motor"] = {{"speed", degrees(hinge.motor->speed)},
                                                   {"torque", number(hinge.motor->maxTorque)}};
                          },
                          [&](const Distance& link) { give(link.slack ? "rope" : "rod", link.length); },
                          [&](const Spring& spring) {
                              give("spring", spring.length);
                              json["stiffness"] = number(spring.stiffness);
                              put(json, "damping", number(spring.damping));
                          },
                          [&](const Fixed&) { give("fixed"); }},
               joint.kind);
    json["body"] = names.at(joint.first);
    if (joint.second)
        json["to"] = names.at(*joint.second);
    json["at"] = pair(joint.anchor);
    if (joint.secondAnchor)
        json["to-at"] = pair(*joint.secondAnchor);
    if (joint.breaksAfter)
        json["breaks-after"] = number(*joint.breaksAfter);
    return json;
}

std::vector<std::string> namesOf(const Scene& scene) {
    std::vector<std::string> names(scene.bodies.size());
    std::ranges::transform(scene.bodies, names.begin(), &SceneBody::name);
    std::set taken(names.begin(), names.end());
    int count = 0;
    for (const SceneJoint& joint : scene.joints)
        for (const int body : {joint.first, joint.second.value_or(joint.first)})
            while (names.at(body).empty())
                if (const auto [name, isNew] = taken.insert(fmt::format("body-{}", ++count)); isNew)
                    names[body] = *name;
    return names;
}

Json towerJson(const TowerRules& tower) {
    Json json{{"kind", towerKindNames.of(tower.kind)}, {"base", pair({tower.baseLeft, tower.baseRight})}};
    if (rulesOf(tower.kind).hasLine)
        json["finish"] = number(tower.finishLine);
    put(json, "pieces", tower.pieces);
    put(json, "lives", tower.lives, TowerRules{}.lives);
    put(json, "scatter", number(tower.scatter));
    put(json, "sets-at", number(tower.setDepth), TowerRules{}.setDepth);
    json["sky"] = skyWords.at(static_cast<std::size_t>(tower.sky));
    if (tower.medals)
        json["medals"] = *tower.medals;
    return json;
}

Json sceneJson(const Scene& scene) {
    const WorldSettings& settings = scene.settings;
    Json json{{"version", 1}};
    put(json, "title", scene.title, "");
    put(json, "about", scene.about, "");
    json["view"] = points({scene.view.min, scene.view.max});
    json["settings"] = {{"gravity", pair(settings.gravity)},
                        {"step-rate", settings.stepRate},
                        {"sleeping", settings.sleeping}};
    json["settings"].update(materialJson(settings.material));
    const std::vector<std::string>& groups = scene.groups.names();
    for (int group = 0; group < std::ssize(groups); ++group) {
        Json passed = Json::array();
        for (int other = 0; other < std::ssize(groups); ++other)
            if (!scene.groups.filterOf(group).collidesWith(scene.groups.filterOf(other)))
                passed.push_back(groups[other]);
        if (group > 0 || !passed.empty())
            json["groups"][groups[group]] = std::move(passed);
    }
    if (scene.wind)
        json["wind"] = {{"steady", pair(scene.wind->steady)},
                        {"gust", pair(scene.wind->gust)},
                        {"period", number(scene.wind->period)}};
    if (scene.tower)
        json["tower"] = towerJson(*scene.tower);

    const std::vector<std::string> names = namesOf(scene);
    json["bodies"] = Json::array();
    for (std::size_t index = 0; index < names.size(); ++index)
        json["bodies"].push_back(bodyJson(scene.bodies[index], names[index], scene.groups));
    for (const SceneJoint& joint : scene.joints)
        json["joints"].push_back(jointJson(joint, names));
    for (const Label& label : scene.labels)
        json["labels"].push_back({{"text", label.text}, {"at", pair(label.centre)}});
    return json;
}

} // namespace
} // namespace scene_file

std::string formatScene(const Scene& scene) {
    const scene_file::Json json = scene_file::sceneJson(scene);
    std::vector<std::string> members;
    for (const auto& [key, value] : json.items()) {
        const bool byLines = value.is_array() && key != "view" && !value.empty();
        std::vector<std::string> lines;
        for (std::size_t index = 0; byLines && index < value.size(); ++index)
            lines.push_back(value[index].dump());
        members.push_back(byLines ? fmt::format("  \"{}\": [\n    {}\n  ]", key, fmt::join(lines, ",\n    "))
                                  : fmt::format("  \"{}\": {}", key, value.dump()));
    }
    return fmt::format("{{\n{}\n}}\n", fmt::join(members, ",\n"));
}

} // namespace tumblegrid::physics

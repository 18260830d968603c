#include "libphysics/editor/properties.hpp"

#include "libphysics/editor/tools.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <tuple>
#include <utility>

namespace tumblegrid::physics {
namespace {

template <class Value>
using Values = std::vector<std::pair<std::string, Value>>;

/// A value that is not among `values`, as a file may have it, is shown as `other`.
template <class Value, class Set>
Property propertyOf(std::string_view label, Values<Value> values, const Value& now, Set set,
                    std::string other = "Its own") {
    const auto found = std::ranges::find(values, now, &Values<Value>::value_type::second);
    const auto count = std::ssize(values);
    const auto index = found - values.begin();
    return {label, index < count ? found->first : std::move(other), [=](Scene& scene, int by) {
                set(scene, values[index < count ? (index + by + count) % count : 0].second);
            }};
}

void setKind(Scene& scene, int index, BodyKind kind) {
    SceneBody& body = scene.bodies[index];
    body.def.kind = kind;
    body.def.trigger = body.def.trigger && kind == BodyKind::Static;
    body.def.velocity = {};
    body.path.reset();
    const auto isFixed = [&](int end) { return scene.bodies[end].def.kind != BodyKind::Dynamic; };
    std::erase_if(scene.joints, [&](const SceneJoint& joint) {
        return isFixed(joint.first) && isFixed(joint.second.value_or(joint.first));
    });
}

/// The groups that the editor offers, with their colours. Each passes through the other two.
constexpr std::array<std::pair<std::string_view, int>, 3> colourGroups{
    {{"red", 6}, {"green", 5}, {"blue", 4}}};

void setGroup(Scene& scene, int index, const std::string& name) {
    const bool isNew = !scene.groups.find(name);
    const int group = scene.groups.add(name);
    if (scene.bodies[index].colour >= plainColours)
        scene.bodies[index].colour = index % plainColours;
    for (const auto& [other, colour] : colourGroups) {
        if (other == name)
            scene.bodies[index].colour = colour;
        else if (isNew && scene.groups.find(other))
            scene.groups.setCollides(group, *scene.groups.find(other), false);
    }
    scene.bodies[index].def.filter = scene.groups.filterOf(group);
}

Property groupOf(const Scene& scene, int index) {
    Values<std::string> groups{{"default", "default"}};
    for (const auto& [name, colour] : colourGroups)
        groups.emplace_back(name, name);
    for (const std::string& name : scene.groups.names())
        if (std::ranges::count(groups, name, &Values<std::string>::value_type::first) == 0)
            groups.emplace_back(name, name);
    return propertyOf("Group", std::move(groups), scene.groups.names()[scene.bodies[index].def.filter.group],
                      [index](Scene& edited, const std::string& name) { setGroup(edited, index, name); });
}

Property triggerOf(const SceneBody& body, int index) {
    using Effect = std::optional<std::tuple<Vec2, std::optional<int>, bool>>;
    const auto pushing = [](Vec2 push, bool returns = false) {
        return Effect({push, std::nullopt, returns});
    };
    const auto set = [index](Scene& scene, const Effect& effect) {
        if (effect)
            setKind(scene, index, BodyKind::Static);
        scene.bodies[index].def.trigger = effect.has_value();
        scene.bodies[index].effect = effect ? std::make_from_tuple<TriggerEffect>(*effect) : TriggerEffect{};
    };
    return propertyOf<Effect>(
        "Trigger",
        {{"None", {}},
         {"Lifts", pushing({0, 35})},
         {"Pushes left", pushing({-25, 0})},
         {"Pushes right", pushing({25, 0})},
         {"Sends back", pushing({}, true)},
         {"Only detects", pushing({})}},
        body.def.trigger ? Effect({body.effect.push, body.effect.group, body.effect.returns}) : Effect(),
        set);
}

std::vector<Property> bodyProperties(const Scene& scene, int index) {
    using Mass = std::optional<double>;
    using Surface = std::optional<Material>;
    const SceneBody& body = scene.bodies[index];
    Values<Mass> masses{{"Its area", {}}};
    for (const double mass : {0.5, 1.0, 2.0, 5.0, 10.0, 20.0, 50.0, 100.0, 200.0})
        masses.emplace_back(fmt::format("{:g}", mass), mass);

    return {propertyOf<BodyKind>(
                "Body", {{"Loose", BodyKind::Dynamic}, {"Fixed", BodyKind::Static}}, body.def.kind,
                [index](Scene& edited, BodyKind kind) { setKind(edited, index, kind); }, "Driven"),
            propertyOf<Surface>("Material",
                                {{"Usual", {}},
                                 {"Ice", Material{0.01, 0}},
                                 {"Rough", Material{1.5, 0}},
                                 {"Rubber", Material{1, 0.8}}},
                                body.def.colliders.front().material,
                                [index](Scene& edited, const Surface& material) {
                                    for (Collider& collider : edited.bodies[index].def.colliders)
                                        collider.material = material;
                                }),
            propertyOf(
                "Mass", std::move(masses), body.def.mass,
                [index](Scene& edited, Mass mass) { edited.bodies[index].def.mass = mass; },
                fmt::format("{:g}", massOf(body))),
            groupOf(scene, index), triggerOf(body, index)};
}

/// The motor is strong enough to lift all that is loose at the end of a long arm.
Property motorOf(const Hinge& hinge, int index) {
    const auto set = [index](Scene& scene, int degrees) {
        double mass = 0;
        for (const SceneBody& body : scene.bodies)
            mass += body.def.kind == BodyKind::Dynamic ? massOf(body) : 0;
        std::get<Hinge>(scene.joints[index].kind).motor =
            degrees == 0 ? std::nullopt
                         : std::optional(Hinge::Motor{degrees * quarterTurn / 90,
                                                      std::min(std::round(400 * mass), 1e6)});
    };
    return propertyOf<int>(
        "Motor", {{"Off", 0}, {"Slow ↺", 15}, {"Fast ↺", 180}, {"Fast ↻", -180}, {"Slow ↻", -15}},
        hinge.motor ? static_cast<int>(std::lround(hinge.motor->speed / quarterTurn * 90)) : 0, set);
}

} // namespace

std::vector<Property> propertiesOf(const Scene& scene, Selection part) {
    if (part.kind == Selection::Kind::Body)
        return bodyProperties(scene, part.index);
    if (part.kind == Selection::Kind::Finish)
        return {propertyOf<Sky>("Sky",
                                {{"Meadow", Sky::Meadow},
                                 {"Coast", Sky::Coast},
                                 {"Desert", Sky::Desert},
                                 {"Glacier", Sky::Glacier},
                                 {"City", Sky::City},
                                 {"Storm", Sky::Storm},
                                 {"Volcano", Sky::Volcano}},
                                scene.tower.value().sky,
                                [](Scene& edited, Sky sky) { edited.tower->sky = sky; })};
    const auto* hinge = std::get_if<Hinge>(&scene.joints[part.index].kind);
    return hinge != nullptr ? std::vector{motorOf(*hinge, part.index)} : std::vector<Property>{};
}

} // namespace tumblegrid::physics

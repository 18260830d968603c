#include "apps/sandbox/summary.hpp"

#include "libpuzzle/base/checksum.hpp"
#include "libpuzzle/base/text_file.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace tumblegrid::sandbox {
namespace {

using Json = nlohmann::ordered_json;

/// Rounds to five decimals. The engines are no more exact than that, and the JSON is a third as long.
double shortened(double number) {
    return std::round(number * 1e5) / 1e5 + 0.0;
}

Json pointJson(Vec2 point) {
    return {shortened(point.x), shortened(point.y)};
}

Json bodyJson(const physics::BodyLook& look, const physics::BodyState& state) {
    Json parts = Json::array();
    for (const physics::BodyLook::Patch& patch : look.patches)
        for (const Polygon& part : patch.convexParts) {
            Json& corners = parts.emplace_back(Json::array());
            for (const Vec2 corner : transformed(part, state.pose))
                corners.push_back(pointJson(corner));
        }
    return {{"name", look.name},
            {"position", pointJson(state.pose.position)},
            {"angle", shortened(state.pose.angle)},
            {"velocity", pointJson(state.velocity.linear)},
            {"spin", shortened(state.velocity.angular)},
            {"awake", state.awake},
            {"parts", std::move(parts)}};
}

std::string checksumOf(const physics::World& world) {
    Checksum sum;
    for (const physics::BodyId body : world.bodies()) {
        const physics::BodyState& state = world.state(body);
        sum.add(state.pose).add(state.velocity.linear).add(state.velocity.angular);
    }
    return fmt::format("{:016x}", sum.value());
}

Json sideJson(const physics::Sandbox& sandbox) {
    const physics::World& world = sandbox.world();
    const physics::WorldSettings& settings = world.settings();
    Json bodies = Json::array();
    Json scenery = Json::array();
    for (const physics::BodyId body : world.bodies())
        (world.def(body).kind == physics::BodyKind::Dynamic ? bodies : scenery)
            .push_back(bodyJson(sandbox.actor(body).look, world.state(body)));
    return {{"mode", "sandbox"},
            {"scene", sandbox.scene().title},
            {"backend", world.backend().name},
            {"ticks", sandbox.ticks()},
            {"checksum", checksumOf(world)},
            {"settings",
             {{"gravity", pointJson(settings.gravity)},
              {"step-rate", settings.stepRate},
              {"sleeping", settings.sleeping},
              {"friction", settings.material.friction},
              {"restitution", settings.material.restitution}}},
            {"awake", countBodies(world).awake},
            {"joints", world.joints().size()},
            {"bodies", std::move(bodies)},
            {"scenery", std::move(scenery)}};
}

std::string sideText(const physics::Sandbox& sandbox) {
    const physics::World& world = sandbox.world();
    const BodyCounts counts = countBodies(world);
    const double steps = std::max(1.0, 1.0 * sandbox.ticks() * world.settings().stepsPerTick());
    return fmt::format("{} on {}, after {} ticks\n{} dynamic bodies, {} awake; {} joints; {} contacts\n"
                       "{:.3f} ms a step\nchecksum {}\n",
                       printable(sandbox.scene().title), world.backend().title, sandbox.ticks(),
                       counts.dynamic, counts.awake, world.joints().size(), world.contacts().size(),
                       std::chrono::duration<double, std::milli>(world.engineTime()).count() / steps,
                       checksumOf(world));
}

} // namespace

BodyCounts countBodies(const physics::World& world) {
    BodyCounts counts;
    for (const physics::BodyId body : world.bodies())
        if (world.def(body).kind == physics::BodyKind::Dynamic) {
            ++counts.dynamic;
            counts.awake += world.state(body).awake ? 1 : 0;
        }
    return counts;
}

nlohmann::ordered_json sandboxJson(const physics::Sandboxes& sides) {
    Json json = sideJson(sides[0]);
    if (sides.size() > 1) {
        const physics::Drift drift = sides.drift();
        json["beside"] = sideJson(sides[1]);
        json["parted"] = {{"mean", shortened(drift.mean)}, {"most", shortened(drift.max)}};
    }
    return json;
}

std::string sandboxText(const physics::Sandboxes& sides) {
    if (sides.size() == 1)
        return sideText(sides[0]);
    const physics::Drift drift = sides.drift();
    return fmt::format("{}\n{}\nThe bodies have parted by {:.3f} cells on average, and {:.3f} at most.\n",
                       sideText(sides[0]), sideText(sides[1]), drift.mean, drift.max);
}

} // namespace tumblegrid::sandbox

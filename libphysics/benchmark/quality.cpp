#include "libphysics/benchmark/quality.hpp"

#include "libphysics/scene/file/scene_file.hpp"

#include <algorithm>

namespace tumblegrid::physics {
namespace {

/// Runs the trial for that many ticks, and returns the most that `gauge` reads after any of them.
double worstOver(int ticks, Trial& trial, double (*gauge)(const World&)) {
    double worst = 0;
    for (int tick = 0; tick < ticks; ++tick) {
        trial.run(tickSeconds);
        worst = std::max(worst, gauge(trial.world()));
    }
    return worst;
}

bool stackStands(const Subject& subject, int boxes) {
    // A stack in a perfect line can balance by symmetry alone.
    constexpr double offset = 0.05;
    Scene scene = parseScene(R"({"bodies": [{"half-plane": [0, 1]}]})", "stack");
    Vec2 top;
    for (int i = 0; i < boxes; ++i) {
        top = {i % 2 == 0 ? 0 : offset, (i + 1) * (1 + 1.5 * skin) - 0.5};
        scene.bodies.push_back({.def = {.pose = {top}, .colliders = {{Box{}}}}});
    }
    Trial trial(scene, subject);
    for (int halfSeconds = 0; halfSeconds < 20; ++halfSeconds) {
        trial.run(0.5);
        if (distance(trial.world().state(trial.world().bodies().back()).pose.position, top) > 1)
            return false;
    }
    return true;
}

} // namespace

double deepestOverlap(const World& world) {
    double deepest = 0;
    for (const BodyId body : world.bodies())
        if (world.def(body).kind == BodyKind::Dynamic)
            for (const Overlap& overlap : world.overlaps(body, world.state(body).pose))
                deepest = std::max(deepest, overlap.depth);
    return deepest;
}

PileQuality pileQuality(const Subject& subject) {
    Trial trial(loadScene("pile", "scenes"), subject);
    const World& world = trial.world();
    PileQuality quality{.pouringOverlap = worstOver(10 * ticksPerSecond, trial, deepestOverlap)};
    std::vector<Pose> settled;
    for (const BodyId body : world.bodies())
        settled.push_back(world.state(body).pose);

    trial.run(60);
    for (std::size_t i = 0; i < settled.size(); ++i)
        for (const Vec2 corner : corners(Rect::around({}, {3, 3})))
            quality.creep =
                std::max(quality.creep, distance(settled[i].toWorld(corner),
                                                 world.state(world.bodies()[i]).pose.toWorld(corner)));
    quality.restingOverlap = deepestOverlap(world);
    return quality;
}

int tallestStack(const Subject& subject) {
    int stands = 0;
    int falls = tallestStackTried + 1;
    while (falls - stands > 1) {
        const int boxes = (stands + falls) / 2;
        (stackStands(subject, boxes) ? stands : falls) = boxes;
    }
    return stands;
}

double jointStretch(const Subject& subject) {
    constexpr std::string_view chain = R"({"bodies": [
        {"name": "link", "capsule": [1, 0.3], "at": [0.5, 0], "mass": 1,
         "repeat": {"count": 20, "step": [1, 0], "link": {"kind": "hinge"}}},
        {"name": "load", "circle": 0.5, "at": [20.5, 0], "mass": 10}], "joints": [
        {"kind": "hinge", "body": "link.1", "at": [0, 0]},
        {"kind": "hinge", "body": "load", "to": "link.20", "at": [20, 0]}]})";
    Trial trial(parseScene(chain, "chain"), subject);
    return worstOver(10 * ticksPerSecond, trial, [](const World& world) {
        return std::ranges::max(world.joints(), {}, &JointView::gap).gap;
    });
}

double energyDrift(const Subject& subject) {
    constexpr double rod = 5;
    constexpr std::string_view pendulum = R"({"bodies": [{"name": "bob", "circle": 0.5, "at": [5, 5]}],
        "joints": [{"kind": "rod", "body": "bob", "to-at": [0, 5]}]})";
    Trial trial(parseScene(pendulum, "pendulum"), subject);
    trial.run(10);
    const World& world = trial.world();
    const BodyState& bob = world.state(world.bodies().front());
    // The height that the bob could reach stands for its energy.
    const double reach = bob.pose.position.y + dot(bob.velocity.linear, bob.velocity.linear) /
                                                   (2 * length(world.settings().gravity));
    return 100 * (reach / rod - 1);
}

} // namespace tumblegrid::physics

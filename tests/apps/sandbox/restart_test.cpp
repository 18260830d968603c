#include "libphysics/backends/backends.hpp"
#include "libphysics/world/world.hpp"
#include "libpuzzle/base/random.hpp"

#include <gtest/gtest.h>

#include <array>
#include <cmath>

namespace tumblegrid::physics::restart {

template <class Items>
auto anyOf(const Items& items, Random& random) {
    return items[static_cast<std::size_t>(random.between(0.0, static_cast<double>(items.size()) - 1e-6))];
}

constexpr std::array kinds{BodyKind::Dynamic, BodyKind::Dynamic, BodyKind::Kinematic, BodyKind::Static};

void fillWithJointedBodies(World& world, Random& random) {
    for (int count = 0; count < 8; ++count)
        world.create({.kind = anyOf(kinds, random),
                      .pose = {{random.between(-4.0, 4.0), random.between(-4.0, 4.0)}},
                      .velocity = {{anyOf(std::array{0.0, 3.0, -2.0}, random), 0}},
                      .colliders = {{Circle{random.between(0.3, 1.0)}}}});
    const std::array<JointKind, 4> joints{Hinge{}, Distance{}, Spring{}, Fixed{}};
    for (int count = 0; count < 8; ++count) {
        const BodyId first = anyOf(world.bodies(), random);
        const BodyId second = anyOf(world.bodies(), random);
        if (first != second &&
            (world.def(first).kind == BodyKind::Dynamic || world.def(second).kind == BodyKind::Dynamic))
            world.join({.kind = anyOf(joints, random),
                        .first = first,
                        .second = second,
                        .anchor = world.centreOfMass(first),
                        .secondAnchor = world.centreOfMass(second)});
    }
}

TEST(Restart, AnyJointedSceneGoesOnFromWhereItWasOnAnyEngine) {
    const std::vector<Backend> backends = makeBackends().dynamic();
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed, Stream::Scatter);
        World world(anyOf(backends, random));
        fillWithJointedBodies(world, random);
        const std::size_t joints = world.joints().size();
        for (int round = 0; round < 9; ++round) {
            if (round % 3 == 0)
                world.switchBackend(anyOf(backends, random));
            else if (round % 3 == 1)
                world.setSettings({.stepRate = anyOf(std::array{120, 240, strainedStepRate}, random)});
            else
                world.setKind(anyOf(world.bodies(), random), anyOf(kinds, random));
            std::vector<BodyState> before;
            for (const BodyId body : world.bodies())
                before.push_back(world.state(body));
            for (int step = 0; step < 5; ++step)
                world.step();
            for (std::size_t i = 0; i < before.size(); ++i) {
                const BodyId body = world.bodies()[i];
                const Vec2 moved = world.state(body).pose.position - before[i].pose.position;
                ASSERT_TRUE(std::isfinite(length(moved)));
                if (world.def(body).kind != BodyKind::Dynamic) {
                    ASSERT_LT(
                        distance(moved, before[i].velocity.linear * (5 * world.settings().stepSeconds())),
                        1e-3)
                        << world.backend().name;
                }
            }
            ASSERT_EQ(world.joints().size(), joints);
        }
    }
}

} // namespace tumblegrid::physics::restart

#include "libphysics/world/backend.hpp"
#include "libphysics/world/engine.hpp"

namespace tumblegrid::physics {
namespace {

/// This engine keeps no state of a body beyond its record: a kinematic body simply moves by its velocity.
class BuiltinEngine final : public Engine {
public:
    void configure(const WorldSettings& settings) override { m_seconds = settings.stepSeconds(); }

    void add(const BodyRecord& body) override { m_bodies.push_back(&body); }
    void remove(const BodyRecord& body) override { std::erase(m_bodies, &body); }
    void syncFrame(const BodyRecord& /*body*/) override {}
    void syncVelocity(const BodyRecord& /*body*/) override {}
    void step() override {}

    BodyState read(const BodyRecord& body) const override {
        return {coasted(body.frame, body.state.velocity, m_seconds), body.state.velocity, body.state.awake};
    }

    void findNear(const Rect& region, BodyList& found) const override {
        for (const BodyRecord* body : m_bodies)
            if (body->bounds.overlaps(region))
                found.push_back(body);
    }

private:
    double m_seconds = 0;
    std::vector<const BodyRecord*> m_bodies;
};

} // namespace

/// The backend that needs no physics engine. It only detects collisions: it has queries, triggers, and static
/// and kinematic bodies.
Backend builtinBackend() {
    return {.name = "builtin",
            .title = "Built-in",
            .makeEngine = [] { return std::make_unique<BuiltinEngine>(); },
            .pitch = "No engine: pieces glide, and nothing tumbles."};
}

} // namespace tumblegrid::physics

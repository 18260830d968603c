#pragma once

#include "libphysics/scene/crush_watch.hpp"
#include "libphysics/scene/scene.hpp"
#include "libphysics/world/world.hpp"

#include <map>
#include <string>
#include <vector>

namespace tumblegrid::physics {

/// A scene that has been built in a World, and keeps its paths, wind and triggers going.
class LiveScene {
public:
    /// Adds the bodies and joints. The world keeps its settings: make it with the scene's to have those.
    LiveScene(Scene scene, World& world);

    /// Takes the place of world.step(). Wind and triggers act on bodies that others added too.
    void step(World& world);

    /// Sets the time that paths, wind and breaking joints go by, and puts the bodies on paths where they then
    /// are.
    void skipTo(double seconds, World& world);

    const Scene& scene() const { return m_scene; }
    /// One for each of the scene's bodies, in its order. They may be destroyed like any other.
    const std::vector<BodyId>& bodies() const { return m_bodies; }
    /// Null for a body that is not the scene's.
    const SceneBody* describe(BodyId body) const;

    /// The wind's acceleration now.
    Vec2 wind() const;
    /// From now on it is this many times what the scene says.
    void scaleWind(double factor) { m_windFactor = factor; }
    /// Whether it will yet disturb a world that is at rest.
    bool hasPlans() const;

    /// How far its joints have given, in cells. A gap that they began with, or that a trigger made, is no
    /// strain.
    double strain() const { return m_gap - m_minGap; }
    /// Nor, after this, is the gap that they have now.
    void forgiveStrain() { m_minGap = m_gap; }
    /// What is beyond the engine: a joint that has come apart, or that crush. Empty if there is neither.
    std::string fault(const World& world, const CrushWatch& watch) const;

private:
    void followPaths(World& world) const;
    void blow(World& world) const;
    void breakJoints(World& world) const;
    void applyEffect(World& world, const TriggerEvent& event);

    Scene m_scene;
    std::vector<BodyId> m_bodies;
    std::vector<JointId> m_joints;
    std::map<BodyId, int> m_indexOf;
    double m_seconds = 0;
    double m_windFactor = 1;
    double m_gap = 0; ///< The widest of any joint.
    double m_minGap = 0;
    bool m_torn = false; ///< A trigger has taken a body from its joints, which may stay caught for good.
};

/// For a game, whose step rate cannot change: throws InputError unless the joints and the bodies
/// hold for ten seconds.
void tryJoints(const Scene& scene, const Backend& backend, const WorldSettings& settings);

} // namespace tumblegrid::physics

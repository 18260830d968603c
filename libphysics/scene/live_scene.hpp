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
    /// Adds the scene's bodies and joints to the world. The world's settings are not changed, so make the
    /// world with the scene's settings if those are wanted.
    LiveScene(Scene scene, World& world);

    /// Call this in place of world.step(). Wind and triggers also act on bodies that are not the scene's.
    /// `gust` is added to the wind.
    void step(World& world, Vec2 gust = {});

    /// Sets the clock of the paths, the wind and the breaking joints, and moves the bodies on paths to their
    /// places at that time.
    void skipTo(double seconds, World& world);

    const Scene& scene() const { return m_scene; }
    /// One for each of the scene's bodies, in its order. They may be destroyed like any other.
    const std::vector<BodyId>& bodies() const { return m_bodies; }
    /// Returns the scene's definition of a body, or null if the body is not the scene's.
    const SceneBody* describe(BodyId body) const;

    /// The wind's acceleration now.
    Vec2 wind() const;
    /// Makes the wind this many times what the scene says, from now on.
    void scaleWind(double factor) { m_windFactor = factor; }
    /// Whether wind, a path or a breaking joint will still disturb a world that is at rest.
    bool hasPendingMotion() const;

    /// How far the joints have stretched, in cells. A gap that they began with, or that a trigger made, does
    /// not count.
    double strain() const { return m_gap - m_minGap; }
    /// Stops the joints' present gap from counting as strain.
    void resetStrain() { m_minGap = m_gap; }
    /// Describes what the engine has failed to hold: a joint that has come apart, or the crush that `watch`
    /// has found. Returns an empty string if there is neither.
    std::string fault(const World& world, const CrushWatch& watch) const;

private:
    void followPaths(World& world) const;
    void applyWind(World& world, Vec2 gust) const;
    void breakJoints(World& world) const;
    void applyEffect(World& world, const TriggerEvent& event);

    Scene m_scene;
    std::vector<BodyId> m_bodies;
    std::vector<JointId> m_joints;
    std::map<BodyId, int> m_indexOf;
    double m_seconds = 0;
    double m_windFactor = 1;
    double m_gap = 0; ///< The widest gap of any joint.
    double m_minGap = 0;
    /// A trigger has teleported a jointed body, so its joints may stay stretched for good.
    bool m_torn = false;
};

/// Simulates the scene for ten seconds, and throws InputError unless the joints and the bodies hold. It is
/// for a game, whose step rate cannot change.
void requireSceneHolds(const Scene& scene, const Backend& backend, const WorldSettings& settings);

} // namespace tumblegrid::physics

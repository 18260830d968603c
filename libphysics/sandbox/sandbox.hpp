#pragma once

#include "libphysics/sandbox/body_look.hpp"
#include "libphysics/sandbox/hand.hpp"
#include "libphysics/sandbox/toys.hpp"
#include "libphysics/scene/live_scene.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace tumblegrid::physics {

/// Throws InputError if the scene needs dynamics and the backend has none.
void requireSupport(const Backend& backend, const Scene& scene);

/// A scene on one engine, and what can be done to its bodies. The player's actions reach it through
/// Sandboxes.
class Sandbox {
public:
    struct Actor {
        BodyLook look;
        Pose before;         ///< Where it was a tick ago.
        bool pinned = false; ///< A dynamic body that the player has made static.
    };

    /// An impact: two bodies have just touched, and at least one of them reports collisions.
    struct Collision {
        Vec2 point;
        double speed = 0; ///< The change in the lighter body's velocity.
    };

    /// Throws as requireSupport does.
    Sandbox(const Scene& scene, const Backend& backend, const WorldSettings& settings, std::uint64_t seed);

    /// Brings a sandbox that has not run yet to the state of another of the same scene.
    void copyStateOf(const Sandbox& other);

    void tick();
    int ticks() const { return m_ticks; }
    /// Whether further ticks would change nothing.
    bool isStill() const;
    /// The impacts of the last tick.
    const std::vector<Collision>& collisions() const { return m_collisions; }

    const Scene& scene() const { return m_live.scene(); }
    const World& world() const { return m_world; }
    Vec2 wind() const { return m_live.wind(); }
    const Actor& actor(BodyId body) const { return m_actors.at(body); }
    /// Returns the body's pose, interpolated by `fraction` through the last tick.
    Pose poseOf(BodyId body, double fraction) const;

    /// Describes a joint or a body that has given way, or returns an empty string while all is well. The
    /// world first tries to hold a strain by going on at strainedStepRate.
    std::string fault() const { return m_live.fault(m_world, m_crushes); }

    void setSettings(WorldSettings settings);
    void switchBackend(const Backend& backend) { m_world.switchBackend(backend); }

    // Points are in the world's coordinates.

    /// Returns the body that a grab at the point would take, preferring a dynamic one. The ground cannot be
    /// taken.
    BodyId bodyAt(Vec2 point) const;
    /// `grip` is in the body's own coordinates. No other body may be held already.
    void grab(BodyId body, Vec2 grip);
    /// If `paused`, the body moves at once.
    void moveHand(Vec2 point, bool paused);
    void letGo();
    const std::optional<Hand>& hand() const { return m_hand; }

    void choose(Toy toy);
    Toy toy() const { return m_toy; }
    /// The exact body that the next drop() will add.
    const SceneBody& nextToy() const { return m_next; }
    /// Whether the next toy can be dropped at the point. False if something is in the way, or the world is
    /// full or has no dynamics.
    bool hasRoom(Vec2 point) const;
    /// Returns where the next toy would first touch something if it fell straight down from the point.
    Vec2 landingOf(Vec2 point) const;
    void drop(Vec2 point);

    void remove(BodyId body);
    /// Makes a dynamic body static, or a pinned one dynamic again. The body must not be held.
    void togglePin(BodyId body);
    /// Throws the bodies nearby away from the point.
    void blast(Vec2 point);

    static constexpr double blastRadius = 7;

private:
    void noteEvents();
    void removeStrays();
    void watchJoints();
    void watchMasses();
    void shortenStep();

    World m_world;
    LiveScene m_live;
    CrushWatch m_crushes;
    std::map<BodyId, Actor> m_actors;
    std::optional<Hand> m_hand;
    std::vector<Collision> m_collisions;
    Random m_random;
    Toy m_toy = Toy::Piece;
    SceneBody m_next;
    int m_ticks = 0;
    bool m_strained = false;
};

} // namespace tumblegrid::physics

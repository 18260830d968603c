#pragma once

#include "libphysics/sandbox/sandbox.hpp"

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace tumblegrid::physics {

/// How far the dynamic bodies of two sandboxes are from their twins, in cells.
struct Drift {
    double mean = 0;
    double max = 0;
};

/// One scene on one engine, or on two engines side by side. Each action of the player is applied to both
/// sides.
///
/// Every body has a twin on the other side, until one of the two strays off the world. An action on the body
/// at a point of one side is also applied to its twin, wherever that now is.
class Sandboxes {
public:
    /// Makes a side for each of one or two backends. Throws as requireSupport does.
    Sandboxes(const Scene& scene, std::span<const Backend> backends, const WorldSettings& settings,
              std::uint64_t seed);

    int size() const { return static_cast<int>(m_sides.size()); }
    const Sandbox& operator[](int side) const { return m_sides.at(side); }
    auto begin() const { return m_sides.begin(); }
    auto end() const { return m_sides.end(); }
    /// Removes the second side.
    void keepFirst() { m_sides.erase(m_sides.begin() + 1, m_sides.end()); }
    /// Whether the player has added, moved, pinned or removed a body.
    bool isChanged() const { return m_changed; }
    /// Brings every side, before it has run, to the state of a sandbox of the same scene.
    void copyStateOf(const Sandbox& other);

    /// Returns the twin on `side` of a body of either side, or a null id if the twin is gone.
    BodyId twinOf(BodyId body, int side) const;
    Drift drift() const;

    void tick();
    bool isStill() const;
    /// Returns Sandbox::fault() for a side. With two sides, the text also names the engine.
    std::string fault(int side) const;

    void setSettings(const WorldSettings& settings);
    void switchBackend(int side, const Backend& backend) { m_sides.at(side).switchBackend(backend); }

    // Points are in the world's coordinates.

    /// Grabs the body at the point, or returns false if there is none. Its twin is held by the same spot, and
    /// pulled to the same point.
    bool grab(Vec2 point, int side = 0);
    /// If `paused`, the bodies move at once.
    void moveHand(Vec2 point, bool paused);
    void letGo();

    void choose(Toy toy);
    /// Whether every side can take the next toy there.
    bool hasRoom(Vec2 point) const;
    /// Drops the next toy on every side. Returns false, and drops nothing, unless hasRoom().
    bool drop(Vec2 point);
    /// Scatters a dozen toys across the top of a region.
    void shower(const Rect& region);

    void remove(Vec2 point, int side = 0);
    /// Pins or unpins the body that is held, or else the body at the point.
    void togglePin(Vec2 point, int side = 0);
    void blast(Vec2 point);

private:
    template <class Act>
    void forTwins(BodyId body, Act act);

    std::vector<Sandbox> m_sides;
    Random m_random;
    bool m_changed = false;
};

} // namespace tumblegrid::physics

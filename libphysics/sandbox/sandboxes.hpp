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
    double most = 0;
};

/// One scene on one engine, or on two side by side, with each thing that a player does done to both.
///
/// Every body has a twin on the other side, until one of the two strays off the world. What is done to the
/// body at a point of one side is done to its twin, wherever that has got to.
class Sandboxes {
public:
    /// A side for each of one or two backends. Throws as requireEnough does.
    Sandboxes(const Scene& scene, std::span<const Backend> backends, const WorldSettings& settings,
              std::uint64_t seed);

    int size() const { return static_cast<int>(m_sides.size()); }
    const Sandbox& operator[](int side) const { return m_sides.at(side); }
    auto begin() const { return m_sides.begin(); }
    auto end() const { return m_sides.end(); }
    /// The first side goes on alone.
    void keepFirst() { m_sides.erase(m_sides.begin() + 1, m_sides.end()); }

    /// What a body of any side is on `side`. It names nothing if that one is gone.
    BodyId twinOf(BodyId body, int side) const;
    Drift drift() const;

    void tick();
    bool isStill() const;
    /// As Sandbox's, and of two it names the engine.
    std::string fault(int side) const;

    void setSettings(const WorldSettings& settings);
    void switchBackend(int side, const Backend& backend) { m_sides.at(side).switchBackend(backend); }

    // Points are in the world's coordinates.

    /// False if there is nothing there. Twins are held by the same part, and drawn to the same point.
    bool grab(Vec2 point, int side = 0);
    /// `paused` moves the bodies at once.
    void moveHand(Vec2 point, bool paused);
    void letGo();

    void choose(Toy toy);
    /// Whether every side can take the next toy there.
    bool hasRoom(Vec2 point) const;
    /// False, and nothing is dropped, without such room.
    bool drop(Vec2 point);
    /// Scatters a dozen toys across the top of a region.
    void shower(const Rect& region);

    void remove(Vec2 point, int side = 0);
    /// Of the body that is held, or else the one there.
    void togglePin(Vec2 point, int side = 0);
    void blast(Vec2 point);

private:
    template <class Act>
    void forTwins(BodyId body, Act act);

    std::vector<Sandbox> m_sides;
    Random m_random;
};

} // namespace tumblegrid::physics

#pragma once

#include "libphysics/solid_jigsaw/pour.hpp"
#include "libphysics/world/world.hpp"
#include "libpuzzle/jigsaw/table.hpp"

#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <vector>

namespace tumblegrid::physics {

/// Makes each visible loose group a rigid body with its true outline, on a table seen from above.
///
/// The Table stays the authority. At each tick the bodies follow whatever the player has done to the Table,
/// and then the Table follows the bodies.
///
/// A group that is put down on others rides on top of them until they have slid out from under it. So no two
/// bodies ever start inside each other, and none can be wedged or trapped.
class SolidPieces {
public:
    static constexpr int maxPieces = 300;

    /// The backend must have dynamics.
    SolidPieces(const Table& table, const Deal& deal, const Backend& backend, std::uint64_t seed);

    /// The player may have made any move since the last tick. Returns whether anything still moves; once
    /// nothing does, ticks can stop until the player next acts.
    bool tick(Table& table);
    void shake();
    /// The box that pieces are pouring from. Empty once the pour is over.
    std::optional<Rect> box() const { return m_pour.box(m_cut); }

private:
    /// Enough of a group's state to tell whether the player has changed it.
    struct GroupPose {
        PiecePose at;
        std::size_t members = 0;

        bool operator==(const GroupPose&) const = default;
    };

    struct Slider {
        GroupPose groupPose;
        BodyId body;
        /// While the group rides on others, for how many more ticks it pushes them aside.
        int ticksToPush = 0;
    };

    static GroupPose groupPoseOf(const Layout& layout, PieceId group);
    bool isLoose(const Table& table, PieceId group) const;
    BodyDef bodyOf(const Layout& layout, PieceId group) const;

    PiecePose poseOf(const Layout& layout, PieceId group, const Pose& body) const;

    void followTable(const Table& table, int ticksToPush);
    void followHand(const Table& table);
    Vec2 throwVelocity() const;
    void jolt();
    void settleRider(Slider& rider);
    void shove(BodyId body, Vec2 direction);
    void steerOntoTable(BodyId rider);
    void moveTable(Table& table);

    const Cut& m_cut;
    double m_cell;                   ///< Table units to a cell.
    Rect m_walls;                    ///< The table's edges, in cells.
    std::vector<Polygon> m_outlines; ///< Each piece's outline at its solved position, in cells.
    bool m_anyWayUp; ///< Whether pieces were dealt turned. If not, a body's whole angle is stored as tilt.
    TurnStep m_turnStep;
    World m_world;
    Pour m_pour;
    Random m_random;
    std::map<PieceId, Slider> m_sliders; ///< By group.
    std::map<PieceId, GroupPose> m_held; ///< The groups that were in the hand at the last tick.
    std::deque<Vec2> m_handTrail;
    int m_shakeTicks = 0;
};

} // namespace tumblegrid::physics

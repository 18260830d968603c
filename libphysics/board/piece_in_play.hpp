#pragma once

#include "libphysics/board/control.hpp"
#include "libphysics/board/landing_clock.hpp"
#include "libphysics/board/pile.hpp"
#include "libphysics/board/settings.hpp"
#include "libphysics/scene/solid_parts.hpp"

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

namespace tumblegrid::physics {

/// A style's parameters for the piece while the player steers it.
struct CarryRules {
    /// How far the colliders are inset from the tiles' sides. At half the gap that engines keep, tiles just
    /// touch.
    double inset = 0.008;
    double stride = 1;       ///< How far a tap moves the piece, in cells.
    double topFall = 150;    ///< The top speed of a fall by gravity alone, in cells a second.
    double landingSpeed = 5; ///< The top speed at which a piece hits the pile, in cells a second.
    int balloons = 0; ///< The piece floats down, and cannot be dropped, until as many turns have popped them.
};

/// The piece between its spawn and its lock.
///
/// It starts out carried: it is a kinematic body, and a velocity servo keeps it on the aim. The aim is a
/// target pose, which the control scheme and the fall move through free space only. At first contact the
/// piece is let loose, unless a key is held: it tumbles as a dynamic body until a key picks it up again.
/// Without dynamics it is never let loose.
class PieceInPlay {
public:
    /// The settings and the pile must outlive this object.
    PieceInPlay(const PhysicsBoardSettings& settings, const CarryRules& carryRules, Shape shape,
                const Pose& entry, Pile& pile);
    PieceInPlay(const PieceInPlay&) = delete;
    PieceInPlay& operator=(const PieceInPlay&) = delete;
    /// Removes the piece's body from the world, unless handOver() has given it away.
    ~PieceInPlay();

    void steer(const Intent& intent, Events& events);
    /// Moves the aim and drives the body towards it. Call this before each tick of the world.
    void drive(const Controls& controls, Events& events);
    /// Reads the body's pose, and detects landings. Call this after each tick of the world.
    void observe(Events& events);

    /// Takes the piece from the player, and glides it to a pose in that many ticks.
    void easeTo(const Pose& pose, int ticks);
    bool easing() const { return m_mode == Mode::Easing; }
    bool eased() const { return easing() && m_easeTicks == 0; }

    /// Lets the piece loose for good, and returns its body, which the caller now owns.
    BodyId handOver();

    /// Ignores the player from now on, and brings the piece straight down.
    void takeFromPlayer();

    bool steerable() const { return !m_dropped && !easing(); }
    /// Whether a hard drop or takeFromPlayer() has ended the player's control.
    bool dropped() const { return m_dropped; }
    bool keyHeld() const { return m_keyHeld; }
    /// The way in which the player last moved the piece sideways: -1, 1, or 0 if not at all.
    int lastWay() const { return m_lastWay; }
    /// Whether the piece has timed out, and has been brought down as far as it goes.
    bool overdue() const { return m_clock.overdue() && (m_mode == Mode::Loose || m_clock.grounded() > 0); }
    /// Whether the piece is still on its way to where a tap sent it, and so may be passing through something.
    bool betweenPlaces() const { return m_mode == Mode::Carried && !onAim(); }
    const LandingClock& clock() const { return m_clock; }
    /// Returns the piece at the pose where it is headed: its aim, or its own pose if it is loose.
    Body headed() const { return {m_body.id, m_body.colour, heading(), m_body.form}; }

    /// Where the piece was last let loose, if it has not been picked up since.
    const std::optional<Home>& home() const { return m_home; }

    /// Returns the event for locking the piece where it is headed. Spins are judged against `pile`, if it is
    /// given.
    event::Locked locked(const Occupancy* pile = nullptr) const;
    Piece describe() const;
    void addTo(Checksum& sum) const;

private:
    enum class Mode : std::uint8_t { Carried, Loose, Easing };

    bool move(const std::function<bool(Pose&)>& change);
    void drop(Events& events);
    void nudge(int direction, Events& events);
    void popBalloon(Events& events);
    void followPointer(Events& events);
    void fall(const Controls& controls, Events& events);
    void chaseAim();
    bool onAim() const;
    void setMode(Mode mode);
    void letLoose();
    void reportStraying(Events& events);
    bool supported() const;
    Pose heading() const { return m_mode == Mode::Loose ? m_body.pose : m_aim; }
    Pose ghost() const;

    const Rules& m_rules;
    World& m_world;
    CarryRules m_carryRules;
    Shape m_shape;
    Body m_body;
    BodyId m_solid;
    Clearance m_clearance;
    std::unique_ptr<Control> m_control;
    LandingClock m_clock;

    Mode m_mode = Mode::Carried;
    Pose m_aim;
    std::optional<Hit> m_beneath; ///< What stopped the aim's fall on this tick.
    std::optional<Vec2> m_pointer;
    std::optional<Home> m_home;
    /// The speed of the last fall that moved the aim, kept until its impact is reported.
    double m_fallSpeed = 0;
    double m_softRows = 0; ///< Rows fallen by soft drop, and not yet reported.
    double m_pace = 0;
    int m_easeTicks = 0;
    int m_lastWay = 0;
    int m_shove =
        0; ///< The way of a nudge that was blocked, until the piece has come up against the obstacle.
    bool m_keyHeld = false;
    bool m_dropped = false;
    bool m_hardDropped = false;
    bool m_diving = false; ///< The piece is dropped, and has finished the moves made before the drop.
};

} // namespace tumblegrid::physics

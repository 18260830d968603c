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

/// How a style wants its pieces carried.
struct CarryRules {
    /// Of the colliders, from the tiles' sides. At half the gap that engines keep, tiles just touch.
    double inset = 0.008;
    double stride = 1;       ///< How far a tap moves.
    double topFall = 150;    ///< The most that gravity moves it at, in cells a second.
    double landingSpeed = 5; ///< The most that a piece hits the pile with, in cells a second.
};

/// The piece between its spawn and its lock.
///
/// It starts out carried: a kinematic body that a velocity servo keeps on the aim, a pose that the control
/// scheme and the fall move through free room only. At first contact it is let loose, unless a key is held,
/// and tumbles as a dynamic body until a key picks it up again. Without dynamics it is never let loose.
class PieceInPlay {
public:
    /// The settings and the pile must outlive it.
    PieceInPlay(const PhysicsBoardSettings& settings, const CarryRules& carryRules, Shape shape,
                const Pose& entry, Pile& pile);
    PieceInPlay(const PieceInPlay&) = delete;
    PieceInPlay& operator=(const PieceInPlay&) = delete;
    /// Takes its body out of the world, unless that was handed over.
    ~PieceInPlay();

    void steer(const Intent& intent, Events& events);
    /// Before each tick of the world.
    void drive(const Controls& controls, Events& events);
    /// After each tick of the world.
    void observe(Events& events);

    /// Takes it from the player, and glides it to a pose in that many ticks.
    void easeTo(const Pose& pose, int ticks);
    bool easing() const { return m_mode == Mode::Easing; }
    bool eased() const { return easing() && m_easeTicks == 0; }

    /// Lets it loose for good. The caller now owns the body in the world.
    BodyId handOver();

    /// Ignores the player from now on, and brings it straight down.
    void takeFromPlayer();

    bool steerable() const { return !m_dropped && !easing(); }
    /// By a hard drop, or by takeFromPlayer().
    bool dropped() const { return m_dropped; }
    bool keyHeld() const { return m_keyHeld; }
    /// It has timed out, and has been brought down as far as it goes.
    bool overdue() const { return m_clock.overdue() && (m_mode == Mode::Loose || m_clock.grounded() > 0); }
    /// It is still on its way to where a tap sent it, and may be passing through something.
    bool betweenPlaces() const { return m_mode == Mode::Carried && !onAim(); }
    const LandingClock& clock() const { return m_clock; }
    /// The piece where it is headed: on its aim, unless it is loose.
    Body headed() const { return {m_body.id, m_body.colour, heading(), m_body.form}; }

    /// The event for locking where it is headed. Spins are judged against `pile`, if there is one.
    event::Locked locked(const Occupancy* pile = nullptr) const;
    Piece describe() const;
    void addTo(Checksum& sum) const;

private:
    enum class Mode : std::uint8_t { Carried, Loose, Easing };

    bool move(const std::function<bool(Pose&)>& change);
    void drop(Events& events);
    void followPointer(Events& events);
    void fall(const Controls& controls, Events& events);
    void chaseAim();
    bool onAim() const;
    void become(Mode mode);
    void letLoose();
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
    double m_fallSpeed = 0; ///< Of the last fall that got anywhere, until its impact is reported.
    double m_softRows = 0;  ///< Fallen by soft drop, and not yet reported.
    double m_pace = 0;
    int m_easeTicks = 0;
    bool m_keyHeld = false;
    bool m_dropped = false;
    bool m_hardDropped = false;
    bool m_diving = false; ///< Dropped, and done with the moves made before that.
};

} // namespace tumblegrid::physics

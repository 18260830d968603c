#pragma once

#include "libgrid/board/view.hpp"
#include "libgrid/board/world_overrides.hpp"
#include "libphysics/world/joint_def.hpp"
#include "libphysics/world/settings.hpp"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace tumblegrid::physics {

/// How a kinematic body moves: it swings about its starting pose as a sine wave, and may also turn steadily.
struct Path {
    Vec2 travel;       ///< The furthest that it goes each way.
    double swing = 0;  ///< The furthest that it turns each way.
    double period = 4; ///< In seconds.
    double spin = 0;   ///< In radians a second.

    Pose at(const Pose& start, double seconds) const;
};

/// An acceleration of every dynamic body: `steady`, plus `gust` times a sine.
struct Wind {
    Vec2 steady;
    Vec2 gust;
    double period = 6; ///< In seconds.

    Vec2 at(double seconds) const;
};

/// What a trigger does to the dynamic bodies that overlap it.
struct TriggerEffect {
    Vec2 push;                ///< An acceleration, while they are inside.
    std::optional<int> group; ///< The collision group that they join on entering.
    /// If true, a body of the scene that enters goes back to its starting pose and velocity.
    bool returns = false;
};

struct SceneBody {
    std::string name; ///< In lower case. May be empty; otherwise no other body has it.
    BodyDef def;
    std::optional<int> colour; ///< An index into the palette of pieces. Scenery has none.
    char piece = 0;            ///< The letter of the standard piece that it is, if it is one.
    std::optional<Path> path;  ///< For kinematic bodies.
    TriggerEffect effect;      ///< For triggers.
};

struct SceneJoint {
    JointKind kind;
    int first = 0;             ///< An index into the scene's bodies.
    std::optional<int> second; ///< The world itself, if empty.
    Vec2 anchor;
    std::optional<Vec2> secondAnchor;
    std::optional<double> breaksAfter; ///< Seconds from the start.
};

/// Words shown in the scene.
struct Label {
    std::string text;
    Vec2 centre;
};

/// What makes a scene a stage for the tower goal.
struct TowerRules {
    double baseLeft = 0; ///< The span of x that pieces are built on.
    double baseRight = 0;
    double finishLine = 0; ///< The y to be reached in a race, or kept under in a fit.
    int lives = 3;
    TowerKind kind = TowerKind::Race;
    int pieces = 0;       ///< The number of pieces to survive, or the fewest to fit.
    double scatter = 0;   ///< How far to either side of the base's middle pieces come in.
    double setDepth = 12; ///< Bodies this far under the tower's top set solid. See Bedrock.
    Sky sky = Sky::Meadow;
    /// The marks for silver and gold: seconds in a race, lives left in a survival, pieces in a fit.
    std::optional<std::array<int, 2>> medals{};
};

/// A world's contents at its start, as plain data.
struct Scene {
    static constexpr int maxBodies = 5000;
    /// A body this far outside the view, and outside where it began, has fallen off the world.
    static constexpr double strayDistance = 500;

    std::string title;
    std::string about;              ///< A sentence or two on what to look for.
    Rect view{{-16, -2}, {16, 20}}; ///< What the camera shows at first.
    WorldSettings settings;
    CollisionMatrix groups;
    std::vector<SceneBody> bodies;
    std::vector<SceneJoint> joints;
    std::vector<Label> labels;
    std::optional<Wind> wind;
    std::optional<TowerRules> tower;
    /// A box round the view, the bodies with their paths, and the joints, but not the half-planes.
    Rect extent = view;
};

/// The settings of a board or a scene, with what the player has asked for laid over them.
WorldSettings overridden(const WorldSettings& base, const WorldOverrides& overrides);

} // namespace tumblegrid::physics

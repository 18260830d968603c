#pragma once

#include "apps/ui/render/tiles.hpp"
#include "libphysics/sandbox/sandbox.hpp"

namespace tumblegrid::sandbox {

/// What is shown besides the bodies.
struct SandboxLayers {
    bool contacts = false; ///< Sleeping bodies are dimmed too.
    bool joints = true;
    bool triggers = true;
    bool ray = false;
};

/// The view that shows all of a region in the middle of a place on the canvas.
CellView viewFitting(const Rect& region, const Rect& place);

/// Draws one frame of a sandbox.
class ScenePainter {
public:
    ScenePainter(Canvas& canvas, const CellView& view, const Rect& place);

    /// `fraction` is how far the frame is through the last tick.
    void draw(const physics::Sandbox& sandbox, double fraction, const SandboxLayers& layers);
    void drawLabels(const physics::Scene& scene);

    void draw(const physics::BodyLook& look, const Pose& pose, double opacity = 1);
    void drawOutline(const physics::BodyLook& look, const Pose& pose, Rgba colour, double width);
    /// The points are on the canvas.
    void drawJoint(const physics::JointKind& kind, Vec2 from, Vec2 to);
    /// Draws a stage's line over its base.
    void drawFinish(const physics::TowerRules& tower, Rgba colour);
    /// Draws a ray that reflects off the bodies that it hits.
    void drawRay(const physics::World& world, Vec2 from, Vec2 direction);

private:
    Polygon onCanvas(const Polygon& points, const Pose& pose) const;
    Rgba colourOf(const physics::BodyLook& look) const;

    void drawGrid();
    void drawBody(const physics::Sandbox& sandbox, physics::BodyId body, const Pose& pose, bool dimSleepers);
    void drawStreak(const physics::BodyLook& look, const Pose& pose, Vec2 velocity);
    void drawTerrain(const Polygon& line, Rgba colour);
    void drawTriggers(const physics::Sandbox& sandbox, double fraction);
    void drawContacts(const physics::World& world);
    void drawWind(Vec2 wind);

    Canvas& m_canvas;
    const Theme& m_theme;
    CellView m_view;
    Rect m_place;
    Rect m_visible; ///< In the world's coordinates.
    TilePainter m_tiles;
};

} // namespace tumblegrid::sandbox

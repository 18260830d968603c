#pragma once

#include "render/tiles.hpp"
#include "sandbox/sandbox.hpp"

namespace tumblegrid {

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
    ScenePainter(Canvas& canvas, const Theme& theme, const CellView& view, const Rect& place);

    /// `share` is how far the frame is through the last tick.
    void draw(const Sandbox& sandbox, double share, const SandboxLayers& layers);
    void drawLabels(const physics::Scene& scene);

    void draw(const Figure& figure, const Pose& pose, double opacity = 1);
    void drawOutline(const Figure& figure, const Pose& pose, Rgba colour, double width);
    /// A beam that bounces off what it hits.
    void drawRay(const physics::World& world, Vec2 from, Vec2 direction);

private:
    Polygon onCanvas(const Polygon& points, const Pose& pose) const;
    Rgba colourOf(const Figure& figure) const;

    void drawGrid();
    void drawBody(const Sandbox& sandbox, physics::BodyId body, const Pose& pose, bool dimSleepers);
    void drawStreak(const Figure& figure, const Pose& pose, Vec2 velocity);
    void drawTerrain(const Polygon& line, Rgba colour);
    void drawTriggers(const Sandbox& sandbox, double share);
    void drawJoint(const physics::JointKind& kind, Vec2 from, Vec2 to);
    void drawContacts(const physics::World& world);
    void drawWind(Vec2 wind);

    Canvas& m_canvas;
    const Theme& m_theme;
    CellView m_view;
    Rect m_place;
    Rect m_visible; ///< In the world's coordinates.
    TilePainter m_tiles;
};

} // namespace tumblegrid

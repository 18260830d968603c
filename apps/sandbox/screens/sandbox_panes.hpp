#pragma once

#include "apps/sandbox/controller.hpp"
#include "apps/sandbox/screens/sandbox_camera.hpp"
#include "apps/sandbox/screens/scene_painter.hpp"

#include <vector>

namespace tumblegrid::sandbox {

/// Draws each side in its pane: the scene, the ripples on it, and what a click would do to it.
class SandboxPanes {
public:
    SandboxPanes(const SandboxController& controller, const SandboxCamera& camera)
        : m_controller(controller), m_camera(camera) {}

    SandboxLayers& layers() { return m_layers; }
    void turnRay(double radians) { m_rayAngle += radians; }

    /// Starts a ring that spreads from an impact or a blast.
    void ripple(int side, Vec2 centre, double radius);
    void update(double seconds);
    bool moving() const { return !m_ripples.empty(); }

    void draw(Canvas& canvas, int side) const;

private:
    struct Ripple {
        int side = 0;
        Vec2 centre;
        double radius = 0;
        double age = 0; ///< From 0 to 1.
    };

    void drawPointer(Canvas& canvas, ScenePainter& painter, int side) const;

    const SandboxController& m_controller;
    const SandboxCamera& m_camera;
    SandboxLayers m_layers;
    double m_rayAngle = -0.6;
    std::vector<Ripple> m_ripples;
};

} // namespace tumblegrid::sandbox

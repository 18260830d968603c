#include "apps/sandbox/screens/sandbox_panes.hpp"

namespace tumblegrid::sandbox {

void SandboxPanes::ripple(int side, Vec2 centre, double radius) {
    constexpr std::ptrdiff_t maxRipples = 60;
    if (std::ranges::count(m_ripples, side, &Ripple::side) < maxRipples)
        m_ripples.push_back({side, centre, radius});
}

void SandboxPanes::update(double seconds) {
    constexpr double rippleSeconds = 0.35;
    for (Ripple& each : m_ripples)
        each.age += seconds / rippleSeconds;
    std::erase_if(m_ripples, [](const Ripple& each) { return each.age >= 1; });
}

void SandboxPanes::draw(Canvas& canvas, int side) const {
    const Theme& theme = canvas.theme();
    const Rect place = m_camera.pane(side).picture;
    const CellView view = m_camera.view(side);
    canvas.clip(place);
    ScenePainter painter(canvas, view, place);
    painter.draw(m_controller.sandbox(side), m_controller.fraction(), m_layers);
    painter.drawLabels(m_controller.sandbox(side).scene());
    for (const Ripple& each : m_ripples)
        if (each.side == side)
            canvas.ring(view.toCanvas(each.centre), each.radius * std::sqrt(each.age) * view.cell + 2,
                        theme.text.faded(0.7 * (1 - each.age)), 2);
    drawPointer(canvas, painter, side);
    canvas.clip({});
    canvas.outline(place, theme.line);
}

void SandboxPanes::drawPointer(Canvas& canvas, ScenePainter& painter, int side) const {
    const Theme& theme = canvas.theme();
    const physics::Sandboxes& sides = m_controller.sandboxes();
    const physics::Sandbox& sandbox = sides[side];
    const auto& hand = sandbox.hand();
    if (m_camera.panning() || (!hand && !m_camera.pointsInside()))
        return;
    const CellView view = m_camera.view(side);
    const Vec2 pointer = m_camera.pointer();
    if (m_layers.ray)
        painter.drawRay(sandbox.world(), pointer, Rotation::of(m_rayAngle)({1, 0}));

    if (const physics::BodyId body =
            hand ? hand->body() : sides.twinOf(sides[m_camera.side()].bodyAt(pointer), side)) {
        const Pose pose = sandbox.poseOf(body, m_controller.fraction());
        painter.drawOutline(sandbox.actor(body).look, pose, theme.text.faded(hand ? 1 : 0.7), 2);
        if (hand) {
            const Vec2 grip = view.toCanvas(pose.toWorld(hand->grip()));
            canvas.line(grip, view.toCanvas(pointer), theme.text, 2);
            canvas.disc(grip, 4, theme.text);
        }
    } else if (!m_layers.ray && sides.hasRoom(pointer)) {
        const physics::BodyLook toy(sandbox.nextToy());
        painter.drawOutline(toy, {sandbox.landingOf(pointer)}, theme.dim.faded(0.4), 1.2);
        painter.draw(toy, {pointer}, 0.4);
    }
    if (side != m_camera.side())
        canvas.ring(view.toCanvas(pointer), 5, theme.text, 1.5);
}

} // namespace tumblegrid::sandbox

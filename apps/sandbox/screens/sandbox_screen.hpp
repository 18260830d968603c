#pragma once

#include "apps/sandbox/controller.hpp"
#include "apps/sandbox/screens/scene_painter.hpp"
#include "apps/ui/widgets/screen.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace tumblegrid::sandbox {

class SandboxScreen final : public Screen {
public:
    SandboxScreen(Shell& shell, SandboxPlan plan);

    void handle(const ui::Event& event) override;
    void update(double seconds) override;
    void layOut(const Canvas& canvas) override;
    void draw(Canvas& canvas) override;
    double secondsUntilChange() const override;
    std::string summary() const override;

private:
    /// A ring that spreads from a knock or a blast.
    struct Ripple {
        Vec2 centre;
        double radius = 0;
        double age = 0; ///< From 0 to 1.
    };

    void on(const ui::KeyDown& down);
    void on(const ui::PointerDown& down);
    void on(const ui::PointerMove& move);
    void on(const ui::PointerUp& up);
    void on(const ui::Wheel& wheel);
    void on(const ui::FocusLost& lost);
    void on(const auto& /*other*/) {}

    /// Each gives whether the key was one of its own.
    bool adjust(const ui::KeyDown& down);
    bool control(const ui::KeyDown& down);
    void play(Key key);

    void zoom(Vec2 fixed, double notches);
    void drop();
    void nextScene(int step);
    void reset();
    /// Tells the player, and gives false, if the action throws InputError.
    bool attempt(const std::function<void()>& action);
    void ripple(Vec2 centre, double radius);

    CellView view() const { return viewFitting(m_region, m_place); }
    /// In the world's coordinates.
    Vec2 pointer() const { return view().toCells(m_pointer.value_or(m_place.centre())); }
    void drawPointer(Canvas& canvas, ScenePainter& painter);
    void drawHeading(Canvas& canvas, const Rect& rect);

    SandboxController m_controller;
    SandboxLayers m_layers;
    Rect m_region;                       ///< What the camera shows.
    Rect m_place{{}, Canvas::leastSize}; ///< Where it shows it.
    double m_pixelsPerUnit = 1;
    std::optional<Vec2> m_pointer; ///< On the canvas.
    bool m_panning = false;
    bool m_toldOfBurst = false;
    double m_rayAngle = -0.6;
    std::vector<Ripple> m_ripples;
};

} // namespace tumblegrid::sandbox

#pragma once

#include "apps/sandbox/controller.hpp"
#include "apps/sandbox/screens/scene_painter.hpp"
#include "apps/ui/widgets/control_set.hpp"

#include <functional>
#include <string_view>

namespace tumblegrid::sandbox {

/// The column of controls beside the scene, for one frame. They take no focus, since each has a key.
class SandboxPanel {
public:
    static constexpr double width = 284;

    /// The actions that the screen carries out, because they also change the view or may show a message.
    struct Actions {
        std::function<void(int)> nextScene;
        Callback reset;
        Callback toggleSideBySide;
    };

    SandboxPanel(Canvas& canvas, const Theme& theme, ControlSet& controls, SandboxController& controller);

    void draw(const Rect& place, SandboxLayers& layers, const Actions& actions);
    /// Draws the strip above one of two panes: a control that changes its engine, and that engine's
    /// statistics.
    void drawLabel(const Rect& place, int side);

private:
    /// takeRow() returns the next row down, and columnOf() one of a row's equal columns.
    Rect takeRow(double height);
    static Rect columnOf(const Rect& row, int column, int columns);

    void caption(std::string_view text, std::string_view note = {});
    void button(const Rect& rect, std::string_view label, std::string_view key, bool selected,
                Callback press);
    void keyNote(const Rect& rect, std::string_view key, bool selected = false);
    void engine(const Rect& row, int side);
    void stepper(const Rect& row, std::string_view value, std::string_view key,
                 const std::function<void(int)>& step);
    void dial(SandboxController::Dial which, std::string_view label, std::string_view key);
    void toys();
    void statistics();

    Canvas& m_canvas;
    const Theme& m_theme;
    ControlSet& m_controlSet;
    SandboxController& m_controller;
    Rect m_free;
};

} // namespace tumblegrid::sandbox

#pragma once

#include "apps/jigsaw/screens/direction_keys.hpp"
#include "apps/jigsaw/screens/table_play.hpp"

#include <optional>

namespace tumblegrid::jigsaw {

/// Turns the mouse, the keyboard and the gamepad into play.
class TableInput {
public:
    /// `play` must outlive this.
    explicit TableInput(TablePlay& play) : m_play(play) {}

    /// `area` is the canvas's, in its own units.
    void layOut(const Rect& area, double pixelsPerUnit);
    void handle(const ui::Event& event);
    /// Moves the cursor and the view while keys are held, or the pointer pushes at an edge.
    void glide(double seconds);

    bool isGliding() const { return m_scrolling || m_cursorKeys.isHeld() || m_panKeys.isHeld(); }
    bool byKeyboard() const { return m_byKeyboard; }

private:
    void on(const ui::KeyDown& down);
    void on(const ui::KeyUp& up);
    void on(const ui::PointerDown& down);
    void on(const ui::PointerMove& move);
    void on(const ui::PointerUp& up);
    void on(const ui::Wheel& wheel);
    void on(const ui::FocusLost& lost);
    void on(const auto& /*other*/) {}
    void moveCursor(Vec2 by);

    TablePlay& m_play;
    DirectionKeys m_cursorKeys{{"left", "right", "up", "down", "pad-left", "pad-right", "pad-up", "pad-down"},
                               5};
    DirectionKeys m_panKeys{{"a", "d", "w", "s"}, 24};
    Rect m_area;
    double m_pixelsPerUnit = 1;
    bool m_byKeyboard = false;
    bool m_scrolling = false;
    std::optional<Vec2> m_rightPressedAt;
};

} // namespace tumblegrid::jigsaw

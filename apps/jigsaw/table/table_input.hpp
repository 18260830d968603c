#pragma once

#include "apps/jigsaw/table/direction_keys.hpp"
#include "apps/jigsaw/table/table_pointer.hpp"

#include <optional>

namespace tumblegrid::jigsaw {

/// Turns mouse, keyboard and gamepad events into calls on TablePlay.
class TableInput {
public:
    /// `shell` and `play` must outlive this object.
    TableInput(Shell& shell, TablePlay& play) : m_shell(shell), m_play(play) {}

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
    void on(const ui::SideWheel& wheel);
    void on(const ui::FocusLost& lost);
    void on(const auto& /*other*/) {}
    void run(TableCommand command);
    void moveCursor(Vec2 by);
    void stepInTray(int tray, int by);

    Shell& m_shell;
    TablePlay& m_play;
    TablePointer m_pointer{m_play};
    DirectionKeys m_cursorKeys{{"left", "right", "up", "down", "pad-left", "pad-right", "pad-up", "pad-down"},
                               5};
    DirectionKeys m_panKeys{{"a", "d", "w", "s"}, 24};

    bool m_byKeyboard = false;
    bool m_scrolling = false;
    bool m_touchpad = false; ///< There has been a sideways scroll, which suggests a touchpad.
    /// Where the right button went down on a piece, while the pointer has not yet moved far.
    std::optional<Vec2> m_turnPressedAt;
};

} // namespace tumblegrid::jigsaw

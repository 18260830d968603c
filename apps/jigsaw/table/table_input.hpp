#pragma once

#include "apps/jigsaw/table/table_dialogs.hpp"
#include "apps/jigsaw/table/table_pointer.hpp"
#include "apps/ui/widgets/commands.hpp"

#include <optional>
#include <utility>
#include <vector>

namespace tumblegrid::jigsaw {

/// Four keys that move something: a tap is one small step, and a held key glides faster and faster.
/// Lengths are in the canvas's units.
class DirectionKeys {
public:
    /// `keys` are left, right, up and down, optionally followed by another four in the same order.
    DirectionKeys(std::vector<Key> keys, double step) : m_keys(std::move(keys)), m_step(step) {}

    /// Returns the step that a key makes, or nothing if it is not one of these keys. `key` is the event's
    /// symbol or its place.
    std::optional<Vec2> press(Key key, const ui::KeyDown& down);
    void release(Key key) { std::erase(m_held, key); }
    void releaseAll() { m_held.clear(); }

    bool isHeld() const { return !m_held.empty(); }
    /// Returns how far the held keys move in `seconds`.
    Vec2 glide(double seconds);

private:
    Vec2 directionOf(Key key) const;

    std::vector<Key> m_keys;
    double m_step;
    std::vector<Key> m_held;
    double m_heldSeconds = 0;
};

/// Turns mouse, keyboard and gamepad events into moves and changes of view.
class TableInput {
public:
    /// All of these must outlive this object.
    TableInput(Shell& shell, TableScene& scene, TableMarks& marks, TablePlay& play, TableDialogs& dialogs)
        : m_shell(shell), m_scene(scene), m_marks(marks), m_play(play), m_dialogs(dialogs) {}
    TableInput(const TableInput&) = delete;
    TableInput& operator=(const TableInput&) = delete;

    void handle(const ui::Event& event);
    /// Moves the cursor and the view while keys are held, or the pointer pushes at an edge.
    void glide(double seconds);

    bool isGliding() const { return m_scrolling || m_cursorKeys.isHeld() || m_panKeys.isHeld(); }
    bool byKeyboard() const { return m_byKeyboard; }
    /// What the device in use does in this jigsaw, for the Keys page.
    std::vector<KeyHint> keyList() const;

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
    Commands<Callback> commands();
    void grab(bool adding);
    void stepToPiece(int by);
    void visitTray();
    void nameTray();
    void goBack();
    void moveCursor(Vec2 by);
    void stepInTray(int tray, int by);

    Shell& m_shell;
    TableScene& m_scene;
    TableMarks& m_marks;
    TablePlay& m_play;
    TableDialogs& m_dialogs;
    Commands<Callback> m_commands = commands();
    TablePointer m_pointer{m_scene, m_play};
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

#pragma once

#include "apps/ui/widgets/ui_event.hpp"
#include "libpuzzle/base/rect.hpp"

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace tumblegrid::inline ui {

class Shell;

using Callback = std::function<void()>;
/// Begins the typing of a number, given its first digit.
using Typing = std::function<void(const std::string& digit)>;

/// Something on a screen that a player can operate.
struct Control {
    std::string label; ///< Its name among the `buttons` of --state. It is not drawn.
    Callback press;
    std::function<void(int)> step;     ///< Left (-1) and Right (1) call this instead of moving the focus.
    Typing type;                       ///< A digit that is typed calls this.
    std::function<void(Vec2)> pointAt; ///< The mouse calls this instead of `press`.
    Callback remove;                   ///< Delete and the gamepad's X call this.
    std::optional<Vec2> clickAt;       ///< The point that --state gives, if it is not the middle.
    bool drags = false;                ///< `pointAt` is also called as the held mouse moves.
    bool focusable = true;             ///< False during play, when the keys control the game.
    std::vector<Key> keys{};           ///< These call `press`, wherever the focus is.
};

/// The controls of one screen, with its focus and scroll position, for mouse, finger, keyboard and gamepad
/// alike.
///
/// Widgets declare their controls afresh as each frame is drawn, and the events that follow go to those
/// controls. So nothing has to be kept in step with the game. The arrows move the focus by position.
class ControlSet {
public:
    explicit ControlSet(Shell& shell) : m_shell(shell) {}

    /// Declares a control. Returns true if it should be highlighted: it has the focus, or it cannot take the
    /// focus and is under the mouse.
    bool add(const Rect& rect, Control control);
    /// Counts the calls of add() that have returned true.
    int highlights() const { return m_highlights; }

    /// Adds a point of the last control to buttons(), for a control with several parts.
    void name(const std::string& label, Vec2 at);
    /// The label of each control in view, with the point that operates it. A label that is used again gets
    /// a number: "Continue (2)".
    const std::map<std::string, Vec2>& buttons() const { return m_buttons; }

    /// The controls declared between these two calls work only inside `viewport`. The caller moves them up by
    /// the offset returned.
    double beginScroll(const Rect& viewport, double contentHeight);
    void endScroll();
    void scrollTo(double offset);

    /// Forgets the controls declared so far. It is called before each frame.
    void clear();
    /// Forgets the mouse and its held button, whose events now go elsewhere.
    void releasePointer();

    /// The index of the focused control. Focusable controls count from 0, in the order declared since
    /// clear().
    int focus() const { return m_focus; }
    void focus(int index);
    /// Puts the focus on the first control, and scrolls to the top.
    void rewind() {
        focus(0);
        m_offset = 0;
    }

    /// Returns the tab to show, on a page whose first `count` controls are tabs. Call it before declaring
    /// them. Moving along the tabs by keys opens each one, and moving back from the page's content focuses
    /// the open one.
    int followTabs(int count, int open);

    /// Makes events wait until the next frame has declared the controls again. focus() does so too.
    void awaitLayout() { m_awaitsLayout = true; }
    bool awaitsLayout() const { return m_awaitsLayout; }

    /// True if a control took the event.
    bool handle(const ui::Event& event);

private:
    struct Placed : Control {
        Rect rect;
    };

    struct Scroll {
        Rect viewport;
        double contentHeight = 0;
        /// The controls inside are those from `first` up to, but not including, `last`.
        std::size_t first = 0;
        std::size_t last = ~std::size_t{0};
    };

    /// The left button, or a finger, while it is down.
    struct Press {
        /// What the press is for. In a list that can scroll, that is unknown until the pointer first moves.
        enum class Aim { Undecided, Control, Scroll };

        std::optional<int> control;
        Vec2 from;
        double offset = 0; ///< The list's scroll offset when the press began.
        Aim aim = Aim::Control;
    };

    bool handleKey(const ui::KeyDown& down);
    bool handleText(const std::string& typed);
    bool handlePress(const ui::PointerDown& down);
    bool handleRelease(const ui::PointerUp& up);
    bool handleMove(Vec2 at);
    void moveFocus(Vec2 direction);
    void revealFocus();
    bool scrolls(std::size_t index) const;
    bool under(std::size_t index, Vec2 point) const;
    std::optional<int> controlAt(Vec2 point) const;
    void focusOn(int control);
    bool hasFocus() const { return m_focus >= 0 && m_focus < std::ssize(m_stops); }
    const Placed& focused() const { return m_controls[m_stops[m_focus]]; }

    Shell& m_shell;
    std::vector<Placed> m_controls;
    std::map<std::string, Vec2> m_buttons;
    int m_highlights = 0;
    std::vector<int> m_stops;       ///< Indices of the controls that can take the focus.
    int m_focus = 0;                ///< An index into m_stops.
    std::optional<int> m_keyedFrom; ///< Where the focus was, if a key has just moved it.
    std::optional<Press> m_held;
    std::optional<Vec2> m_pointer;
    std::optional<Scroll> m_scroll;
    double m_offset = 0;
    bool m_awaitsLayout = false;
};

} // namespace tumblegrid::inline ui

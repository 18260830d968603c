#pragma once

#include "apps/ui/render/canvas.hpp"
#include "apps/ui/widgets/ui_event.hpp"
#include "libpuzzle/base/names.hpp"

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tumblegrid::inline ui {

class Shell;

using Callback = std::function<void()>;

/// Something on a screen that a player can operate.
struct Control {
    Rect rect;
    std::string label; ///< Its name among the `buttons` of --state. It is not drawn.
    Callback press;
    std::function<void(int)> step;     ///< Left (-1) and Right (1) call this instead of moving the focus.
    std::function<void(Vec2)> pointAt; ///< The mouse calls this instead of `press`.
    Callback remove;                   ///< Delete and the gamepad's X call this.
    std::optional<Vec2> clickAt;       ///< The point that --state gives, if it is not the middle.
    bool drags = false;                ///< `pointAt` is also called as the held mouse moves.
    bool focusable = true;             ///< False during play, when the keys control the game.
};

/// The controls of one screen, with its focus and scroll position, for mouse, finger, keyboard and gamepad
/// alike.
///
/// Widgets declare their controls afresh as each frame is drawn, and the events that follow go to those
/// controls. So nothing has to be kept in step with the game. The arrows move the focus by position.
class ControlSet {
public:
    // LEGACY
    struct ButtonStyle {
        bool primary = false;  ///< The button that most players want.
        bool selected = false; ///< A switch that is on, or the open tab.
        bool enabled = true;
        bool focusable = true;
        double textSize = 18;
    };

    bool add(Control control);
    void button(Canvas& canvas, const Rect& rect, std::string_view label, Callback press,
                const ButtonStyle& style);
    void button(Canvas& canvas, const Rect& rect, std::string_view label, Callback press);

    /// The cross that removes a row or a card, for the pointer only.
    void cross(Canvas& canvas, Vec2 centre, Callback press);

    /// A row with a label, and a value between two arrows. Enter steps to the next value, unless `press` is
    /// given. Like segments() and slider(), returns whether the row is highlighted.
    bool choice(Canvas& canvas, const Rect& rect, std::string_view label, std::string_view value,
                const std::function<void(int)>& step, Callback press = {});

    /// A row of all the choices side by side. The arrows call `step`, and the pointer `pick`.
    bool segments(Canvas& canvas, const Rect& rect, const std::vector<Choice>& choices,
                  std::string_view value, const std::function<void(int)>& step,
                  const std::function<void(const std::string&)>& pick, Callback press);

    /// The value and the limits of a slider(), which is a row with a label and a whole number on a track. Its
    /// parameter `value` is the text shown for that number.
    struct Range {
        int now = 0;
        int min = 0;
        int max = 100;
        int step = 1;
    };
    bool slider(Canvas& canvas, const Rect& rect, std::string_view label, std::string_view value, Range range,
                const std::function<void(int)>& set);

    /// Draws the background of a row or a card, whose contents the caller draws.
    void plate(Canvas& canvas, const Rect& rect, bool highlighted, double radius = 10) const;

    double beginScroll(Canvas& canvas, const Rect& viewport, double contentHeight);
    void endScroll(Canvas& canvas);
    // END LEGACY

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
    bool handlePress(const ui::PointerDown& down);
    bool handleRelease(const ui::PointerUp& up);
    bool handleMove(Vec2 at);
    void moveFocus(Vec2 direction);
    void revealFocus();
    bool scrolls(std::size_t index) const;
    bool under(std::size_t index, Vec2 point) const;
    std::optional<int> controlAt(Vec2 point) const;
    void focusOn(int control);
    const Control& focused() const { return m_controls[m_stops[m_focus]]; }

    Shell& m_shell;
    std::vector<Control> m_controls;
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

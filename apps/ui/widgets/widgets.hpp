#pragma once

#include "apps/ui/render/canvas.hpp"
#include "apps/ui/widgets/ui_event.hpp"
#include "libpuzzle/base/names.hpp"

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tumblegrid::inline ui {

class Shell;

/// The controls of one screen, for mouse, finger, keyboard and gamepad alike.
///
/// A screen declares them afresh as it draws each frame, with what each does; the events that follow go
/// to those. So there is no tree to keep in step with the game. The arrows move the focus by position.
class Widgets {
public:
    using Action = std::function<void()>;

    struct Control {
        Rect rect;
        Action press;
        std::function<void(int)> step;     ///< Left (-1) and Right (1) call this instead of moving the focus.
        std::function<void(Vec2)> pointAt; ///< The mouse calls this instead of `press`.
        bool drags = false;                ///< `pointAt` is also called as the held mouse moves.
        bool focusable = true;             ///< False in play, where the keys are the game's.
    };

    struct ButtonStyle {
        bool primary = false;  ///< The one that most players want.
        bool selected = false; ///< A switch that is on, or the open tab.
        bool enabled = true;
        bool focusable = true;
        double textSize = 18;
    };

    explicit Widgets(Shell& shell) : m_shell(shell) {}

    /// Declares a control that the caller draws. True if it should look lit: focused or under the mouse.
    bool add(Control control);

    void button(Canvas& canvas, const Rect& rect, std::string_view label, Action press,
                const ButtonStyle& style);
    void button(Canvas& canvas, const Rect& rect, std::string_view label, Action press);

    /// The cross that removes a row or a card, for the pointer only.
    void cross(Canvas& canvas, Vec2 centre, Action press);

    /// A row with a label, and a value between two arrows. Enter steps on, unless `press` is given.
    /// Gives whether it is lit, as the next does.
    bool choice(Canvas& canvas, const Rect& rect, std::string_view label, std::string_view value,
                const std::function<void(int)>& step, Action press = {});

    /// A row of all the choices side by side. The arrows call `step`, and the pointer `pick`.
    bool segments(Canvas& canvas, const Rect& rect, const std::vector<Choice>& choices,
                  std::string_view value, const std::function<void(int)>& step,
                  const std::function<void(const std::string&)>& pick, Action press);

    /// A row with a label and a whole number on a track. `value` is how that number reads.
    struct Range {
        int now = 0;
        int min = 0;
        int max = 100;
        int step = 1;
    };
    bool slider(Canvas& canvas, const Rect& rect, std::string_view label, std::string_view value, Range range,
                const std::function<void(int)>& set);

    /// The background of a row or card that the caller fills.
    void plate(Canvas& canvas, const Rect& rect, bool highlighted, double radius = 10) const;

    /// What is drawn and declared between these is clipped to `viewport`. The caller moves it up by the
    /// offset given, which follows the wheel, a drag and the focus. A screen has one such area at a time.
    double beginScroll(Canvas& canvas, const Rect& viewport, double contentHeight);
    void endScroll(Canvas& canvas);

    /// Forgets the controls declared so far: before each frame, and before drawing a dialogue over them.
    void clear();

    /// Those that can take the focus count from 0, in the order declared since clear().
    int focus() const { return m_focus; }
    void focus(int index);
    /// Puts the focus on the first, and scrolls to the top.
    void rewind() {
        focus(0);
        m_offset = 0;
    }

    /// For a page whose first `count` controls are tabs; call it before declaring them. Gives the tab to
    /// show: walking along them by keys opens each, and coming back from the page returns to the open one.
    int followTabs(int count, int open);

    /// True from focus() until the next frame: a dialogue has opened or closed, and events should wait for
    /// it.
    bool awaitsLayout() const { return m_awaitsLayout; }

    /// True if a control took the event.
    bool handle(const ui::Event& event);

private:
    struct Scroll {
        Rect viewport;
        double contentHeight = 0;
        std::size_t first = 0; ///< The controls inside, up to but without `last`.
        std::size_t last = ~std::size_t{0};
    };

    /// The left button, or a finger, while it is down.
    struct Press {
        /// In a list that can scroll, only its first movement tells which it is.
        enum class Aim { Undecided, Control, Scroll };

        std::optional<int> control;
        Vec2 from;
        double offset = 0; ///< Of the list, when it began.
        Aim aim = Aim::Control;
    };

    bool handleKey(const ui::KeyDown& down);
    bool handlePress(const ui::PointerDown& down);
    bool handleRelease(const ui::PointerUp& up);
    bool handleMove(Vec2 at);
    void moveFocus(Vec2 direction);
    void revealFocus();
    void scrollTo(double offset);
    bool scrolls(std::size_t index) const;
    bool under(std::size_t index, Vec2 point) const;
    std::optional<int> controlAt(Vec2 point) const;
    void focusOn(int control);
    const Control& focused() const { return m_controls[m_stops[m_focus]]; }

    Shell& m_shell;
    std::vector<Control> m_controls;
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

#pragma once

#include "apps/ui/render/canvas.hpp"
#include "apps/ui/widgets/control_set.hpp"
#include "libpuzzle/base/translate.hpp"

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

/// A screen builds a tree of widgets afresh for each frame, and shows it:
///
///     ui.show(dialogBox(column({text(tr("Paused"), style::heading.centred()),
///                               button(tr("Resume"), [this] { resume(); })})));
///
/// Sizes come from the measured text, so any language fits. A widget is drawn after the function that built
/// it has returned, and its callbacks run after the frame, so they must not refer to that function's locals.
namespace tumblegrid::inline ui {

class Shell;
class Widget;

/// All that a frame is drawn with.
struct Ui {
    Canvas& canvas;
    const Theme& theme;
    ControlSet& controls;
    Shell& shell;

    /// Lays a widget out over the whole window, or in a rectangle, and draws it.
    void show(const Widget& widget);
    void show(const Widget& widget, const Rect& rect);
};

/// A part of a screen, which can say what size it needs and draw itself in a rectangle. It is cheap to copy.
/// The methods that return a Widget return a changed copy, and apply in the order in which they are written.
class Widget {
public:
    /// Returns the size needed, when at most `width` is available.
    using Measure = std::function<Vec2(Ui&, double width)>;
    using Draw = std::function<void(Ui&, const Rect&)>;

    /// How a row or a column treats the widget.
    struct Flex {
        double weight = 0;           ///< See grow().
        std::optional<double> limit; ///< See grow().
        bool last = false;           ///< See focusedLast().
    };

    /// Nothing. Rows and columns skip it, and leave no gap for it.
    Widget() = default;
    Widget(Measure measure, Draw draw);

    explicit operator bool() const { return m_node != nullptr; }
    Vec2 measure(Ui& ui, double width) const;
    void draw(Ui& ui, const Rect& rect) const;
    const Flex& flex() const { return m_flex; }

    /// Along its row or column, the widget takes a share of the room that the others leave, up to `limit`.
    Widget grow(double weight = 1, std::optional<double> limit = {}) const;
    /// The widget is drawn after its siblings, so its controls come after theirs in the order of the focus.
    Widget focusedLast() const;

    /// Asks for exactly this width. Text inside wraps to it.
    Widget width(double width) const;
    /// Asks for at least this much, and for more if the content needs it.
    Widget minWidth(double width) const;
    Widget minHeight(double height) const;

    Widget padded(double all) const { return padded({all, all}, {all, all}); }
    Widget padded(double sides, double ends) const { return padded({sides, ends}, {sides, ends}); }
    Widget padded(Vec2 topLeft, Vec2 bottomRight) const;

    /// A widget fills the rectangle that it is given. These keep it to the size that it needs along one axis,
    /// or both, and say where it goes.
    Widget left() const { return anchored(0, {}); }
    Widget right() const { return anchored(1, {}); }
    Widget top() const { return anchored({}, 0); }
    Widget bottom() const { return anchored({}, 1); }
    Widget centredX() const { return anchored(0.5, {}); }
    Widget centredY() const { return anchored({}, 0.5); }
    Widget centred() const { return anchored(0.5, 0.5); }

    /// Paints something behind the widget.
    Widget over(Draw background) const;
    /// Calls `notify`, just after drawing, if a control inside has the focus or is under the mouse. With
    /// deferred(), a later widget can then describe that control in the same frame.
    Widget whenHighlighted(Callback notify) const;

private:
    struct Node;

    Widget anchored(std::optional<double> x, std::optional<double> y) const;
    /// Returns a widget with this one's Flex. An empty function stands for this widget's own.
    Widget changed(Measure newMeasure, Draw newDraw) const;

    std::shared_ptr<Node> m_node;
    Flex m_flex;
};

using Widgets = std::vector<Widget>;

inline constexpr double usualGap = 8;

/// Widgets side by side, each as tall as the row.
Widget row(Widgets children, double gap = usualGap);
/// A row whose widgets are all equally wide.
Widget evenRow(Widgets children, double gap = usualGap);
/// Widgets from the top down, each as wide as the column.
Widget column(Widgets children, double gap = usualGap);
/// Widgets in the same rectangle, from the back to the front.
Widget layers(Widgets children);

/// Returns the widget if `shown`, and otherwise nothing.
Widget when(bool shown, Widget widget);
/// An empty square.
Widget space(double side);
/// Empty room that pushes its siblings apart.
Widget filler();

/// A picture that the caller paints, such as a board or a chart. It asks for `size`.
Widget painted(Widget::Draw paint, Vec2 size = {});
/// A widget that is built when its turn comes to be drawn, for content that depends on its rectangle or on
/// what was drawn before it. It asks for no room.
Widget deferred(std::function<Widget(const Rect&)> build);

/// Text, midway down its rectangle. It wraps to the lines that its style allows, and then ends in an
/// ellipsis.
Widget text(std::string words, const TextStyle& style = style::body);
/// Text that changes while the screen stays. It starts at the top, always has room for all its style's lines,
/// and is fetched when it is drawn.
Widget textArea(std::function<std::string()> words, const TextStyle& style);

} // namespace tumblegrid::inline ui

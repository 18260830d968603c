#include "apps/ui/widgets/widget.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tumblegrid::inline ui {
namespace {

double gapsBetween(const Widgets& children, double gap) {
    return gap * std::max(0.0, static_cast<double>(children.size()) - 1);
}

/// Shares out the length of a row or a column. A child that does not grow gets what `needed` returns for it,
/// given the room that is left. Those that grow share the rest by weight.
std::vector<double> shareOut(const Widgets& children, double room,
                             const std::function<double(const Widget&, double room)>& needed) {
    std::vector<double> lengths(children.size());
    std::vector<std::size_t> growing;
    double weights = 0;
    for (std::size_t index = 0; index < children.size(); ++index) {
        weights += children[index].flex().weight;
        if (children[index].flex().weight > 0) {
            growing.push_back(index);
        } else {
            lengths[index] = needed(children[index], std::max(room, 1.0));
            room -= lengths[index];
        }
    }
    // The children with limits go first, so that the others get what they leave.
    std::ranges::stable_partition(
        growing, [&](std::size_t index) { return children[index].flex().limit.has_value(); });
    for (const std::size_t index : growing) {
        const Widget::Flex& flex = children[index].flex();
        const double share = std::max(room, 0.0) * flex.weight / weights;
        lengths[index] = std::min(share, flex.limit.value_or(share));
        room -= lengths[index];
        weights -= flex.weight;
    }
    return lengths;
}

std::vector<double> widthsIn(Ui& ui, const Widgets& children, double width, double gap) {
    return shareOut(children, width - gapsBetween(children, gap),
                    [&](const Widget& child, double room) { return child.measure(ui, room).x; });
}

/// Draws the children one after another along `axis`.
void drawAlong(Ui& ui, const Widgets& children, const Rect& rect, double Vec2::* axis,
               const std::vector<double>& lengths, double gap) {
    for (const bool last : {false, true}) {
        Rect place = rect;
        for (std::size_t index = 0; index < children.size(); ++index) {
            place.max.*axis = place.min.*axis + lengths[index];
            if (children[index].flex().last == last)
                children[index].draw(ui, place);
            place.min.*axis = place.max.*axis + gap;
        }
    }
}

Widgets withoutNothing(Widgets children) {
    std::erase_if(children, [](const Widget& child) { return !child; });
    return children;
}

/// Returns the style that keeps the words within `width`. Words that fit get no width, so that the typesetter
/// lays them out only once, whatever rectangles they are tried in.
TextStyle fitted(Canvas& canvas, const std::string& words, const TextStyle& style, double width) {
    return canvas.measure(words, style).x <= width + 0.01 ? style : style.within(std::max(width, 1.0));
}

/// `top` is the top of the first line.
void drawText(Canvas& canvas, const std::string& words, const TextStyle& style, const Rect& rect,
              double top) {
    const double x = rect.min.x + rect.width() * static_cast<int>(style.align) / 2;
    canvas.text(words, {x, top + style.lineHeight() / 2}, style);
}

/// The height is a whole number of the style's lines, which keeps a layout the same at any scale.
Vec2 sizeOfText(Canvas& canvas, const std::string& words, const TextStyle& style) {
    const Vec2 size = canvas.measure(words, style);
    return {size.x, std::max(1.0, std::round(size.y / style.lineHeight())) * style.lineHeight()};
}

} // namespace

void Ui::show(const Widget& widget) {
    show(widget, canvas.area());
}

void Ui::show(const Widget& widget, const Rect& rect) {
    widget.draw(*this, rect);
}

struct Widget::Node {
    Measure measure;
    Draw draw;
    /// The last answer of `measure`, which each of the widget's ancestors asks for again.
    std::optional<double> measuredWidth;
    Vec2 size;
};

Widget::Widget(Measure measure, Draw draw)
    : m_node(std::make_shared<Node>(Node{std::move(measure), std::move(draw)})) {}

Vec2 Widget::measure(Ui& ui, double width) const {
    if (m_node && std::exchange(m_node->measuredWidth, width) != width)
        m_node->size = m_node->measure(ui, width);
    return m_node ? m_node->size : Vec2{};
}

void Widget::draw(Ui& ui, const Rect& rect) const {
    if (m_node)
        m_node->draw(ui, rect);
}

Widget Widget::changed(Measure newMeasure, Draw newDraw) const {
    if (!m_node)
        return {};
    Widget result(newMeasure ? std::move(newMeasure) : std::bind_front(&Widget::measure, *this),
                  newDraw ? std::move(newDraw) : std::bind_front(&Widget::draw, *this));
    result.m_flex = m_flex;
    return result;
}

Widget Widget::grow(double weight, std::optional<double> limit) const {
    Widget result = *this;
    result.m_flex = {weight, limit, m_flex.last};
    return result;
}

Widget Widget::focusedLast() const {
    Widget result = *this;
    result.m_flex.last = true;
    return result;
}

Widget Widget::width(double width) const {
    return changed(
        [inner = *this, width](Ui& ui, double room) {
            return Vec2{std::min(width, room), inner.measure(ui, std::min(width, room)).y};
        },
        {});
}

Widget Widget::minWidth(double width) const {
    return changed(
        [inner = *this, width](Ui& ui, double room) {
            const Vec2 size = inner.measure(ui, room);
            return Vec2{std::max(size.x, std::min(width, room)), size.y};
        },
        {});
}

Widget Widget::minHeight(double height) const {
    return changed(
        [inner = *this, height](Ui& ui, double room) {
            const Vec2 size = inner.measure(ui, room);
            return Vec2{size.x, std::max(size.y, height)};
        },
        {});
}

Widget Widget::padded(Vec2 topLeft, Vec2 bottomRight) const {
    const Vec2 both = topLeft + bottomRight;
    return changed(
        [inner = *this, both](Ui& ui, double room) { return inner.measure(ui, room - both.x) + both; },
        [inner = *this, topLeft, bottomRight](Ui& ui, const Rect& rect) {
            inner.draw(ui, {rect.min + topLeft, rect.max - bottomRight});
        });
}

Widget Widget::anchored(std::optional<double> x, std::optional<double> y) const {
    return changed({}, [inner = *this, x, y](Ui& ui, const Rect& rect) {
        const Vec2 needed = inner.measure(ui, rect.width());
        const Vec2 size{x ? needed.x : rect.width(), y ? std::min(needed.y, rect.height()) : rect.height()};
        const Vec2 spare = rect.size() - size;
        inner.draw(ui, Rect::at(rect.min + Vec2{spare.x * x.value_or(0), spare.y * y.value_or(0)}, size));
    });
}

Widget Widget::over(Draw background) const {
    return changed({}, [inner = *this, background = std::move(background)](Ui& ui, const Rect& rect) {
        background(ui, rect);
        inner.draw(ui, rect);
    });
}

Widget Widget::whenHighlighted(Callback notify) const {
    return changed({}, [inner = *this, notify = std::move(notify)](Ui& ui, const Rect& rect) {
        const int before = ui.controls.highlights();
        inner.draw(ui, rect);
        if (ui.controls.highlights() != before)
            notify();
    });
}

Widget row(Widgets children, double gap) {
    const Widgets shown = withoutNothing(std::move(children));
    return {[shown, gap](Ui& ui, double width) {
                const std::vector<double> widths = widthsIn(ui, shown, width, gap);
                Vec2 size{gapsBetween(shown, gap), 0};
                double perWeight = 0; // Enough for the child that needs the most for its weight.
                double weights = 0;
                for (std::size_t index = 0; index < shown.size(); ++index) {
                    const Vec2 needed = shown[index].measure(ui, widths[index]);
                    const double weight = shown[index].flex().weight;
                    size = {size.x + (weight > 0 ? 0 : widths[index]), std::max(size.y, needed.y)};
                    perWeight = std::max(perWeight, weight > 0 ? needed.x / weight : 0);
                    weights += weight;
                }
                return Vec2{std::min(width, size.x + perWeight * weights), size.y};
            },
            [shown, gap](Ui& ui, const Rect& rect) {
                drawAlong(ui, shown, rect, &Vec2::x, widthsIn(ui, shown, rect.width(), gap), gap);
            }};
}

Widget evenRow(Widgets children, double gap) {
    for (Widget& child : children)
        child = child.grow();
    return row(std::move(children), gap);
}

Widget column(Widgets children, double gap) {
    const Widgets shown = withoutNothing(std::move(children));
    return {[shown, gap](Ui& ui, double width) {
                Vec2 size{0, gapsBetween(shown, gap)};
                for (const Widget& child : shown) {
                    const Vec2 needed = child.measure(ui, width);
                    size = {std::max(size.x, needed.x), size.y + child.flex().limit.value_or(needed.y)};
                }
                return size;
            },
            [shown, gap](Ui& ui, const Rect& rect) {
                const auto needed = [&](const Widget& child, double) {
                    return child.measure(ui, rect.width()).y;
                };
                drawAlong(ui, shown, rect, &Vec2::y,
                          shareOut(shown, rect.height() - gapsBetween(shown, gap), needed), gap);
            }};
}

Widget layers(Widgets children) {
    const Widgets shown = withoutNothing(std::move(children));
    return {[shown](Ui& ui, double width) {
                Rect all;
                for (const Widget& child : shown)
                    all = all.including(child.measure(ui, width));
                return all.size();
            },
            [shown](Ui& ui, const Rect& rect) {
                for (const Widget& child : shown)
                    child.draw(ui, rect);
            }};
}

Widget when(bool shown, Widget widget) {
    return shown ? std::move(widget) : Widget();
}

Widget space(double side) {
    return painted([](Ui&, const Rect&) {}, {side, side});
}

Widget filler() {
    return space(0).grow();
}

Widget painted(Widget::Draw paint, Vec2 size) {
    return {[size](Ui&, double) { return size; }, std::move(paint)};
}

Widget deferred(std::function<Widget(const Rect&)> build) {
    return painted([build = std::move(build)](Ui& ui, const Rect& rect) { build(rect).draw(ui, rect); });
}

Widget text(std::string words, const TextStyle& style) {
    const auto kept = std::make_shared<const std::string>(std::move(words));
    return {[kept, style](Ui& ui, double width) {
                return sizeOfText(ui.canvas, *kept, fitted(ui.canvas, *kept, style, width));
            },
            [kept, style](Ui& ui, const Rect& rect) {
                const TextStyle used = fitted(ui.canvas, *kept, style, rect.width());
                drawText(ui.canvas, *kept, used, rect,
                         rect.centre().y - sizeOfText(ui.canvas, *kept, used).y / 2);
            }};
}

Widget textArea(std::function<std::string()> words, const TextStyle& style) {
    return painted(
        [words = std::move(words), style](Ui& ui, const Rect& rect) {
            drawText(ui.canvas, words(), style.within(rect.width()), rect, rect.min.y);
        },
        {0, style.lines * style.lineHeight()});
}

} // namespace tumblegrid::inline ui

#include "apps/ui/widgets/control_set.hpp"

#include "apps/ui/widgets/shell.hpp"
#include "libpuzzle/base/lines.hpp"
#include "libpuzzle/base/overloaded.hpp"

#include <limits>
#include <utility>

namespace tumblegrid::inline ui {
namespace {

std::optional<Vec2> directionOf(Key key) {
    if (key == "left" || key == "pad-left")
        return Vec2{-1, 0};
    if (key == "right" || key == "pad-right")
        return Vec2{1, 0};
    if (key == "up" || key == "pad-up")
        return Vec2{0, -1};
    if (key == "down" || key == "pad-down")
        return Vec2{0, 1};
    return std::nullopt;
}

/// How far apart two rectangles are along each axis; 0 where their spans meet.
Vec2 gapBetween(const Rect& a, const Rect& b) {
    return {std::max({a.min.x - b.max.x, b.min.x - a.max.x, 0.0}),
            std::max({a.min.y - b.max.y, b.min.y - a.max.y, 0.0})};
}

} // namespace

bool ControlSet::add(const Rect& rect, Control control) {
    const std::size_t index = m_controls.size();
    const Control& added = m_controls.emplace_back(Placed{std::move(control), rect});
    name(added.label, added.clickAt.value_or(rect.centre()));
    if (added.focusable)
        m_stops.push_back(static_cast<int>(index));
    const bool highlighted =
        added.focusable ? m_focus == std::ssize(m_stops) - 1 : m_pointer && under(index, *m_pointer);
    m_highlights += highlighted ? 1 : 0;
    return highlighted;
}

void ControlSet::name(const std::string& label, Vec2 at) {
    if (label.empty() || !under(m_controls.size() - 1, at))
        return;
    std::string key = label;
    for (int number = 2; !m_buttons.try_emplace(key, at).second; ++number)
        key = label + " (" + std::to_string(number) + ")";
}

double ControlSet::beginScroll(const Rect& viewport, double contentHeight) {
    m_scroll = Scroll{viewport, contentHeight, m_controls.size()};
    scrollTo(m_offset);
    return m_offset;
}

void ControlSet::endScroll() {
    m_scroll->last = m_controls.size();
}

void ControlSet::releasePointer() {
    m_held.reset();
    m_pointer.reset();
}

void ControlSet::clear() {
    m_awaitsLayout = false;
    m_controls.clear();
    m_buttons.clear();
    m_highlights = 0;
    m_stops.clear();
    m_scroll.reset();
}

void ControlSet::focus(int index) {
    m_awaitsLayout = true;
    m_focus = index;
    m_held.reset();
}

int ControlSet::followTabs(int count, int open) {
    const std::optional<int> from = std::exchange(m_keyedFrom, std::nullopt);
    if (!from || m_focus >= count)
        return open;
    if (*from >= count)
        m_focus = open;
    else
        m_offset = 0;
    return m_focus;
}

bool ControlSet::scrolls(std::size_t index) const {
    return m_scroll && index >= m_scroll->first && index < m_scroll->last;
}

bool ControlSet::under(std::size_t index, Vec2 point) const {
    return m_controls[index].rect.contains(point) && (!scrolls(index) || m_scroll->viewport.contains(point));
}

std::optional<int> ControlSet::controlAt(Vec2 point) const {
    for (std::size_t index = m_controls.size(); index-- > 0;)
        if (under(index, point))
            return static_cast<int>(index);
    return std::nullopt;
}

void ControlSet::focusOn(int control) {
    if (const auto stop = std::ranges::find(m_stops, control); stop != m_stops.end())
        m_focus = static_cast<int>(stop - m_stops.begin());
}

bool ControlSet::handle(const ui::Event& event) {
    return std::visit(Overloaded{[&](const ui::KeyDown& down) { return handleKey(down); },
                                 [&](const ui::TextTyped& typed) { return handleText(typed.text); },
                                 [&](const ui::PointerDown& down) { return handlePress(down); },
                                 [&](const ui::PointerUp& up) { return handleRelease(up); },
                                 [&](const ui::PointerMove& move) { return handleMove(move.at); },
                                 [&](const ui::Wheel& wheel) {
                                     constexpr double notch = 70;
                                     if (m_scroll)
                                         scrollTo(m_offset - wheel.notches * notch);
                                     return m_scroll.has_value();
                                 },
                                 [&](const ui::FocusLost&) {
                                     m_held.reset();
                                     return false;
                                 },
                                 [](const auto&) { return false; }},
                      event);
}

bool ControlSet::handleText(const std::string& typed) {
    if (!hasFocus() || !focused().type || !toNumber<int>(typed))
        return false;
    Typing(focused().type)(typed);
    return true;
}

bool ControlSet::handleKey(const ui::KeyDown& down) {
    for (const Placed& control : m_controls) {
        if (control.press && !down.repeat && std::ranges::count(control.keys, down.key) > 0) {
            m_shell.audio().play(Sound::MenuSelect);
            Callback(control.press)();
            return true;
        }
    }
    const std::optional<Vec2> direction = directionOf(down.key);
    // Space does not confirm, because the player is still hitting it when a game ends, and would skip the
    // results.
    const bool confirms = down.key == "enter" || down.key == "pad-a";
    const int count = static_cast<int>(m_stops.size());
    if ((down.key == "delete" || down.key == "pad-x") && !down.repeat && hasFocus() && focused().remove) {
        Callback(focused().remove)();
        return true;
    }
    if (count == 0 || !(direction || confirms || down.key == "tab"))
        return false;
    if (!hasFocus()) {
        m_focus = std::clamp(m_focus, 0, count - 1);
        return true;
    }

    const Control control = focused(); // A copy, since its callbacks may clear m_controls.
    if (confirms) {
        if (control.press && !down.repeat) {
            m_shell.audio().play(Sound::MenuSelect);
            control.press();
        }
        return true;
    }
    m_shell.audio().play(Sound::MenuMove);
    if (direction && direction->x != 0 && control.step) {
        control.step(static_cast<int>(direction->x));
        return true;
    }
    m_keyedFrom = m_focus;
    if (direction)
        moveFocus(*direction);
    else
        m_focus = (m_focus + (down.shift ? count - 1 : 1)) % count;
    revealFocus();
    return true;
}

void ControlSet::moveFocus(Vec2 direction) {
    // The focus goes to the control of least cost. It reaches the end of a scrolling list before it leaves
    // the list.
    const auto costOf = [&](std::size_t index) {
        const Rect from = focused().rect;
        const Rect to = m_controls[index].rect;
        const double ahead = dot(to.centre() - from.centre(), direction);
        const double least = std::abs(dot(from.size() + to.size(), direction)) / 4;
        const Vec2 gap = gapBetween(from, to);
        const double aside = std::abs(cross(gap, direction));
        const bool hidden = scrolls(index) && !scrolls(m_stops[m_focus]) && !m_scroll->viewport.overlaps(to);
        if (hidden || std::abs(ahead) < least || (direction.x != 0 && ahead < 0))
            return std::numeric_limits<double>::infinity();
        constexpr double far = 1e6;
        const double leaves = scrolls(m_stops[m_focus]) && !scrolls(index) ? far / 10 : 0;
        const double along =
            // A control behind is reached by wrapping round.
            ahead > 0 ? std::abs(dot(gap, direction)) + leaves : far + ahead;
        const double offCentre = std::abs(cross(to.min - from.min, direction));
        return along + 3 * aside + offCentre / 100;
    };
    int best = m_stops[m_focus];
    double bestCost = std::numeric_limits<double>::infinity();
    for (const int index : m_stops)
        if (const double cost = costOf(index); cost < bestCost) {
            best = index;
            bestCost = cost;
        }
    focusOn(best);
}

void ControlSet::revealFocus() {
    if (!scrolls(m_stops[m_focus]))
        return;
    constexpr double margin = 24;
    const Rect wanted = focused().rect.grown(margin);
    const Rect& viewport = m_scroll->viewport;
    scrollTo(m_offset + std::max(wanted.max.y - viewport.max.y, 0.0) -
             std::max(viewport.min.y - wanted.min.y, 0.0));
}

void ControlSet::scrollTo(double offset) {
    m_offset = std::clamp(offset, 0.0, std::max(m_scroll->contentHeight - m_scroll->viewport.height(), 0.0));
}

bool ControlSet::handlePress(const ui::PointerDown& down) {
    m_pointer = down.at;
    const std::optional<int> index = controlAt(down.at);
    const bool inList = m_scroll && m_scroll->contentHeight > m_scroll->viewport.height() &&
                        m_scroll->viewport.contains(down.at) && (!index || scrolls(*index));
    if (down.button != ui::MouseButton::Left || !(index || inList))
        return false;
    m_held = {index, down.at, m_offset, inList ? Press::Aim::Undecided : Press::Aim::Control};
    if (index)
        focusOn(*index);
    if (!inList)
        if (const Control control = m_controls[*index]; control.pointAt) {
            m_shell.audio().play(Sound::MenuMove);
            control.pointAt(down.at);
        }
    return true;
}

bool ControlSet::handleRelease(const ui::PointerUp& up) {
    if (!m_held || up.button != ui::MouseButton::Left)
        return false;
    const Press held = *std::exchange(m_held, std::nullopt);
    if (held.aim == Press::Aim::Scroll || !held.control || controlAt(up.at) != held.control)
        return true;
    const Control control = m_controls[*held.control];
    if (control.pointAt && held.aim == Press::Aim::Undecided) {
        m_shell.audio().play(Sound::MenuMove);
        control.pointAt(up.at);
    } else if (control.press && !control.pointAt) {
        m_shell.audio().play(Sound::MenuSelect);
        control.press();
    }
    return true;
}

bool ControlSet::handleMove(Vec2 at) {
    constexpr double slop = 12; // A finger that taps moves a little.
    m_pointer = at;
    if (m_held) {
        const bool drags = m_held->control && *m_held->control < std::ssize(m_controls) &&
                           m_controls[*m_held->control].drags;
        const Vec2 moved = at - m_held->from;
        if (m_held->aim == Press::Aim::Undecided && std::abs(moved.y) > slop)
            m_held->aim = Press::Aim::Scroll;
        else if (m_held->aim == Press::Aim::Undecided && drags && std::abs(moved.x) > slop)
            m_held->aim = Press::Aim::Control;
        if (m_held->aim == Press::Aim::Scroll && m_scroll)
            scrollTo(m_held->offset - moved.y);
        else if (m_held->aim == Press::Aim::Control && drags)
            Control(m_controls[*m_held->control]).pointAt(at);
        return drags || m_held->aim == Press::Aim::Scroll;
    }
    if (const std::optional<int> index = controlAt(at))
        focusOn(*index);
    return false;
}

} // namespace tumblegrid::inline ui

#include "apps/blocks/play/pointer_steering.hpp"

#include <cmath>

namespace tumblegrid::blocks {
namespace {

// Lengths are in the canvas's units, of which a window has about 720 from top to bottom.
constexpr double tapReach = 9;
constexpr double tapSeconds = 0.4;
constexpr double flickSeconds = 0.12;
constexpr double flickLength = 70;

std::vector<Input> tapOf(Action action) {
    return {Input::press(action), Input::release(action)};
}

} // namespace

std::vector<Input> PointerSteering::handle(const ui::Event& event, const Context& context) {
    if (const auto* down = std::get_if<ui::PointerDown>(&event)) {
        if (down->button != ui::MouseButton::Left)
            return tapOf(down->button == ui::MouseButton::Right ? Action::Clockwise : Action::HardDrop);
        *this = {};
        m_start = {down->at, context.seconds};
        m_trail = {m_start};
        m_piece = context.piece;
    } else if (const auto* move = std::get_if<ui::PointerMove>(&event); move != nullptr && stroking()) {
        return moveTo(move->at, context);
    } else if (const auto* up = std::get_if<ui::PointerUp>(&event);
               up != nullptr && stroking() && up->button == ui::MouseButton::Left) {
        std::vector<Input> inputs = moveTo(up->at, context);
        for (const Input& input : lift(context))
            inputs.push_back(input);
        return inputs;
    }
    return {};
}

std::vector<Input> PointerSteering::moveTo(Vec2 at, const Context& context) {
    const double aside = at.x - m_trail.back().at.x;
    m_trail.push_back({at, context.seconds});
    while (m_trail.size() > 2 && m_trail[1].seconds < context.seconds - flickSeconds)
        m_trail.pop_front();
    // No flick is quite straight, and the piece must land in the column that it was aimed at.
    if (headsDown(flickLength / 3))
        m_slip += aside;

    std::vector<Input> inputs;
    if (!m_drags && distance(at, m_start.at) > tapReach) {
        m_drags = true;
        inputs.push_back(Input::pointerAt(Input::Kind::Grab, context.cells.toCells(m_start.at)));
    }
    if (m_drags)
        inputs.push_back(Input::pointerAt(Input::Kind::Drag, context.cells.toCells(at - Vec2{m_slip, 0})));
    return inputs;
}

std::vector<Input> PointerSteering::lift(const Context& context) {
    // The piece that the stroke began with may have landed meanwhile, and the flick must not drop the next
    // one.
    const bool flicks = headsDown(flickLength) && context.piece == m_piece;
    m_trail.clear();
    if (!m_drags)
        return context.seconds - m_start.seconds < tapSeconds ? tapOf(Action::Clockwise)
                                                              : std::vector<Input>{};
    std::vector<Input> inputs = flicks ? tapOf(Action::HardDrop) : std::vector<Input>{};
    inputs.insert(inputs.begin(), {Input::Kind::LetGo});
    return inputs;
}

bool PointerSteering::headsDown(double atLeast) const {
    const Vec2 way = m_trail.back().at - m_trail.front().at;
    return way.y >= atLeast && way.y > 2 * std::abs(way.x);
}

} // namespace tumblegrid::blocks

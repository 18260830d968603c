#include "apps/ui/window/devices.hpp"

#include <SFML/Window/Event.hpp>

#include <algorithm>

namespace tumblegrid::inline ui {
namespace {

static_assert(Key("escape").index() == sf::Keyboard::Escape && Key("space").index() == sf::Keyboard::Space &&
              Key("left").index() == sf::Keyboard::Left && Key("pause").index() == sf::Keyboard::Pause &&
              Key("pad-left").index() == sf::Keyboard::KeyCount);

/// SFML's ids have gaps once a gamepad is unplugged; players count the ones that are there.
int padNumber(unsigned id) {
    int before = 0;
    for (unsigned other = 0; other < id; ++other)
        before += sf::Joystick::isConnected(other) ? 1 : 0;
    return before;
}

std::optional<ui::MouseButton> mouseButtonOf(sf::Mouse::Button button) {
    static_assert(static_cast<int>(ui::MouseButton::Middle) == sf::Mouse::Middle);
    return button <= sf::Mouse::Middle ? std::optional(static_cast<ui::MouseButton>(button)) : std::nullopt;
}

} // namespace

void Devices::translate(const sf::Event& event, double scale, double now, Queue& queue) {
    const auto point = [&](const auto& mouse) { return Vec2{1.0 * mouse.x, 1.0 * mouse.y} / scale; };
    switch (event.type) {
    case sf::Event::KeyPressed:
    case sf::Event::KeyReleased:
        if (const auto key = Key::at(event.key.code))
            setHeld({*key}, event.type == sf::Event::KeyPressed, now, queue);
        break;
    case sf::Event::JoystickButtonPressed:
    case sf::Event::JoystickButtonReleased:
        if (const auto key = Key::at(Key("pad-a").index() + static_cast<int>(event.joystickButton.button)))
            setHeld({*key, padNumber(event.joystickButton.joystickId)},
                    event.type == sf::Event::JoystickButtonPressed, now, queue);
        break;
    case sf::Event::JoystickMoved:
        moveAxis(event, now, queue);
        break;
    case sf::Event::TextEntered:
        if (event.text.unicode >= ' ' && event.text.unicode != 127)
            queue.emplace_back(ui::Typed{event.text.unicode});
        break;
    case sf::Event::MouseButtonPressed:
        if (const auto button = mouseButtonOf(event.mouseButton.button))
            queue.emplace_back(ui::PointerDown{point(event.mouseButton), *button,
                                               holds("left-ctrl", "right-ctrl"),
                                               holds("left-shift", "right-shift")});
        break;
    case sf::Event::MouseButtonReleased:
        if (const auto button = mouseButtonOf(event.mouseButton.button))
            queue.emplace_back(ui::PointerUp{point(event.mouseButton), *button});
        break;
    case sf::Event::MouseMoved:
        // A mouse may report a thousand times a second, and only where it has got to matters.
        if (!queue.empty() && std::holds_alternative<ui::PointerMove>(queue.back()))
            queue.pop_back();
        queue.emplace_back(ui::PointerMove{point(event.mouseMove)});
        break;
    case sf::Event::MouseWheelScrolled:
        if (event.mouseWheelScroll.wheel == sf::Mouse::VerticalWheel)
            queue.emplace_back(ui::Wheel{point(event.mouseWheelScroll), event.mouseWheelScroll.delta});
        break;
    case sf::Event::LostFocus:
    case sf::Event::JoystickDisconnected:
        m_held.clear();
        m_repeating.reset();
        queue.emplace_back(ui::FocusLost{});
        break;
    default:
        break;
    }
}

void Devices::moveAxis(const sf::Event& event, double now, Queue& queue) {
    // A stick must come well back before it lets go, or it would chatter at the threshold.
    constexpr float pushed = 65;
    constexpr float released = 40;
    const auto [id, axis, position] = event.joystickMove;
    const bool sideways = axis == sf::Joystick::X || axis == sf::Joystick::PovX;
    if (!sideways && axis != sf::Joystick::Y && axis != sf::Joystick::PovY)
        return;
    const Held low{sideways ? Key("pad-left") : Key("pad-up"), padNumber(id), axis};
    const Held high{sideways ? Key("pad-right") : Key("pad-down"), padNumber(id), axis};
    if (position > -released)
        setHeld(low, false, now, queue);
    if (position < released)
        setHeld(high, false, now, queue);
    if (std::abs(position) > pushed)
        setHeld(position < 0 ? low : high, true, now, queue);
}

void Devices::setHeld(const Held& held, bool down, double now, Queue& queue) {
    constexpr double firstRepeat = 0.35;
    const auto found = std::ranges::find(m_held, held);
    if (down == (found != m_held.end()))
        return;
    if (down) {
        m_held.push_back(held);
        m_repeating = {held.key, held.pad, false, holds("left-ctrl", "right-ctrl"),
                       holds("left-shift", "right-shift")};
        m_nextRepeat = now + firstRepeat;
        queue.emplace_back(*m_repeating);
    } else {
        m_held.erase(found);
        if (m_repeating && m_repeating->key == held.key)
            m_repeating.reset();
        queue.emplace_back(ui::KeyUp{held.key, held.pad});
    }
}

void Devices::repeat(double now, Queue& queue) {
    constexpr double interval = 0.07;
    if (!m_repeating || now < m_nextRepeat || !queue.empty())
        return;
    m_repeating->repeat = true;
    m_nextRepeat = now + interval;
    queue.emplace_back(*m_repeating);
}

bool Devices::holds(Key left, Key right) const {
    return std::ranges::any_of(m_held,
                               [&](const Held& held) { return held.key == left || held.key == right; });
}

} // namespace tumblegrid::inline ui

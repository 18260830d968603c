#pragma once

// All that differs between SFML 2 and 3 in windows and graphics. sfml_sound.hpp does the same for sound.

#include "apps/platform/desktop/device_event.hpp"

#include <SFML/Graphics.hpp>

#include <array>
#include <cstdint>
#include <functional>
#include <optional>

namespace tumblegrid::desktop::sfml {

/// Receives each event. A key event comes as nothing, because SFML 2.5 cannot say which key it was.
using Listener = std::function<void(const std::optional<DeviceEvent>&)>;

inline PointerChange pointer(PointerChange::Kind kind, sf::Vector2i at, int button = 0, double notches = 0) {
    return {kind, {1.0 * at.x, 1.0 * at.y}, button, notches};
}

#if SFML_VERSION_MAJOR >= 3

inline sf::VideoMode videoMode(sf::Vector2u size) {
    return sf::VideoMode(size);
}

inline bool resize(sf::Texture& texture, sf::Vector2u size) {
    return texture.resize(size);
}

inline void update(sf::Texture& texture, const std::uint8_t* pixels, sf::Vector2u size, sf::Vector2u at) {
    texture.update(pixels, size, at);
}

inline void setIcon(sf::Window& window, const sf::Image& icon) {
    window.setIcon(icon.getSize(), icon.getPixelsPtr());
}

inline sf::WindowHandle handleOf(const sf::Window& window) {
    return window.getNativeHandle();
}

inline void poll(sf::Window& window, const Listener& notify) {
    using enum PointerChange::Kind;
    using Event = sf::Event;
    while (const std::optional<Event> event = window.pollEvent()) {
        if (event->is<Event::KeyPressed>() || event->is<Event::KeyReleased>())
            notify({});
        else if (event->is<Event::Closed>())
            notify(Notice::Closed);
        else if (event->is<Event::Resized>())
            notify(Notice::Exposed);
        else if (event->is<Event::FocusGained>())
            notify(Notice::FocusGained);
        else if (event->is<Event::FocusLost>())
            notify(Notice::FocusLost);
        else if (const auto* move = event->getIf<Event::MouseMoved>())
            notify(pointer(Move, move->position));
        else if (const auto* down = event->getIf<Event::MouseButtonPressed>())
            notify(pointer(Down, down->position, static_cast<int>(down->button)));
        else if (const auto* up = event->getIf<Event::MouseButtonReleased>())
            notify(pointer(Up, up->position, static_cast<int>(up->button)));
        else if (const auto* wheel = event->getIf<Event::MouseWheelScrolled>())
            notify(pointer(wheel->wheel == sf::Mouse::Wheel::Vertical ? Wheel : SideWheel, wheel->position, 0,
                           wheel->delta));
        else if (const auto* touch = event->getIf<Event::TouchBegan>(); touch && touch->finger == 0)
            notify(pointer(Down, touch->position));
        else if (const auto* slide = event->getIf<Event::TouchMoved>(); slide && slide->finger == 0)
            notify(pointer(Move, slide->position));
        else if (const auto* lift = event->getIf<Event::TouchEnded>(); lift && lift->finger == 0)
            notify(pointer(Up, lift->position));
    }
}

#else

inline sf::VideoMode videoMode(sf::Vector2u size) {
    return {size.x, size.y};
}

inline bool resize(sf::Texture& texture, sf::Vector2u size) {
    return texture.create(size.x, size.y);
}

inline void update(sf::Texture& texture, const std::uint8_t* pixels, sf::Vector2u size, sf::Vector2u at) {
    texture.update(pixels, size.x, size.y, at.x, at.y);
}

inline void setIcon(sf::Window& window, const sf::Image& icon) {
    window.setIcon(icon.getSize().x, icon.getSize().y, icon.getPixelsPtr());
}

inline sf::WindowHandle handleOf(const sf::Window& window) {
    return window.getSystemHandle();
}

inline void poll(sf::Window& window, const Listener& notify) {
    using enum PointerChange::Kind;
    using Event = sf::Event;
    for (Event event{}; window.pollEvent(event);) {
        const Event::EventType type = event.type;
        const auto& wheel = event.mouseWheelScroll;
        if (type == Event::KeyPressed || type == Event::KeyReleased)
            notify({});
        else if (type == Event::Closed)
            notify(Notice::Closed);
        else if (type == Event::Resized)
            notify(Notice::Exposed);
        else if (type == Event::GainedFocus || type == Event::LostFocus)
            notify(type == Event::GainedFocus ? Notice::FocusGained : Notice::FocusLost);
        else if (type == Event::MouseMoved)
            notify(pointer(Move, {event.mouseMove.x, event.mouseMove.y}));
        else if (type == Event::MouseButtonPressed || type == Event::MouseButtonReleased)
            notify(pointer(type == Event::MouseButtonPressed ? Down : Up,
                           {event.mouseButton.x, event.mouseButton.y}, event.mouseButton.button));
        else if (type == Event::MouseWheelScrolled)
            notify(pointer(wheel.wheel == sf::Mouse::VerticalWheel ? Wheel : SideWheel, {wheel.x, wheel.y}, 0,
                           wheel.delta));
        else if (type >= Event::TouchBegan && type <= Event::TouchEnded && event.touch.finger == 0)
            notify(pointer(std::array{Down, Move, Up}[type - Event::TouchBegan],
                           {event.touch.x, event.touch.y}));
    }
}

#endif

} // namespace tumblegrid::desktop::sfml

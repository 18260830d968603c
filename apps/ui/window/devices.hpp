#pragma once

#include "apps/ui/widgets/ui_event.hpp"

#include <deque>

namespace sf {
class Event;
} // namespace sf

namespace tumblegrid::inline ui {

/// Turns SFML's events into a screen's. Sticks and hats become buttons, and a held key repeats.
class Devices {
public:
    using Queue = std::deque<ui::Event>;

    /// `scale` is the canvas's pixels to a unit; `now` is in seconds.
    void translate(const sf::Event& event, double scale, double now, Queue& queue);

    /// Adds a repeat of the newest key held, if one is due.
    void repeat(double now, Queue& queue);

private:
    struct Held {
        Key key;
        int pad = ui::keyboard;
        int source = 0; ///< The axis, where a stick and a hat both give this key.

        bool operator==(const Held&) const = default;
    };

    void setHeld(const Held& held, bool down, double now, Queue& queue);
    void moveAxis(const sf::Event& event, double now, Queue& queue);
    bool holds(Key left, Key right) const;

    std::vector<Held> m_held;
    std::optional<ui::KeyDown> m_repeating;
    double m_nextRepeat = 0;
};

} // namespace tumblegrid::inline ui

#pragma once

#include "apps/ui/widgets/ui_event.hpp"

#include <deque>
#include <optional>
#include <vector>

namespace tumblegrid::inline ui {

/// Translates the desktop's events into those of a screen. It tracks the held keys, and makes them repeat.
class Devices {
public:
    using Queue = std::deque<ui::Event>;

    /// `scale` is the canvas's pixels per unit; `now` is in seconds.
    void translate(const desktop::DeviceEvent& event, double scale, double now, Queue& queue);

    /// Adds a repeat of the newest key held, if one is due.
    void repeat(double now, Queue& queue);
    std::optional<double> nextRepeat() const {
        return m_repeating ? std::optional(m_nextRepeat) : std::nullopt;
    }

    const KeyCaps& caps() const { return m_caps; }
    void setLayout(KeyCaps layout);

private:
    void changeKey(const desktop::KeyChange& change, double now, Queue& queue);
    void changePointer(const desktop::PointerChange& change, Vec2 at, Queue& queue);
    bool holds(Key left, Key right) const;

    KeyCaps m_caps;
    std::vector<ui::KeyDown> m_held;
    std::optional<ui::KeyDown> m_repeating;
    double m_nextRepeat = 0;
};

} // namespace tumblegrid::inline ui

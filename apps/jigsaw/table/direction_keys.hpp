#pragma once

#include "apps/ui/widgets/ui_event.hpp"

#include <optional>
#include <utility>
#include <vector>

namespace tumblegrid::jigsaw {

/// Four keys that move something: a tap is one small step, and a held key glides faster and faster.
/// Lengths are in the canvas's units.
class DirectionKeys {
public:
    /// `keys` are left, right, up and down, optionally followed by another four in the same order.
    DirectionKeys(std::vector<Key> keys, double step) : m_keys(std::move(keys)), m_step(step) {}

    /// Returns the step that a key makes, or nothing if it is not one of these keys. `key` is the event's
    /// symbol or its place.
    std::optional<Vec2> press(Key key, const ui::KeyDown& down);
    void release(Key key) { std::erase(m_held, key); }
    void releaseAll() { m_held.clear(); }

    bool isHeld() const { return !m_held.empty(); }
    /// Returns how far the held keys move in `seconds`.
    Vec2 glide(double seconds);

private:
    Vec2 directionOf(Key key) const;

    std::vector<Key> m_keys;
    double m_step;
    std::vector<Key> m_held;
    double m_heldSeconds = 0;
};

} // namespace tumblegrid::jigsaw

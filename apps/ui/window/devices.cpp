#include "apps/ui/window/devices.hpp"

#include <algorithm>
#include <utility>

namespace tumblegrid::inline ui {

void Devices::translate(const desktop::DeviceEvent& event, double scale, double now, Queue& queue) {
    using desktop::Notice;
    if (const auto* key = std::get_if<desktop::KeyChange>(&event)) {
        changeKey(*key, now, queue);
    } else if (const auto* pointer = std::get_if<desktop::PointerChange>(&event)) {
        changePointer(*pointer, pointer->at / scale, queue);
    } else if (const auto* typed = std::get_if<TextTyped>(&event)) {
        queue.emplace_back(*typed);
    } else if (const auto* pasted = std::get_if<Pasted>(&event)) {
        queue.emplace_back(*pasted);
    } else if (const Notice notice = std::get<Notice>(event);
               notice == Notice::FocusLost || notice == Notice::PadRemoved) {
        m_held.clear();
        m_repeating.reset();
        m_caps.padInUse = m_caps.padInUse && notice != Notice::PadRemoved;
        queue.emplace_back(ui::FocusLost{});
    }
}

void Devices::setLayout(KeyCaps layout) {
    layout.pad = m_caps.pad;
    layout.padInUse = m_caps.padInUse;
    m_caps = std::move(layout);
}

void Devices::changeKey(const desktop::KeyChange& change, double now, Queue& queue) {
    constexpr double firstRepeat = 0.35;
    const auto isThisKey = [&](const ui::KeyDown& held) {
        return held.place == change.place && held.pad == change.pad;
    };
    const auto found = std::ranges::find_if(m_held, isThisKey);
    if (change.down == (found != m_held.end()))
        return;
    if (change.down) {
        m_caps.padInUse = change.pad != ui::keyboard;
        if (m_caps.padInUse)
            m_caps.pad = change.family;
        m_repeating = {change.symbol,
                       change.pad,
                       false,
                       holds("left-ctrl", "right-ctrl"),
                       holds("left-shift", "right-shift"),
                       change.place};
        m_nextRepeat = now + firstRepeat;
        queue.emplace_back(m_held.emplace_back(*m_repeating));
    } else {
        if (m_repeating && isThisKey(*m_repeating))
            m_repeating.reset();
        queue.emplace_back(ui::KeyUp{found->key, found->pad, found->place});
        m_held.erase(found);
    }
}

void Devices::changePointer(const desktop::PointerChange& change, Vec2 at, Queue& queue) {
    using Kind = desktop::PointerChange::Kind;
    if (change.button > static_cast<int>(ui::MouseButton::Middle))
        return;
    const auto button = static_cast<ui::MouseButton>(change.button);
    if (change.kind == Kind::Down) {
        m_caps.padInUse = false;
        queue.emplace_back(ui::PointerDown{at, button, holds("left-ctrl", "right-ctrl"),
                                           holds("left-shift", "right-shift")});
    } else if (change.kind == Kind::Up) {
        queue.emplace_back(ui::PointerUp{at, button});
    } else if (change.kind == Kind::Wheel) {
        queue.emplace_back(ui::Wheel{at, change.notches, holds("left-ctrl", "right-ctrl"),
                                     holds("left-shift", "right-shift")});
    } else if (change.kind == Kind::SideWheel) {
        queue.emplace_back(ui::SideWheel{at, change.notches});
    } else {
        // A mouse may report a thousand times a second, and only its latest position matters.
        if (!queue.empty() && std::holds_alternative<ui::PointerMove>(queue.back()))
            queue.pop_back();
        queue.emplace_back(ui::PointerMove{at});
    }
}

void Devices::repeat(double now, Queue& queue) {
    constexpr double interval = 0.07;
    if (!m_repeating || now < m_nextRepeat)
        return;
    m_repeating->repeat = true;
    m_nextRepeat = now + interval;
    if (queue.empty())
        queue.emplace_back(*m_repeating);
}

bool Devices::holds(Key left, Key right) const {
    return std::ranges::any_of(
        m_held, [&](const ui::KeyDown& held) { return held.place == left || held.place == right; });
}

} // namespace tumblegrid::inline ui

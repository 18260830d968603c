#include "apps/blocks/view/pressed_keys.hpp"

#include <algorithm>
#include <array>
#include <iterator>

namespace tumblegrid::blocks {

PressedKeys keysPressedAt(const std::vector<RecordedInput>& inputs, int side, int tick) {
    constexpr int afterglow = 5;
    constexpr int longestHold = 60 * ticksPerSecond;
    PressedKeys pressed;
    PressedKeys released;
    const auto end = std::ranges::lower_bound(inputs, tick, {}, &RecordedInput::tick);
    for (auto each = std::make_reverse_iterator(end);
         each != inputs.rend() && each->tick >= tick - longestHold; ++each) {
        const auto action = static_cast<std::size_t>(each->input.action);
        if (each->side == side && each->input.kind == Input::Kind::Release)
            released.set(action);
        else if (each->side == side && each->input.kind == Input::Kind::Press &&
                 (!released[action] || each->tick >= tick - afterglow))
            pressed.set(action);
    }
    return pressed;
}

double drawPressedKeys(Canvas& canvas, const Theme& theme, Vec2 at, PressedKeys pressed, Rgba colour) {
    constexpr std::array labels{"←", "→", "↻", "↺", "180", "↓", "Drop", "Hold"};
    double x = at.x;
    for (std::size_t action = 0; action < labels.size(); ++action) {
        const Rect cap =
            Rect::at({x, at.y - 16}, {action < static_cast<std::size_t>(Action::HardDrop) ? 32.0 : 42.0, 32});
        canvas.fill(cap, pressed[action] ? colour : theme.well, 6);
        canvas.text(labels[action], cap.centre(),
                    {.size = 14,
                     .colour = pressed[action] ? theme.onAccent : theme.dim,
                     .bold = true,
                     .align = Align::Centre});
        x = cap.max.x + 3;
    }
    return x - at.x;
}

} // namespace tumblegrid::blocks

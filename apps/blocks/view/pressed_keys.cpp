#include "apps/blocks/view/pressed_keys.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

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

Widget pressedKeysRow(PressedKeys pressed, Ink colour) {
    constexpr std::array labels{"←", "→", "↻", "↺", "180", "↓", "Drop", "Hold"};
    Widgets caps;
    for (std::size_t action = 0; action < labels.size(); ++action) {
        const bool down = pressed[action];
        const auto drawCap = [=](Ui& ui, const Rect& rect) {
            ui.canvas.fill(rect, down ? ui.canvas.colourOf(colour) : ui.theme.well, 6);
        };
        caps.push_back(text(tr(labels[action]),
                            style::small.strong().centred().in(down ? &Theme::onAccent : &Theme::dim))
                           .minWidth(action < static_cast<std::size_t>(Action::HardDrop) ? 32 : 42)
                           .minHeight(32)
                           .over(drawCap));
    }
    return row(std::move(caps), 3).centredY();
}

} // namespace tumblegrid::blocks

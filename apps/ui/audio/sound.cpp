#include "apps/ui/audio/sound.hpp"

#include "libpuzzle/base/overloaded.hpp"

#include <algorithm>
#include <array>

namespace tumblegrid::inline ui {
namespace {

using MaybeCue = std::optional<Cue>;

MaybeCue impactCue(double speed) {
    constexpr double faintest = 1; // Cells a second. Without this floor, a settling pile would rattle.
    constexpr double loudest = 25;
    if (speed < faintest)
        return std::nullopt;
    const double strength = std::min(speed / loudest, 1.0);
    // A hard impact is deeper as well as louder, and the hardest bring a boom and a rattle.
    return Cue{strength > 0.6 ? Sound::Crash : Sound::Impact, 0.15 + 0.85 * strength,
               static_cast<int>(4 * (1 - strength))};
}

Cue powerCue(const event::Powered& powered) {
    constexpr std::array bySteps{Sound::Cancel, Sound::Hold, Sound::Attack, Sound::Incoming, Sound::Spin};
    if (powered.power == Power::Shake && powered.step != event::Powered::Step::Earned)
        return {powered.step == event::Powered::Step::Cast ? Sound::Creak : Sound::Crash, 0.7};
    return {powered.power == Power::Balloon && powered.step == event::Powered::Step::Acted
                ? Sound::Snap
                : bySteps[static_cast<std::size_t>(powered.step)]};
}

Cue clearCue(const event::RowsCleared& cleared, int combo) {
    constexpr std::array bySize{Sound::ClearOne, Sound::ClearTwo, Sound::ClearThree, Sound::ClearFour};
    constexpr int highest = 9;
    const std::size_t size = std::clamp<std::size_t>(cleared.rows.size(), 1, bySize.size());
    return {cleared.perfect ? Sound::ClearFour : bySize[size - 1], 1,
            std::min(combo + cleared.chain, highest)};
}

} // namespace

std::optional<Cue> cueFor(const grid::Event& event, int combo) {
    return std::visit(
        Overloaded{
            [](const event::Moved&) -> MaybeCue { return Cue{Sound::Shift}; },
            [](const event::Turned&) -> MaybeCue { return Cue{Sound::Turn}; },
            [](const event::Dropped& drop) {
                return drop.hard ? MaybeCue{Cue{Sound::HardDrop}} : MaybeCue{};
            },
            [](const event::Impact& impact) { return impactCue(impact.speed); },
            [](const event::Locked& lock) -> MaybeCue {
                return Cue{lock.spin == Spin::None ? Sound::Lock : Sound::Spin};
            },
            [&](const event::RowsCleared& cleared) -> MaybeCue { return clearCue(cleared, combo); },
            [](const event::Toppled& fall) -> MaybeCue {
                return Cue{Sound::Creak, std::min(0.3 + fall.pieces / 5.0, 1.0)};
            },
            [](const event::PieceLost&) -> MaybeCue { return Cue{Sound::LifeLost}; },
            [](const event::Raised& raised) -> MaybeCue {
                return Cue{Sound::Garbage, std::min(0.5 + raised.rows / 8.0, 1.0)};
            },
            [](const event::Powered& powered) -> MaybeCue { return powerCue(powered); },
            [](const auto&) { return MaybeCue{}; },
        },
        event);
}

} // namespace tumblegrid::inline ui

#include "apps/blocks/view/top_out_warning.hpp"

#include "apps/blocks/view/garbage_meter.hpp"
#include "libpuzzle/base/tick_clock.hpp"
#include "libpuzzle/base/translate.hpp"

namespace tumblegrid::blocks {

double threatOf(const BoardView& view) {
    if (view.tower)
        return 0;
    const int rows = std::min(5, view.height / 3);
    const double within = view.occupancy.stackHeight() - (view.height - rows);
    return view.danger > 0 ? 1 : std::clamp(within / rows, 0.0, 1.0);
}

double threatOf(const Snapshot& now) {
    return isLethal(now) ? 1 : threatOf(now.board);
}

void drawTopOutWarning(Canvas& canvas, const CellView& cells, const BoardView& view) {
    const Theme& theme = canvas.theme();
    const double threat = threatOf(view);
    if (threat == 0)
        return;
    for (int x = 0; x < view.width; ++x)
        canvas.fill(cells.toCanvas(Rect::at({x + 0.2, view.height - 0.1}, {0.6, 0.1})),
                    theme.bad.faded(0.5 + 0.5 * threat));
    if (view.danger == 0 || view.phase == Phase::ToppedOut)
        return;

    const Rect well = cells.toCanvas(Rect{{}, {1.0 * view.width, 1.0 * view.height}});
    const double unit = std::min(1.0, well.width() / 220);
    // The plate is at the foot, so that it does not hide the top, whose fall decides the game.
    const Rect plate = Rect::around({well.centre().x, well.max.y - 60 * unit}, Vec2{200, 68} * unit);
    canvas.fill(plate.grown(3 * unit), theme.bad, 15 * unit);
    canvas.fill(plate, theme.well, 12 * unit);
    canvas.text(tr("Too high!"), {plate.centre().x, plate.min.y + 25 * unit},
                style::figure.sized(27 * unit).centred());
    const Rect fuse = Rect::at(plate.min + Vec2{16, 48} * unit, Vec2{168, 9} * unit);
    canvas.fill(fuse, theme.raised);
    canvas.fill(Rect::at(fuse.min, {fuse.width() * (1 - view.danger), fuse.height()}), theme.bad);
}

std::optional<Cue> Siren::update(const Snapshot& now) {
    const double threat = threatOf(now);
    const double danger = std::max(now.board.danger, isLethal(now) ? 0.1 : 0);
    const double gapSeconds = danger > 0 ? 0.45 - 0.28 * danger : 1.3 - 0.6 * threat;
    if (threat == 0 || now.ending ||
        (m_lastTick && std::abs(now.tally.ticks - *m_lastTick) < gapSeconds * ticksPerSecond))
        return std::nullopt;
    m_lastTick = now.tally.ticks;
    return danger > 0 ? Cue{Sound::Alarm, 1, static_cast<int>(4 * danger)}
                      : Cue{Sound::Heartbeat, 0.4 + 0.6 * threat};
}

} // namespace tumblegrid::blocks

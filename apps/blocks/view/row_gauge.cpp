#include "apps/blocks/view/row_gauge.hpp"

#include <string>

namespace tumblegrid::blocks {
namespace {

void drawGauge(Canvas& canvas, const Rect& place, const RowGauge& gauge, double pulse) {
    const Theme& theme = canvas.theme();
    using enum RowGauge::State;
    const double unit = place.height();
    const Rect track = Rect::at(place.min + Vec2{0, 0.36 * unit}, {0.46 * place.width(), 0.28 * unit});
    if (gauge.state == Far || gauge.state == Near) {
        canvas.fill(track, theme.background.mixed(theme.line, gauge.length > 0 ? 0.6 : 0.22));
        canvas.fill(Rect::at(track.min, {track.width() * gauge.length, track.height()}),
                    gauge.state == Near ? theme.accent : theme.line.mixed(theme.dim, 0.55));
        return;
    }
    // A flag that points at the row, so that shape tells it apart as well as colour.
    const Rect flag{place.min + Vec2{0.36, 0.1} * unit, place.max - Vec2{0, 0.1 * unit}};
    canvas.fill(std::array{Vec2{place.min.x, flag.centre().y}, flag.min, Vec2{flag.max.x, flag.min.y},
                           flag.max, Vec2{flag.min.x, flag.max.y}},
                gauge.state == Going ? theme.accent : theme.second.mixed(theme.text, 0.3 * pulse));
}

} // namespace

RowGauge RowGauge::of(const BoardView& view, int row) {
    constexpr double longestShort = 0.8;
    if (std::ranges::find(view.clearingRows, row) != view.clearingRows.end())
        return {State::Going, 0, 1};
    const double fraction = std::min(view.rowFill[row] / view.clearAt, 1.0);
    const int missing =
        std::max(1, static_cast<int>(std::ceil((1 - fraction) * view.clearAt * view.width - 1e-6)));
    const State near = missing <= std::min(3, view.width / 5) ? State::Near : State::Far;
    return {missing == 1 ? State::Brink : near, missing, longestShort * fraction};
}

void drawRowGauges(Canvas& canvas, const CellView& cells, const BoardView& view, double pulse) {
    constexpr double gap = 0.3;
    constexpr double smallestText = 9;
    const auto placeOf = [&](int row) {
        return cells.toCanvas(Rect::at({view.width + gap, 1.0 * row}, {RowGauge::width - gap, 1}));
    };
    for (int row = 0; row < std::ssize(view.rowFill); ++row)
        drawGauge(canvas, placeOf(row), RowGauge::of(view, row), pulse);

    const double size = std::min(0.56 * cells.cell, 18.0);
    for (int row = 0; row < std::ssize(view.rowFill) && size >= smallestText; ++row) {
        const RowGauge gauge = RowGauge::of(view, row);
        const Rect place = placeOf(row);
        const TextStyle digits = style::figure.sized(size).right();
        if (gauge.state == RowGauge::State::Near)
            canvas.text("+" + std::to_string(gauge.missing), {place.max.x, place.centre().y},
                        digits.in(canvas.theme().accent));
        if (gauge.state == RowGauge::State::Brink)
            canvas.text("+1", {place.max.x - 0.2 * cells.cell, place.centre().y},
                        digits.in(canvas.theme().background));
    }
}

} // namespace tumblegrid::blocks

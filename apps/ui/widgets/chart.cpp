#include "apps/ui/widgets/chart.hpp"

#include "apps/ui/widgets/formatting.hpp"
#include "libpuzzle/base/lines.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace tumblegrid::inline ui {
namespace {

void drawChart(Canvas& canvas, const Rect& rect, const Chart& chart) {
    const Theme& theme = canvas.theme();
    canvas.fill(rect, theme.well, 10);
    canvas.text(upperCase(chart.title), rect.min + Vec2{14, 18}, style::small.strong());

    bool whole = true;
    for (const std::vector<double>& values : chart.series)
        for (const double value : values)
            whole &= chart.label || value == std::round(value);
    const std::size_t longest = std::max<std::size_t>(chart.longest(), 2);
    const auto axis = ChartAxis::reaching(chart.highest(), rect.height() > 200 ? 5 : 3, whole ? 1 : 0.01);
    const auto labelOf = [&](double value) {
        return chart.label     ? chart.label(value)
               : axis.step < 1 ? fmt::format("{:.{}f}", value, axis.step < 0.1 ? 2 : 1)
                               : formatCount(std::llround(value));
    };
    const TextStyle small = style::small.right();
    const Rect plot{rect.min + Vec2{canvas.measure(labelOf(axis.top()), small).x + 22, 42},
                    rect.max - Vec2{20, 28}};
    const auto at = [&](std::size_t index, double value) {
        return Vec2{plot.min.x + plot.width() * static_cast<double>(index) / static_cast<double>(longest - 1),
                    plot.max.y - plot.height() * value / axis.top()};
    };

    for (int line = 0; line <= axis.steps; ++line) {
        const Vec2 left = at(0, line * axis.step);
        canvas.fill(Rect::at(left, {plot.width(), 1}), theme.line.faded(line == 0 ? 1 : 0.45));
        canvas.text(labelOf(line * axis.step), left - Vec2{8, 0}, small);
    }
    const double foot = plot.max.y + 15;
    canvas.text("1", {plot.min.x, foot}, style::small);
    canvas.text(chart.across, {plot.centre().x, foot}, style::small.centred());
    canvas.text(formatCount(static_cast<std::int64_t>(longest)), {plot.max.x, foot}, small);

    for (const std::vector<double>& values : chart.series) {
        const bool first = &values == &chart.series.front();
        const Rgba colour = first ? theme.accent : theme.second;
        const std::size_t stride = 1 + longest / static_cast<std::size_t>(std::max(plot.width() / 2, 1.0));
        Polygon points;
        for (std::size_t index = 0; index < values.size(); ++index)
            if (index % stride == 0 || index + 1 == values.size())
                points.push_back(at(index, values[index]));
        // The first of several lines is wider, so that it still shows where they run together.
        const double extra = first && chart.series.size() > 1 ? 2.5 : 0;
        canvas.path(points, colour, 2 + extra);
        if (longest <= 24 || points.size() == 1)
            for (const Vec2 point : points)
                canvas.disc(point, 3 + extra * 0.7, colour);
    }
    if (chart.marked)
        canvas.ring(at(*chart.marked, chart.series.front()[*chart.marked]), 7, theme.second, 2);
}

} // namespace

Widget lineChart(Chart chart) {
    return painted([kept = std::move(chart)](Ui& ui, const Rect& rect) { drawChart(ui.canvas, rect, kept); });
}

} // namespace tumblegrid::inline ui

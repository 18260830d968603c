#include "apps/ui/widgets/chart.hpp"

#include "apps/ui/widgets/page_parts.hpp"

#include <fmt/format.h>

namespace tumblegrid::inline ui {
namespace {

/// Returns the smallest step of the series 1, 2, 5, 10, 20 and so on that covers `span` in `steps` steps. The
/// series starts at 0.01 unless `whole`.
double roundStep(double span, int steps, bool whole) {
    for (std::int64_t decade = whole ? 100 : 1;; decade *= 10)
        for (const int factor : {1, 2, 5})
            if (const double step = static_cast<double>(decade) * factor / 100;
                step * steps >= span || step > 1e12)
                return step;
}

} // namespace

void Chart::draw(Canvas& canvas, const Theme& theme, const Rect& rect) const {
    canvas.fill(rect, theme.well, 10);
    drawCaption(canvas, theme, title, rect.min + Vec2{14, 18});

    double highest = 0;
    bool whole = true;
    std::size_t longest = 2;
    for (const Series& line : series) {
        longest = std::max(longest, line.values.size());
        for (const double value : line.values) {
            highest = std::max(highest, value);
            whole &= label || value == std::round(value);
        }
    }
    const double step = roundStep(highest, rect.height() > 200 ? 5 : 3, whole);
    const int steps = std::max(1, static_cast<int>(std::ceil(highest / step)));
    const auto labelOf = [&](double value) {
        return label      ? label(value)
               : step < 1 ? fmt::format("{:.{}f}", value, step < 0.1 ? 2 : 1)
                          : formatCount(std::llround(value));
    };
    const TextStyle small{.size = 14, .colour = theme.dim, .align = Align::Right};
    const Rect plot{rect.min + Vec2{canvas.measure(labelOf(steps * step), small).x + 22, 42},
                    rect.max - Vec2{20, 28}};
    const auto at = [&](std::size_t index, double value) {
        return Vec2{plot.min.x + plot.width() * static_cast<double>(index) / static_cast<double>(longest - 1),
                    plot.max.y - plot.height() * value / (steps * step)};
    };

    for (int line = 0; line <= steps; ++line) {
        const Vec2 left = at(0, line * step);
        canvas.fill(Rect::at(left, {plot.width(), 1}), theme.line.faded(line == 0 ? 1 : 0.45));
        canvas.text(labelOf(line * step), left - Vec2{8, 0}, small);
    }
    const double foot = plot.max.y + 15;
    canvas.text("1", {plot.min.x, foot}, {.size = 14, .colour = theme.dim});
    canvas.text(across, {plot.centre().x, foot}, {.size = 14, .colour = theme.dim, .align = Align::Centre});
    canvas.text(formatCount(static_cast<std::int64_t>(longest)), {plot.max.x, foot}, small);

    for (const Series& line : series) {
        const std::size_t stride = 1 + longest / static_cast<std::size_t>(std::max(plot.width() / 2, 1.0));
        Polygon points;
        for (std::size_t index = 0; index < line.values.size(); ++index)
            if (index % stride == 0 || index + 1 == line.values.size())
                points.push_back(at(index, line.values[index]));
        // The first of several lines is wider, so that it still shows where they run together.
        const double extra = series.size() > 1 && &line == &series.front() ? 2.5 : 0;
        canvas.path(points, line.colour, 2 + extra);
        if (longest <= 24 || points.size() == 1)
            for (const Vec2 point : points)
                canvas.disc(point, 3 + extra * 0.7, line.colour);
    }
    if (marked)
        canvas.ring(at(*marked, series.front().values[*marked]), 7, theme.second, 2);
}

} // namespace tumblegrid::inline ui

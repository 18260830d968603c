#include "apps/blocks/view/splits_panel.hpp"

#include "libgrid/practice/splits.hpp"

#include <fmt/format.h>

#include <cstdlib>

namespace tumblegrid::blocks {
namespace {

void drawGap(Canvas& canvas, const Theme& theme, int ticks, Vec2 at, double size) {
    canvas.text(fmt::format("{}{:.2f}", ticks > 0 ? "+" : "−", std::abs(ticks) * tickSeconds), at,
                {.size = size, .colour = ticks > 0 ? theme.bad : theme.good, .bold = true});
}

} // namespace

void drawSplits(Canvas& canvas, const Theme& theme, Vec2 corner, int tick, std::span<const int> rowTicks,
                std::span<const int> record) {
    Vec2 pen = corner;
    if (!record.empty()) {
        drawCaption(canvas, theme, "To your record", pen);
        if (const std::optional<int> gap = gapToRecord(rowTicks, tick, record))
            drawGap(canvas, theme, *gap, pen + Vec2{0, 28}, 30);
        else
            canvas.text("–", pen + Vec2{0, 28}, {.size = 30, .colour = theme.dim});
        pen.y += 64;
    }
    const std::vector<int> own = splitsOf(rowTicks);
    const std::vector<int> best = splitsOf(record);
    for (std::size_t split = 0; split < own.size(); ++split, pen.y += 24) {
        canvas.text(std::to_string(rowsPerSplit * (split + 1)), pen, {.size = 16, .colour = theme.dim});
        canvas.text(formatDuration(own[split] * tickSeconds, true), pen + Vec2{30, 0},
                    {.size = 16, .colour = theme.text, .bold = true});
        if (split < best.size())
            drawGap(canvas, theme, own[split] - best[split], pen + Vec2{106, 0}, 16);
    }
}

std::vector<Figure> splitFigures(std::span<const int> rowTicks) {
    std::vector<Figure> figures;
    for (int before = 0; const int tick : splitsOf(rowTicks)) {
        const auto rows = rowsPerSplit * figures.size();
        figures.push_back({fmt::format("Rows {}–{}", rows + 1, rows + rowsPerSplit),
                           fmt::format("{:.2f}", (tick - before) * tickSeconds)});
        before = tick;
    }
    return figures;
}

} // namespace tumblegrid::blocks

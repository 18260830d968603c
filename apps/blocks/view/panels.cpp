#include "apps/blocks/view/panels.hpp"

#include "apps/ui/render/tiles.hpp"

#include <fmt/format.h>

namespace tumblegrid::blocks {
namespace {

constexpr double inset = 16;
constexpr double captionHeight = 32;

Rect takePanel(Canvas& canvas, const Theme& theme, Rect& column, double height,
               std::string_view caption = {}) {
    constexpr double gap = 12;
    const Rect panel = Rect::at(column.min, {column.width(), height});
    column.min.y += height + gap;
    drawPanel(canvas, theme, panel);
    drawCaption(canvas, theme, caption, panel.min + Vec2{inset, 22});
    return panel;
}

Rect drawPreviews(Canvas& canvas, const Theme& theme, Rect& column, std::string_view caption,
                  const GameSetup& game, std::string_view letters, int slots, double opacity) {
    int tallest = 2;
    for (const Shape& shape : game.shapes) {
        const auto [low, high] = std::ranges::minmax(shape.cells(), {}, &Cell::y);
        tallest = std::max(tallest, high.y - low.y + 1);
    }
    const double slot = std::min(slots > 1 ? 58.0 : 76.0, column.width() * 0.56);
    const double cell =
        std::floor(std::min((column.width() - 20) / 4, (slot - 12) / tallest) * canvas.scale()) /
        canvas.scale();
    const Rect panel = takePanel(canvas, theme, column, captionHeight + slot * slots + 8, caption);
    Vec2 centre{panel.centre().x, panel.min.y + captionHeight + slot / 2};
    for (const char letter : letters.substr(0, slots)) {
        if (const Shape* shape = findShape(game.shapes, letter)) {
            Rect box{shape->cells().front().centre(), shape->cells().front().centre()};
            for (const Cell each : shape->cells())
                box = box.including(each.centre());
            TilePainter tiles(canvas, theme,
                              {canvas.snapped(centre + Vec2{-box.centre().x, box.centre().y} * cell), cell});
            tiles.draw({.colour = shape->colour(), .form = formOf(*shape)}, poseOf(*shape, {}),
                       TilePainter::Look::Solid, white.faded(opacity));
        }
        centre.y += slot;
    }
    return panel;
}

struct GoalStanding {
    Figure headline;
    std::string remark;
    double share = 0;
};

GoalStanding standingOf(const GameSetup& game, const Snapshot& now) {
    const Tally& tally = now.tally;
    const GoalRules& goal = rulesOf(game.goal);
    const Figure score{"Score", formatCount(tally.score)};
    const Figure time{"Time", formatDuration(tally.seconds(), true)};
    if (const auto& tower = now.board.tower)
        return {time, fmt::format("Height {:.1f} of {:.0f}", std::max(tower->top, 0.0), tower->finishLine),
                tower->top / tower->finishLine};
    if (goal.ticks > 0)
        return {score, formatDuration(1.0 * (goal.ticks - tally.ticks) / ticksPerSecond + 0.99) + " left",
                1.0 * tally.ticks / goal.ticks};
    if (now.rowsToGoal)
        return {goal.record == GoalRules::Record::Time ? time : score,
                fmt::format("{} row{} to go", *now.rowsToGoal, now.rowsToGoal == 1 ? "" : "s"),
                1.0 * tally.lines / std::max(tally.lines + *now.rowsToGoal, 1)};
    if (goal.practice)
        return {score, "No speed-up", -1};
    return {score, fmt::format("{} to next level", rowsPerLevel - tally.lines % rowsPerLevel),
            1.0 * (tally.lines % rowsPerLevel) / rowsPerLevel};
}

} // namespace

void drawNextPanel(Canvas& canvas, const Theme& theme, Rect& column, const GameSetup& game,
                   const Snapshot& now) {
    drawPreviews(canvas, theme, column, "Next", game, now.next, game.rules.previews, 1);
}

Rect drawHoldPanel(Canvas& canvas, const Theme& theme, Rect& column, const GameSetup& game,
                   const Snapshot& now) {
    return game.rules.hold
               ? drawPreviews(canvas, theme, column, "Hold", game, {&now.held, 1}, 1, now.canHold ? 1 : 0.35)
               : Rect{};
}

void drawGoalPanel(Canvas& canvas, const Theme& theme, Rect& column, const GameSetup& game,
                   const Snapshot& now) {
    const GoalStanding standing = standingOf(game, now);
    const bool hasBar = standing.share >= 0 || now.board.traits.staged;
    const Rect panel = takePanel(canvas, theme, column, hasBar ? 124 : 108, standing.headline.label);
    const double size = standing.headline.value.size() > 8 ? 24 : 34;
    canvas.text(standing.headline.value, panel.min + Vec2{inset, 54},
                {.size = size, .colour = theme.text, .bold = true});
    canvas.text(standing.remark, panel.min + Vec2{inset, 87}, {.size = 16, .colour = theme.dim});
    if (hasBar)
        drawProgress(canvas, theme, Rect::at(panel.min + Vec2{inset, 103}, {panel.width() - 2 * inset, 6}),
                     standing.share, theme.accent);
}

void drawFiguresPanel(Canvas& canvas, const Theme& theme, Rect& column, const std::vector<Figure>& figures) {
    const auto count = static_cast<double>(figures.size());
    const double pitch = std::clamp((column.height() - 16) / count, 22.0, 36.0);
    const Rect panel = takePanel(canvas, theme, column, pitch * count + 16);
    double y = panel.min.y + 8 + pitch / 2;
    for (const Figure& figure : figures) {
        canvas.text(figure.label, {panel.min.x + inset, y}, {.size = 16, .colour = theme.dim});
        canvas.text(figure.value, {panel.max.x - inset, y},
                    {.size = 19, .colour = theme.text, .bold = true, .align = Align::Right});
        y += pitch;
    }
}

void drawHeightPanel(Canvas& canvas, const Theme& theme, Rect& column,
                     const std::vector<PieceRecord>& history, int rows) {
    constexpr double leastHeight = 72;
    constexpr double pitch = 6;
    if (column.height() < leastHeight)
        return;
    const Rect panel = takePanel(canvas, theme, column, column.height(), "Stack height");
    const Rect plot{panel.min + Vec2{inset, captionHeight + 8}, panel.max - Vec2{inset, inset}};
    canvas.fill({{plot.min.x, plot.max.y}, plot.max + Vec2{0, 1}}, theme.line);
    double x = plot.min.x;
    for (const PieceRecord& piece :
         std::span(history).last(std::min(history.size(), static_cast<std::size_t>(plot.width() / pitch)))) {
        const double share = std::min(1.0 * piece.stackHeight / rows, 1.0);
        canvas.fill({{x, plot.max.y - plot.height() * share}, {x + pitch - 2, plot.max.y}},
                    theme.accent.mixed(theme.bad, share * share));
        x += pitch;
    }
}

void drawKeysPanel(Canvas& canvas, const Theme& theme, Rect& column, const std::vector<KeyHint>& keys) {
    constexpr double leastPitch = 26;
    const auto count =
        std::min(keys.size(), static_cast<std::size_t>(std::max(0.0, (column.height() - 16) / leastPitch)));
    if (count == 0)
        return;
    const double pitch = std::min((column.height() - 16) / static_cast<double>(count), 40.0);
    column.min.y = column.max.y - pitch * static_cast<double>(count) - 16;
    const Rect panel = takePanel(canvas, theme, column, pitch * static_cast<double>(count) + 16);
    double y = panel.min.y + 8 + pitch / 2;
    for (const KeyHint& hint : std::span(keys).first(count)) {
        double x = panel.min.x + inset;
        for (const std::string& key : hint.keys)
            x += drawKeyCap(canvas, theme, key, {x, y}) + 4;
        canvas.text(hint.meaning, {panel.max.x - inset, y},
                    {.size = 15,
                     .colour = theme.dim,
                     .align = Align::Right,
                     .width = std::max(panel.max.x - inset - x, 1.0)});
        y += pitch;
    }
}

void drawFigureStrip(Canvas& canvas, const Theme& theme, const Rect& rect,
                     const std::vector<Figure>& figures) {
    drawPanel(canvas, theme, rect);
    const double pitch = (rect.width() - inset) / static_cast<double>(figures.size());
    Vec2 pen{rect.min.x + (inset + pitch) / 2, rect.centre().y};
    for (const Figure& figure : figures) {
        const double size = std::clamp(pitch * 1.75 / static_cast<double>(figure.value.size()), 14.0, 20.0);
        canvas.text(figure.value, pen - Vec2{0, 10},
                    {.size = std::floor(size), .colour = theme.text, .bold = true, .align = Align::Centre});
        canvas.text(figure.label, pen + Vec2{0, 13},
                    {.size = 14, .colour = theme.dim, .align = Align::Centre});
        pen.x += pitch;
    }
}

} // namespace tumblegrid::blocks

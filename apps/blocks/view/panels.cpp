#include "apps/blocks/view/panels.hpp"

#include "apps/ui/render/tiles.hpp"

#include <fmt/format.h>

#include "apps/blocks/view/medals.hpp"
#include "libpuzzle/base/lines.hpp"
#include <algorithm>
#include <cmath>

namespace tumblegrid::blocks {
namespace {

constexpr double chiefPitch = 54;
constexpr double smallPitch = 19;
constexpr double barsHeight = 26;

void drawHeights(Canvas& canvas, const Theme& theme, const Rect& column,
                 const std::vector<PieceRecord>& history, int rows) {
    constexpr double pitch = 4;
    const Vec2 foot = column.max;
    const auto most = static_cast<std::size_t>((column.width() - 8) / pitch);
    canvas.fill({{column.min.x + 8, foot.y - 1}, foot}, theme.line);
    const auto latest = std::span(history).last(std::min(history.size(), most));
    double x = foot.x - pitch * static_cast<double>(latest.size());
    for (const PieceRecord& piece : latest) {
        const double fraction = std::min(1.0 * piece.stackHeight / rows, 1.0);
        canvas.fill({{x + 1, foot.y - barsHeight * fraction}, {x + pitch, foot.y}},
                    theme.line.mixed(theme.bad, fraction * fraction));
        x += pitch;
    }
}

Rect drawPreviews(Canvas& canvas, const Theme& theme, Rect& column, std::string_view caption,
                  const GameSetup& game, std::string_view letters, int slots, double opacity) {
    constexpr double captionHeight = 28;
    int tallest = 2;
    for (const Shape& shape : game.shapes) {
        const auto [low, high] = std::ranges::minmax(shape.cells(), {}, &Cell::y);
        tallest = std::max(tallest, high.y - low.y + 1);
    }
    const double width = std::min(column.width(), 120.0); // A wider column must not make the queue longer.
    const double slot = width * (slots > 1 ? 0.52 : 0.62);
    const double cell =
        std::floor(std::min(width / 5.2, (slot - 10) / tallest) * canvas.scale()) / canvas.scale();
    const Rect panel = Rect::at(column.min, {column.width(), captionHeight + slot * slots + 6});
    column.min.y = panel.max.y + 12;
    canvas.fill(panel, theme.well, 8);
    drawCaption(canvas, theme, caption, {panel.centre().x, panel.min.y + 17}, Align::Centre);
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

struct GoalProgress {
    Figure headline;
    std::string remark;
    double fraction = 0;
};

GoalProgress goalProgressOf(const TowerView& tower, const Figure& time) {
    const int height = TowerView::wholeCells(tower.top);
    const double quota = std::max(tower.quota, 1);
    if (tower.kind == TowerKind::Survive)
        return {{"To place", formatCount(std::max(0, tower.quota - tower.landed))},
                fmt::format("Last for {} pieces", tower.quota),
                tower.landed / quota};
    if (tower.kind == TowerKind::Fit)
        return {{"Fitted", formatCount(tower.fitted)},
                fmt::format("{} or more win", tower.quota),
                std::min(1.0, tower.fitted / quota)};
    if (tower.kind == TowerKind::Climb)
        return {{"Height", formatCount(height)}, fmt::format("Reached {}", tower.reached), -1};
    return {time, fmt::format("Height {} of {}", height, TowerView::wholeCells(tower.finishLine)),
            tower.top / tower.finishLine};
}

GoalProgress goalProgressOf(const GameSetup& game, const Snapshot& now) {
    const Tally& tally = now.tally;
    const GoalRules& goal = rulesOf(game.goal);
    const Figure score{"Score", formatCount(tally.score)};
    const Figure time{"Time", formatDuration(tally.seconds(), true)};
    if (const auto& tower = now.board.tower)
        return goalProgressOf(*tower, time);
    if (goal.ticks > 0)
        return {score, formatDuration(1.0 * (goal.ticks - tally.ticks) / ticksPerSecond + 0.99) + " left",
                1.0 * tally.ticks / goal.ticks};
    if (now.rowsToGoal)
        return {goal.record == GoalRules::Record::Time ? time : score,
                counted(*now.rowsToGoal, "row") + " to go",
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
                   const Snapshot& now, const std::string& record, const TowerStage* towerStage) {
    const GoalProgress progress = goalProgressOf(game, now);
    const double height = 122.0 + (record.empty() ? 0 : 23) + (towerStage == nullptr ? 0 : 27);
    const bool outdoors = now.board.traits.staged;
    if (outdoors)
        canvas.fill(Rect::at(column.min, {column.width(), height}), theme.well, 8);
    const double inset = outdoors ? 10 : 2;
    const Vec2 pen = column.min + Vec2{inset, 0};
    column.min.y += outdoors ? height + 20 : 148;
    drawCaption(canvas, theme, progress.headline.label, pen + Vec2{0, 18});
    canvas.text(progress.headline.value, pen + Vec2{0, 50},
                {.size = std::clamp(
                     std::floor(270.0 / static_cast<double>(progress.headline.value.size() + 1)), 20.0, 40.0),
                 .colour = theme.text,
                 .bold = true});
    if (progress.fraction >= 0 || now.board.traits.staged)
        drawProgress(canvas, theme, Rect::at(pen + Vec2{0, 80}, {column.width() - 2 * inset, 6}),
                     progress.fraction, theme.accent);
    canvas.text(progress.remark, pen + Vec2{0, 104}, {.size = 16, .colour = theme.dim});
    if (!record.empty())
        canvas.text("Record " + record, pen + Vec2{0, 127}, {.size = 16, .colour = theme.second});
    if (towerStage != nullptr) {
        const Medal aim = towerStage->aimIn(now);
        drawMedal(canvas, theme, pen + Vec2{8, height - 19}, 8, aim);
        canvas.text(towerStage->demandOf(aim), pen + Vec2{23, height - 17},
                    {.size = 15, .colour = theme.text});
    }
}

double heightOfFigures(std::size_t chief, std::size_t small, const BoardView& board) {
    return chiefPitch * static_cast<double>(chief) + smallPitch * static_cast<double>(small) +
           (board.tower ? 0 : barsHeight) + 8;
}

void drawFigures(Canvas& canvas, const Theme& theme, const Rect& column, const std::vector<Figure>& chief,
                 const std::vector<std::string>& small, const std::vector<PieceRecord>& history,
                 const BoardView& board) {
    Vec2 pen = column.max - Vec2{0, heightOfFigures(chief.size(), small.size(), board) - 8};
    for (const Figure& figure : chief) {
        drawCaption(canvas, theme, figure.label, pen, Align::Right);
        TextStyle style{.size = 26, .colour = theme.dim.faded(0.3), .bold = true, .align = Align::Right};
        const double spent = figure.spent.empty() ? 0 : canvas.text(figure.spent, pen + Vec2{0, 23}, style).x;
        style.colour = theme.text;
        canvas.text(figure.value, pen + Vec2{-spent, 23}, style);
        pen.y += chiefPitch;
    }
    for (const std::string& line : small) {
        canvas.text(line, pen + Vec2{0, 4}, {.size = 14, .colour = theme.dim, .align = Align::Right});
        pen.y += smallPitch;
    }
    if (!board.tower)
        drawHeights(canvas, theme, column, history, board.height);
}

Theme fadedInk(Theme theme, double opacity) {
    theme.text = theme.text.faded(opacity);
    theme.dim = theme.dim.faded(opacity);
    return theme;
}

void drawKeyCard(Canvas& canvas, const Theme& theme, const Rect& rect, const std::vector<KeyHint>& keys) {
    constexpr double pitch = keyCardPitch;
    constexpr double capsWidth = 60;
    const auto count = std::min(keys.size(), static_cast<std::size_t>(std::max(0.0, rect.height() / pitch)));
    double y = rect.max.y - pitch * (static_cast<double>(count) - 0.5);
    for (const KeyHint& hint : std::span(keys).first(count)) {
        double x = rect.min.x;
        for (const std::string& key : hint.keys)
            x += drawKeyCap(canvas, theme, key, {x, y}) + 4;
        x = std::max(x + 4, rect.min.x + capsWidth + 4);
        canvas.text(hint.meaning, {x, y},
                    {.size = 14, .colour = theme.dim, .width = std::max(rect.max.x - x, 1.0)});
        y += pitch;
    }
}

void drawKeyRows(Canvas& canvas, const Theme& theme, Vec2 corner, double width,
                 const std::vector<KeyHint>& keys) {
    const auto fold = keys.begin() + std::ssize(keys) / 2;
    const Rect row = Rect::at(corner, {width, keyRowsHeight / 2});
    drawKeyHints(canvas, theme, row, {keys.begin(), fold});
    drawKeyHints(canvas, theme, row.moved({0, row.height()}), {fold, keys.end()});
}

void drawTip(Canvas& canvas, const Theme& theme, Vec2 centre, std::string_view tip, double opacity) {
    const TextStyle style{
        .size = 19, .colour = theme.text.faded(opacity), .align = Align::Centre, .width = 250, .lines = 5};
    const Rect plate = Rect::around(centre, canvas.measure(tip, style) + Vec2{36, 26});
    canvas.fill(plate, theme.panel.faded(opacity), 12);
    canvas.outline(plate, theme.accent.faded(opacity), 2, 12);
    canvas.text(tip, {centre.x, plate.min.y + 24}, style);
}

void drawFigureStrip(Canvas& canvas, const Theme& theme, const Rect& rect, std::span<const Figure> figures) {
    const double pitch = rect.width() / static_cast<double>(figures.size());
    Vec2 pen{rect.min.x + pitch / 2, rect.centre().y};
    for (const Figure& figure : figures) {
        const double size = std::clamp(pitch * 1.75 / static_cast<double>(figure.value.size()), 14.0, 22.0);
        canvas.text(figure.value, pen - Vec2{0, 10},
                    {.size = std::floor(size), .colour = theme.text, .bold = true, .align = Align::Centre});
        canvas.text(figure.label, pen + Vec2{0, 13},
                    {.size = 14, .colour = theme.dim, .align = Align::Centre});
        pen.x += pitch;
    }
}

} // namespace tumblegrid::blocks

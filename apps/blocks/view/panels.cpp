#include "apps/blocks/view/panels.hpp"

#include "apps/blocks/view/medals.hpp"
#include "apps/blocks/view/power_icons.hpp"
#include "apps/ui/render/tiles.hpp"
#include "apps/ui/widgets/formatting.hpp"
#include "apps/ui/widgets/page.hpp"
#include "libgrid/practice/splits.hpp"
#include "libpuzzle/base/lines.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

namespace tumblegrid::blocks {
namespace {

/// A column that is wider than this does not make the queue longer.
constexpr double widestPreview = 120;

/// A line of text that sticks out of its column if it must, since a number may not be cut short.
Widget readout(std::string words, const TextStyle& style) {
    const auto draw = [words = std::move(words), style](Ui& ui, const Rect& rect) {
        const double x = rect.min.x + rect.width() * static_cast<int>(style.align) / 2;
        ui.canvas.text(words, {x, rect.centre().y}, style);
    };
    return painted(draw, {0, style.lineHeight()});
}

void drawInset(Ui& ui, const Rect& rect) {
    ui.canvas.fill(rect, ui.theme.well, 8);
}

void drawShape(Canvas& canvas, const Shape& shape, Vec2 centre, double cell, double opacity) {
    Rect box{shape.cells().front().centre(), shape.cells().front().centre()};
    for (const Cell each : shape.cells())
        box = box.including(each.centre());
    TilePainter(canvas, {canvas.snapped(centre + Vec2{-box.centre().x, box.centre().y} * cell), cell})
        .draw({.colour = shape.colour(), .form = formOf(shape)}, poseOf(shape, {}), TilePainter::Look::Solid,
              white.faded(opacity));
}

/// A panel with room for `slots` pieces, one under another.
Widget piecePanel(std::string_view title, const ShapeSet& shapes, std::string_view letters, int slots,
                  double opacity) {
    const auto slotIn = [slots](double width) {
        return std::min(width, widestPreview) * (slots > 1 ? 0.52 : 0.62);
    };
    const auto draw = [=, &shapes](Ui& ui, const Rect& rect) {
        int tallest = 2;
        for (const Shape& shape : shapes) {
            const auto [low, high] = std::ranges::minmax(shape.cells(), {}, &Cell::y);
            tallest = std::max(tallest, high.y - low.y + 1);
        }
        const double slot = slotIn(rect.width());
        const double largest = std::min(std::min(rect.width(), widestPreview) / 5.2, (slot - 10) / tallest);
        const double cell = std::floor(largest * ui.canvas.scale()) / ui.canvas.scale();
        Vec2 centre{rect.centre().x, rect.min.y + slot / 2};
        for (const char letter : letters.substr(0, slots)) {
            if (const Shape* shape = findShape(shapes, letter))
                drawShape(ui.canvas, *shape, centre, cell, opacity);
            centre.y += slot;
        }
    };
    const Widget pieces([=](Ui&, double width) { return Vec2{width, slotIn(width) * slots}; }, draw);
    return column({caption(title, Align::Centre), pieces}, 3).padded({0, 8}, {0, 6}).over(drawInset);
}

Widget chiefFigure(const Figure& figure) {
    const TextStyle large = style::figure.right();
    const auto drawValue = [figure, large](Ui& ui, const Rect& rect) {
        const Vec2 end{rect.max.x, rect.centre().y};
        const double spent = ui.canvas.text(figure.spent, end, large.in(&Theme::dim).faded(0.3)).x;
        ui.canvas.text(figure.value, end - Vec2{spent, 0}, large);
    };
    return column({readout(upperCase(figure.label), style::small.strong().right()),
                   painted(drawValue, {0, large.lineHeight()})},
                  0);
}

/// How far a sprint is behind or ahead of the record.
Widget gapText(int ticks, const TextStyle& style) {
    return text(fmt::format("{}{:.2f}", ticks > 0 ? "+" : "−", std::abs(ticks) * tickSeconds),
                style.strong().in(ticks > 0 ? &Theme::bad : &Theme::good));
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
        return {{tr("To place"), formatCount(std::max(0, tower.quota - tower.landed))},
                tr("Last for {} pieces", tower.quota),
                tower.landed / quota};
    if (tower.kind == TowerKind::Fit)
        return {{tr("Fitted"), formatCount(tower.fitted)},
                tr("{} or more win", tower.quota),
                std::min(1.0, tower.fitted / quota)};
    if (tower.kind == TowerKind::Climb)
        return {{tr("Height"), formatCount(height)}, tr("Reached {}", tower.reached), -1};
    return {time, tr("Height {} of {}", height, TowerView::wholeCells(tower.finishLine)),
            tower.top / tower.finishLine};
}

GoalProgress goalProgressOf(const GameSetup& game, const Snapshot& now) {
    const Tally& tally = now.tally;
    const GoalRules& goal = rulesOf(game.goal);
    const Figure score = measure::score.figure({now});
    if (const auto& tower = now.board.tower)
        return goalProgressOf(*tower, measure::exactTime.figure({now}));
    if (goal.ticks > 0)
        return {{tr("Time left"), formatDuration(1.0 * (goal.ticks - tally.ticks) / ticksPerSecond + 0.99)},
                "",
                1.0 * tally.ticks / goal.ticks};
    if (goal.rises)
        return {measure::time.figure({now}), trn("{} row has risen", "{} rows have risen", tally.received),
                -1};
    if (const std::optional<int> rows = now.rowsToGoal) {
        const double done = 1.0 * tally.lines / std::max(tally.lines + *rows, 1);
        if (goal.record == GoalRules::Record::Time)
            return {{tr("Rows to go"), formatCount(*rows)}, "", done};
        return {score, trn("{} row to go", "{} rows to go", *rows), done};
    }
    if (goal.practice)
        return {score, tr("No speed-up"), -1};
    return {score, tr("{} to next level", rowsPerLevel - tally.lines % rowsPerLevel),
            1.0 * (tally.lines % rowsPerLevel) / rowsPerLevel};
}

} // namespace

Widget nextPanel(const GameSetup& game, const Snapshot& now) {
    return piecePanel(tr("Next"), game.shapes, now.next, game.rules.previews, 1);
}

Widget holdPanel(const GameSetup& game, const Snapshot& now) {
    return when(game.rules.hold,
                piecePanel(tr("Hold"), game.shapes, {&now.held, 1}, 1, now.canHold ? 1 : 0.35));
}

Widget powerPanel(const Snapshot& now, const std::vector<std::string>& keys, bool thrown) {
    if (!now.powers)
        return {};
    std::optional<Power> power = now.powers->held;
    if (power && thrown)
        power = rulesOf(*power).thrown;
    const int step = PowerSlot::stepOn(now.board.traits);
    const int charge = now.powers->progress % step;
    const auto drawSign = [=](Ui& ui, const Rect& rect) {
        constexpr double radius = 19;
        if (power)
            return drawPowerIcon(ui.canvas, rect.centre(), radius, *power);
        for (int pip = 0; pip < step; ++pip)
            ui.canvas.disc(rect.centre() + Rotation::of(4 * quarterTurn * pip / step)({0, 5 - radius}), 4,
                           pip < charge ? ui.theme.accent : ui.theme.line);
    };
    const Widget sign = painted(drawSign, {0, 40});
    const std::string_view name =
        power && now.board.tower ? std::string_view(rulesOf(*power).choice.label) : "";
    const auto drawBack = [power](Ui& ui, const Rect& rect) {
        drawInset(ui, rect);
        if (power)
            ui.canvas.outline(rect, inkOfPower(*power), 2, 8);
    };
    return column({caption(tr(thrown            ? "Throw"
                              : now.board.tower ? "Power"
                                                : "Shake"),
                           Align::Centre),
                   keys.empty() ? sign
                                : row({sign.grow(), keyCaps(keys, power ? 1 : 0.35).centredY()}, 0)
                                      .padded({2, 0}, {6, 0}),
                   when(now.board.tower.has_value(),
                        readout(tr(name), style::small.centred().in(&Theme::text)))},
                  3)
        .padded({0, 8}, {0, 6})
        .over(drawBack);
}

Widget goalPanel(const GameSetup& game, const Snapshot& now, const std::string& record,
                 const TowerStage* towerStage) {
    const auto [headline, remark, fraction] = goalProgressOf(game, now);
    const bool outdoors = now.board.traits.staged;
    const double size = std::clamp(std::floor(270.0 / static_cast<double>(headline.value.size() + 1)), 20.0,
                                   outdoors ? 48.0 : 64.0);
    const Widget bar = fraction >= 0 || outdoors ? progressBar(fraction, &Theme::accent, 6) : space(6);
    Widgets lines{caption(headline.label),
                  readout(headline.value, style::title.sized(size)).grow(1, outdoors ? 48 : 64),
                  bar.padded({0, 7}, {0, 4}), when(!remark.empty(), readout(remark, style::detail)),
                  when(!record.empty(), readout(tr("Record {}", record), style::detail.in(&Theme::second)))};
    if (towerStage != nullptr) {
        const Medal aim = towerStage->aimIn(now);
        const auto drawAim = [aim](Ui& ui, const Rect& rect) {
            drawMedal(ui.canvas, rect.centre() - Vec2{0, 2}, 8, aim);
        };
        lines.push_back(row(
            {painted(drawAim, {16, 24}), readout(towerStage->demandOf(aim), style::note.in(&Theme::text))}));
        if (const std::string feat = towerStage->featOf(aim); !feat.empty())
            lines.push_back(readout(feat, style::note.in(&Theme::text)).padded({24, -4}, {}));
    }
    const Widget content = column(std::move(lines), 4);
    // Beside a well there is always room for a record, so that setting one moves nothing.
    return outdoors ? content.padded(10, 9).over(drawInset).padded({}, {0, 8})
                    : content.padded({2, 9}, {2, 0}).minHeight(160);
}

Widget figureColumn(const std::vector<Figure>& chief, const std::vector<std::string>& small) {
    Widgets lines;
    for (const Figure& figure : chief)
        lines.push_back(chiefFigure(figure).padded({}, {0, 7}));
    for (const std::string& line : small)
        lines.push_back(readout(line, style::small.right()));
    return column(std::move(lines), 2).padded({8, 0}, {});
}

Widget figureStrip(std::span<const Figure> figures) {
    Widgets cells;
    for (const Figure& figure : figures) {
        const Widget shrinking = deferred([value = figure.value](const Rect& rect) {
            const double size = std::floor(rect.width() * 1.75 / static_cast<double>(value.size()));
            return readout(value, style::subheading.centred().sized(
                                      std::clamp(size, style::small.size, style::subheading.size)));
        });
        cells.push_back(column({shrinking.minHeight(style::subheading.lineHeight()),
                                readout(figure.label, style::small.centred())},
                               2));
    }
    return evenRow(std::move(cells), 0).centredY();
}

Widget splitsPanel(int tick, std::span<const int> rowTicks, std::span<const int> record, int step) {
    Widgets lines;
    if (!record.empty()) {
        const std::optional<int> gap = gapToRecord(rowTicks, tick, record);
        const Widget live = gap ? gapText(*gap, style::figure) : text("–", style::figure.in(&Theme::dim));
        lines.push_back(column({caption(tr("To your record")), live}, 3).padded({}, {0, 4}));
    }
    const std::vector<int> own = splitsOf(rowTicks, step);
    const std::vector<int> best = splitsOf(record, step);
    for (std::size_t split = 0; split < own.size(); ++split) {
        const std::string time = formatDuration(own[split] * tickSeconds, true);
        lines.push_back(
            row({text(std::to_string(step * (split + 1)), style::detail).minWidth(step > 10 ? 36 : 22),
                 text(time, style::detail.strong().in(&Theme::text)).minWidth(68),
                 split < best.size() ? gapText(own[split] - best[split], style::detail) : Widget()}));
    }
    return column(std::move(lines), 5);
}

std::vector<Figure> splitFigures(std::span<const int> rowTicks, int step) {
    std::vector<Figure> figures;
    for (int before = 0; const int tick : splitsOf(rowTicks, step)) {
        const auto rows = step * figures.size();
        figures.push_back(
            {tr("Rows {}–{}", rows + 1, rows + step), fmt::format("{:.2f}", (tick - before) * tickSeconds)});
        before = tick;
    }
    return figures;
}

Widget keyCard(const std::vector<KeyHint>& keys, double opacity) {
    Widgets lines;
    for (const KeyHint& hint : keys)
        lines.push_back(row({keyCaps(hint.keys, opacity).minWidth(56),
                             text(tr(hint.meaning), style::small.faded(opacity))})
                            .minHeight(keyCardPitch));
    return {std::bind_front(&Widget::measure, column(lines, 0)), [lines](Ui& ui, const Rect& rect) {
                const auto fitting = static_cast<std::ptrdiff_t>((rect.height() + 0.5) / keyCardPitch);
                const auto end = lines.begin() + std::clamp<std::ptrdiff_t>(fitting, 0, std::ssize(lines));
                ui.show(column(Widgets(lines.begin(), end), 0).bottom(), rect);
            }};
}

Widget keyRows(const std::vector<KeyHint>& keys, double opacity) {
    constexpr double height = 29;
    const auto fold = keys.begin() + std::ssize(keys) / 2;
    return when(!keys.empty(), column({keyHints({keys.begin(), fold}, opacity).grow(1, height),
                                       keyHints({fold, keys.end()}, opacity).grow(1, height)},
                                      0));
}

void drawTip(Ui& ui, Vec2 centre, std::string tip, double opacity) {
    const auto drawBack = [opacity](Ui& frame, const Rect& rect) {
        frame.canvas.fill(rect, frame.theme.panel.faded(opacity), 12);
        frame.canvas.outline(rect, frame.theme.accent.faded(opacity), 2, 12);
    };
    const Widget words = text(std::move(tip), style::control.centred().wrapped(5).faded(opacity));
    ui.show(words.padded(18, 13).over(drawBack).centred(), Rect::around(centre, {286, 286}));
}

} // namespace tumblegrid::blocks

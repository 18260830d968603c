// The bar at the foot of ReplayScreen.

#include "apps/blocks/history/replay_screen.hpp"
#include "apps/blocks/view/pressed_keys.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace tumblegrid::blocks {

void ReplayScreen::drawKeysAndTools(Ui& ui, const Rect& rect) {
    Canvas& canvas = ui.canvas;
    const Replay& replay = m_player.replay();
    Widgets keys;
    for (int side = 0; side < replay.setup.steeredSides(); ++side)
        keys.push_back(
            pressedKeysRow(keysPressedAt(replay.inputs, side, m_player.tick()), sideColour(theme(), side)));
    ui.show(row(keys, 17), rect);

    double x = rect.max.x;
    const auto add = [&](std::string_view label, double width, Callback press) {
        x -= width;
        controls().button(canvas, Rect::at({x, rect.min.y}, {width, rect.height()}), label, std::move(press),
                          {.focusable = false, .textSize = 16});
        x -= 6;
    };
    if (!rulesOf(replay.setup.game.goal).staged)
        add("Play from here", 138, [this] { playFromHere(); });
    if (ReplayReview::suits(replay.setup)) {
        add("Copy fumen", 118, [this] { copyGame(); });
        add(m_review && m_review->count() > 0 ? "Next mark" : "Review", 104, [this] { review(1); });
    }
}

void ReplayScreen::drawControls(Canvas& canvas, const Rect& rect) {
    double x = rect.min.x;
    const auto add = [&](std::string_view label, double width, Callback press) {
        controls().button(canvas, Rect::at({x, rect.min.y}, {width, rect.height()}), label, std::move(press),
                          {.focusable = false, .textSize = 16});
        x += width + 6;
    };
    add("Back", 64, [this] { shell().pop(); });
    add(running() ? "Pause" : m_player.atEnd() ? "Again" : "Play", 72, [this] { togglePause(); });
    add("Step", 60, [this] { stepBy(1); });
    add(fmt::format("{}×", speeds[m_speed]), 64,
        [this] { m_speed = (m_speed + 1) % static_cast<int>(speeds.size()); });

    const auto clock = [](int ticks) { return formatDuration(1.0 * ticks / ticksPerSecond); };
    std::string source = "Verified so far";
    if (m_player.source() == ReplayPlayer::Source::Diverged)
        source = fmt::format("Differs from tick {}", *m_player.firstDifference());
    else if (m_player.source() == ReplayPlayer::Source::Recorded)
        source = "Recorded, not verified";
    else if (m_player.behind())
        source = "Verifying…";
    else if (m_player.atEnd())
        source = "Verified";
    canvas.text(clock(m_player.tick()) + " / " + clock(m_player.replay().ticks()),
                {rect.max.x, rect.min.y + 7},
                {.size = 17, .colour = theme().text, .bold = true, .align = Align::Right});
    canvas.text(source, {rect.max.x, rect.max.y - 7},
                {.size = 14,
                 .colour = m_player.firstDifference() ? theme().second : theme().dim,
                 .align = Align::Right});
    drawSeekBar(canvas, {{x + 16, rect.min.y}, {rect.max.x - 170, rect.max.y}});
}

void ReplayScreen::drawSeekBar(Canvas& canvas, const Rect& rect) {
    const double ticks = std::max(m_player.replay().ticks(), 1);
    const auto pointAt = [=, this](Vec2 at) {
        m_seekTo = static_cast<int>(std::clamp((at.x - rect.min.x) / rect.width(), 0.0, 1.0) * ticks);
    };
    const bool highlighted =
        controls().add({.rect = rect.grown(8), .pointAt = pointAt, .drags = true, .focusable = false});
    const double fraction = m_player.tick() / ticks;
    drawProgress(canvas, theme(), Rect::around(rect.centre(), {rect.width(), 6}), fraction, theme().accent);
    if (m_review)
        m_review->drawMarks(canvas, theme(), rect);
    canvas.disc({rect.min.x + rect.width() * fraction, rect.centre().y}, highlighted ? 10 : 8, theme().text);
}

} // namespace tumblegrid::blocks

#include "apps/blocks/screens/replay_screen.hpp"

#include "apps/blocks/boards.hpp"
#include "apps/ui/widgets/page_parts.hpp"
#include "libgrid/study/summary.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <utility>

namespace tumblegrid::blocks {

ReplayScreen::ReplayScreen(Shell& shell, Replay replay)
    : Screen(shell), m_player(std::move(replay), makeBoard), m_view(m_player.replay().setup) {
    show(false);
}

void ReplayScreen::handle(const ui::Event& event) {
    constexpr int jump = 5 * ticksPerSecond;
    const auto* down = std::get_if<ui::KeyDown>(&event);
    if (down == nullptr)
        return;
    const Key key = down->key;
    if (ui::meansBack(event))
        shell().pop();
    else if ((key == "space" || key == "p" || key == "pad-a" || key == "pad-start") && !down->repeat)
        togglePause();
    else if (key == "left" || key == "pad-left")
        seekBy(-jump);
    else if (key == "right" || key == "pad-right")
        seekBy(jump);
    else if (key == "up" || key == "pad-up")
        changeSpeed(1);
    else if (key == "down" || key == "pad-down")
        changeSpeed(-1);
    else if (key == "comma" || key == "page-up" || key == "pad-lb")
        stepBy(-1);
    else if (key == "period" || key == "page-down" || key == "pad-rb")
        stepBy(1);
    else if (key == "home" || key == "end")
        m_seekTo = key == "home" ? 0 : m_player.replay().ticks();
}

void ReplayScreen::togglePause() {
    m_paused = running();
    if (m_player.atEnd())
        m_seekTo = 0;
}

void ReplayScreen::changeSpeed(int by) {
    m_speed = std::clamp(m_speed + by, 0, static_cast<int>(speeds.size()) - 1);
}

void ReplayScreen::seekBy(int ticks) {
    m_seekTo = m_seekTo.value_or(m_player.tick()) + ticks;
}

void ReplayScreen::stepBy(int ticks) {
    m_paused = true;
    if (ticks < 0 || m_seekTo) {
        seekBy(ticks);
    } else {
        step();
        show(true);
    }
}

void ReplayScreen::step() {
    for (int side = 0; side < m_player.sides(); ++side)
        m_player.describe(side, m_view.side(side).before);
    m_player.step();
}

void ReplayScreen::show(bool audible) {
    for (int side = 0; side < m_player.sides(); ++side) {
        m_player.describe(side, m_view.side(side).now);
        m_view.hear(side, m_player.takeEvents(side), shell(),
                    audible && (side == 0 || m_player.replay().setup.game.versus));
    }
}

void ReplayScreen::update(double seconds) {

    m_view.update(seconds);
    if (m_seekTo) {
        m_player.seek(*std::exchange(m_seekTo, std::nullopt));
        m_view.forget();
        show(false);
    } else if (running()) {
        m_clock.advanceBy(seconds * speeds[m_speed]);
        while (m_clock.takeTick())
            step();
        show(speeds[m_speed] <= 2);
    } else if (m_player.behind()) {
        m_player.catchUp();
        show(false);
    }
}

double ReplayScreen::secondsUntilChange() const {
    return running() || m_seekTo || m_player.behind() || m_view.moving() ? 0 : never;
}

std::string ReplayScreen::summary() const {
    const Verdict verdict{.firstDifference = m_player.firstDifference(), .outcome = m_player.outcome()};
    return replayJson(m_player.replay().setup, verdict, m_paused).dump();
}

void ReplayScreen::draw(Canvas& canvas) {
    constexpr double barHeight = 60;
    const Rect area = canvas.area();
    MatchView::Extras extras{.share = running() ? m_clock.share() : 1,
                             .keys = hintsFor(shell().keyCaps(), {{{"Space"}, "Pause", {"pad-a"}},
                                                                  {{"←", "→"}, "Seek", hint::change.buttons},
                                                                  {{"↑", "↓"}, "Speed", hint::choose.buttons},
                                                                  {{",", "."}, "Step", {"pad-lb", "pad-rb"}},
                                                                  hint::back})};
    for (int side = 0; side < m_player.sides(); ++side)
        extras.history[side] = &m_player.history(side);
    m_view.draw(canvas, theme(), {area.min, area.max - Vec2{0, barHeight}}, extras);

    const Rect bar{{area.min.x, area.max.y - barHeight}, area.max};
    canvas.fill(bar, theme().panel);
    drawControls(canvas, bar.grown(-12));
}

void ReplayScreen::drawControls(Canvas& canvas, const Rect& rect) {
    double x = rect.min.x;
    const auto add = [&](std::string_view label, double width, Widgets::Action press) {
        widgets().button(canvas, Rect::at({x, rect.min.y}, {width, rect.height()}), label, std::move(press),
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
    const bool lit =
        widgets().add({.rect = rect.grown(8), .pointAt = pointAt, .drags = true, .focusable = false});
    const double share = m_player.tick() / ticks;
    drawProgress(canvas, theme(), Rect::around(rect.centre(), {rect.width(), 6}), share, theme().accent);
    canvas.disc({rect.min.x + rect.width() * share, rect.centre().y}, lit ? 10 : 8, theme().text);
}

} // namespace tumblegrid::blocks

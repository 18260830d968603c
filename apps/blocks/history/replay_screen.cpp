#include "apps/blocks/history/replay_screen.hpp"

#include "apps/blocks/play/copy_fumen.hpp"
#include "apps/blocks/play/game_saver.hpp"
#include "apps/blocks/practice/room_screen.hpp"
#include "apps/blocks/setup/boards.hpp"
#include "apps/ui/widgets/page_parts.hpp"
#include "libgrid/fumen/diagrams.hpp"
#include "libgrid/report/summary.hpp"

#include <nlohmann/json.hpp>

#include <utility>

namespace tumblegrid::blocks {

ReplayScreen::ReplayScreen(Shell& shell, Replay replay, bool reviews)
    : Screen(shell), m_player(std::move(replay), makeBoard), m_view(m_player.replay().setup) {
    show(false);
    if (reviews)
        review(1);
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
    else if (ui::isShortcut(event, "c"))
        down->shift ? copyField() : copyGame();
    else if (key == "n" || key == "b" || key == "pad-y")
        review(key == "b" ? -1 : 1);
    else if ((key == "enter" || key == "pad-x") && !down->repeat)
        playFromHere();
}

void ReplayScreen::review(int way) {
    if (!ReplayReview::suits(m_player.replay().setup))
        return;
    m_paused = true;
    if (!m_review)
        shell().attempt([&] { m_review.emplace(m_player.replay()); });
    else if (m_review->done())
        m_seekTo = m_review->neighbourOf(m_seekTo.value_or(m_player.tick()), way).value_or(0);
}

void ReplayScreen::playFromHere() {
    MatchSetup setup = m_player.replay().setup;
    if (rulesOf(setup.game.goal).staged)
        return;
    const int side = ownSideOf(setup);
    // Step on until a piece is in play, or a pile that is still falling would be copied in mid-air.
    for (const Snapshot& now = m_view.side(side).now; !now.board.piece && !now.ending && !m_player.atEnd();
         show(false))
        step();
    m_paused = true;
    setup.sides = {{setup.sides[side].board}};
    shell().attempt([&] { shell().push(openRoomAt(shell(), setup, m_player.checkpoint(side))); });
}

void ReplayScreen::copyGame() {
    const Replay& replay = m_player.replay();
    copyFumen(shell(), "The game", [&] { return fumenOf(replay, makeBoard, ownSideOf(replay.setup)); });
}

void ReplayScreen::copyField() {
    const MatchSetup& setup = m_player.replay().setup;
    copyFumen(shell(), "The field",
              [&] { return fumenOf(setup.game, m_player.checkpoint(ownSideOf(setup))); });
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
        m_view.onEvents(side, m_player.takeEvents(side), shell(),
                        audible && (side == 0 || m_player.replay().setup.game.versus));
    }
}

void ReplayScreen::update(double seconds) {
    if (shouldClose && shouldClose())
        return shell().pop();
    m_view.update(seconds);
    if (m_review && !m_review->done()) {
        m_review->advance();
        if (m_review->done())
            m_seekTo = m_review->neighbourOf(-1, 1).value_or(0);
    }
    if (m_seekTo) {
        m_player.seek(*std::exchange(m_seekTo, std::nullopt));
        m_view.clearEffects();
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
    if (running() || m_seekTo || m_player.behind() || m_view.moving() || (m_review && !m_review->done()))
        return 0;
    return shouldClose ? 0.1 : never;
}

std::string ReplayScreen::summary() const {
    const VerifyResult verdict{.firstDifference = m_player.firstDifference(), .outcome = m_player.outcome()};
    return replayJson(m_player.replay().setup, verdict, m_paused).dump();
}

void ReplayScreen::draw(Ui& ui) {
    Canvas& canvas = ui.canvas;
    constexpr double barHeight = 100;
    const Rect area = canvas.area();
    MatchView::Extras extras{.fraction = running() ? m_clock.fraction() : 1,
                             .keys = hintsFor(shell().keyCaps(), {{{"Space"}, "Pause", {"pad-a"}},
                                                                  {{"←", "→"}, "Seek", hint::change.buttons},
                                                                  {{"↑", "↓"}, "Speed", hint::choose.buttons},
                                                                  {{",", "."}, "Step", {"pad-lb", "pad-rb"}},
                                                                  hint::back}),
                             .rowTicks = m_player.rowTicks(0)};
    const MatchSetup& setup = m_player.replay().setup;
    const auto offer = [&](const KeyHint& hint) {
        extras.keys.insert(extras.keys.end() - 1, hintsFor(shell().keyCaps(), {hint}).front());
    };
    if (ReplayReview::suits(setup))
        offer({{"B", "N"}, "Review marks", {"pad-y"}});
    if (!rulesOf(setup.game.goal).staged)
        offer({{"Enter"}, "Play from here", {"pad-x"}});
    for (int side = 0; side < m_player.sides(); ++side)
        extras.history[side] = &m_player.history(side);
    m_view.draw(ui, {area.min, area.max - Vec2{0, barHeight}}, extras);
    if (m_review && !running())
        m_review->draw(ui, m_view.side(ownSideOf(setup)), m_player.tick());

    const Rect bar{{area.min.x, area.max.y - barHeight}, area.max};
    canvas.fill(bar, theme().panel);
    const Rect row = Rect::at(bar.min + Vec2{12, 10}, {bar.width() - 24, 36});
    drawKeysAndTools(ui, row);
    drawControls(canvas, row.moved({0, 44}));
}

} // namespace tumblegrid::blocks

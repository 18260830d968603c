#include "apps/blocks/view/side_view.hpp"

#include "apps/blocks/setup/boards.hpp"
#include "apps/blocks/view/garbage_meter.hpp"
#include "apps/ui/widgets/shell.hpp"

#include <algorithm>
#include <chrono>
#include <utility>
#include <vector>

namespace tumblegrid::blocks {

SideView::SideView(const MatchSetup& setup, int side)
    : m_rules(setup.game.boardRules()), m_seat{side, setup.sideCount()},
      m_tumbles(tumblesOn(setup.sides[side].board)),
      m_receivesGarbage(setup.traits().hasRounds() && !setup.sides[side].board.stage),
      m_hasMeter(m_receivesGarbage || rulesOf(setup.game.goal).rises),
      m_compared(setup.traits().isComparison()) {}

void SideView::followRound(bool audible, Shell& shell) {
    if (std::exchange(m_round, now.earlierRounds.size()) != now.earlierRounds.size())
        clearEffects();
    const int pressedFor = now.tally.ticks - ticksBeforePressure;
    const bool wasUnder = std::exchange(m_underPressure, m_receivesGarbage && pressedFor >= 0);
    // After a seek or a resumed game, pressure may have begun long ago, and is then not announced.
    if (m_underPressure && !wasUnder && pressedFor < ticksPerSecond) {
        m_callouts.announcePressure();
        if (audible)
            shell.audio().play(Sound::Alarm);
    }
}

void SideView::onEvents(const GameEvents& gameEvents, Shell& shell, bool audible) {
    m_reducedMotion = shell.reducedMotion();
    followRound(audible, shell);
    m_hasMeter = m_hasMeter || !now.incoming.empty(); // The practice room may begin to send garbage.
    m_callouts.showsPoints = !m_receivesGarbage;
    m_callouts.showsTopples = !m_compared;
    m_callouts.onEvents(gameEvents, now, shell.reducedMotion());
    m_effects.onEvents(gameEvents, now.board, shell.theme(), shell.reducedMotion());
    if (!audible)
        return;
    std::vector<Cue> cues = cuesOf(gameEvents, now.board, m_seat);
    if (std::optional<Cue> warning = m_siren.update(now)) {
        warning->pan = panOf(m_seat);
        cues.push_back(*warning);
    }
    shell.audio().play(cues);
}

void SideView::timeStep(const std::function<void()>& step) {
    const auto start = std::chrono::steady_clock::now();
    step();
    const std::chrono::duration<double> took = std::chrono::steady_clock::now() - start;
    m_timedTicks = std::min(m_timedTicks + 1, ticksPerSecond);
    m_secondsPerTick += (took.count() - m_secondsPerTick) / m_timedTicks;
}

void SideView::clearEffects() {
    m_effects = {};
    m_callouts = {};
    m_camera = {};
}

Rect SideView::extent() const {
    if (now.board.tower)
        return towerFraming(now.board, false);
    const Rect well = extentOf(now.board, m_rules);
    return m_hasMeter ? well.including(Vec2{-garbageMeterWidth, 0}) : well;
}

Rect SideView::walls() const {
    return m_cells.toCanvas(now.board.tower ? m_camera.framing(now.board)
                                            : Rect{{}, {1.0 * now.board.width, 1.0 * now.board.height}});
}

void SideView::update(double seconds) {
    m_effects.update(seconds);
    m_callouts.update(seconds);
    m_camera.update(now.board, now.ending.has_value(), seconds, m_reducedMotion);
}

bool SideView::moving() const {
    return m_effects.active() || !m_callouts.moments().empty() || m_camera.moving();
}

void SideView::draw(Canvas& canvas, const Rect& rect, double fraction, bool ghost) {
    const bool tower = now.board.tower.has_value();
    m_cells = tower ? m_camera.cellsIn(canvas, now.board, rect) : fitCells(canvas, extent(), rect);
    if (!tower)
        m_callouts.drawGlow(canvas, walls());
    if (ghost && m_tumbles && m_rules.bearsLoad && !now.board.traits.pileLives)
        m_forecast.update(now.board);
    const CellView sunk = shaken(canvas);
    const Rect shown = tower ? sunk.toCells(rect) : extent();
    drawWell(canvas, sunk, shown, sceneAt(fraction, ghost));
    m_effects.draw(canvas, sunk, shown);
    if (m_hasMeter)
        drawGarbageMeter(canvas, sunk, now, m_effects.pulse());
}

void SideView::drawCallouts(Canvas& canvas, const Callouts::Place& place, double fraction) const {
    if (m_callouts.moments().empty())
        return;
    m_callouts.draw(canvas, m_cells, walls(), place, now.board);
    drawPieceAgain(canvas, shaken(canvas), sceneAt(fraction, false));
}

CellView SideView::shaken(const Canvas& canvas) const {
    return {m_cells.origin + canvas.snapped(m_effects.shake()), m_cells.cell};
}

WellScene SideView::sceneAt(double fraction, bool ghost) const {
    const double shown = now.ending ? 1 : fraction;
    return {.now = now.board,
            .before = before.board,
            .fraction = shown,
            .ghost = ghost && !now.ending,
            .dimmed = now.ending == Ending::ToppedOut && !now.board.tower,
            .pulse = m_effects.pulse(),
            .tumbles = m_tumbles,
            .skySeconds = m_reducedMotion ? 0 : (now.tally.ticks + shown) / ticksPerSecond,
            .sunk = m_effects.sunk(),
            .fall = m_forecast.fall()};
}

} // namespace tumblegrid::blocks

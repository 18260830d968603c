#include "apps/blocks/view/side_view.hpp"

#include "apps/ui/widgets/shell.hpp"

#include <algorithm>
#include <chrono>

namespace tumblegrid::blocks {

void SideView::hear(const GameEvents& news, Shell& shell, bool audible) {

    m_callouts.hear(news, now.level, shell.reducedMotion());
    m_effects.hear(news, now.board, shell.theme(), shell.reducedMotion());
    if (!audible)
        return;
    for (const grid::Event& event : news.events) {
        shell.audio().play(event);
        if (now.board.traits.slices && std::holds_alternative<event::RowsCleared>(event))
            shell.audio().play(Sound::Slice);
    }
    if (const std::optional<Cue> warning = m_siren.listen(now))
        shell.audio().play(*warning);
    if (news.held)
        shell.audio().play(Sound::Hold);
    if (news.levelledUp)
        shell.audio().play(Sound::LevelUp);
}

void SideView::timeStep(const std::function<void()>& step) {
    const auto start = std::chrono::steady_clock::now();
    step();
    const std::chrono::duration<double> took = std::chrono::steady_clock::now() - start;
    m_timedTicks = std::min(m_timedTicks + 1, ticksPerSecond);
    m_secondsPerTick += (took.count() - m_secondsPerTick) / m_timedTicks;
}

void SideView::forget() {
    m_effects = {};
    m_callouts = {};
}

Rect SideView::walls() const {
    return m_cells.toCanvas(
        now.board.traits.staged ? extent() : Rect{{}, {1.0 * now.board.width, 1.0 * now.board.height}});
}

void SideView::update(double seconds) {
    constexpr double cameraRate = 4;
    m_effects.update(seconds);
    m_callouts.update(seconds);
    m_cameraY += (cameraGoalOf(now.board) - m_cameraY) * (1 - std::exp(-cameraRate * seconds));
}

bool SideView::moving() const {
    return m_effects.active() || !m_callouts.moments().empty() ||
           std::abs(cameraGoalOf(now.board) - m_cameraY) > 0.02;
}

void SideView::draw(Canvas& canvas, const Theme& theme, const Rect& rect, double share, bool ghost) {
    m_cells = fitCells(canvas, extent(), rect);
    if (!now.board.traits.staged)
        m_callouts.drawGlow(canvas, theme, walls());
    const CellView sunk{m_cells.origin + canvas.snapped(m_effects.shake()), m_cells.cell};
    drawWell(canvas, theme, sunk, extent(),
             {now.board, before.board, now.ending ? 1 : share, ghost && !now.ending,
              now.ending == Ending::ToppedOut, m_effects.pulse(), tumbles});
    m_effects.draw(canvas, theme, sunk, extent());
}

} // namespace tumblegrid::blocks

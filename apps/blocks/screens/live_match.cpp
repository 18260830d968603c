#include "apps/blocks/screens/live_match.hpp"

#include "apps/blocks/boards.hpp"
#include "apps/blocks/players.hpp"
#include "apps/ui/widgets/shell.hpp"
#include "libgrid/bot/hint.hpp"

#include <algorithm>
#include <chrono>

namespace tumblegrid::blocks {

Match liveMatchOf(const MatchSetup& setup) {
    return {setup, makeBoard, playersFor(setup, Clock::Runs), {}};
}

LiveMatch::LiveMatch(Shell& shell, Match match)
    : m_shell(shell), m_match(std::move(match)), m_view(m_match.setup()) {
    show();
}

Pacer::Time LiveMatch::now() const {
    return std::chrono::duration_cast<Pacer::Time>(std::chrono::duration<double>(m_seconds));
}

void LiveMatch::update(double seconds, bool runs) {
    m_seconds += seconds;
    m_view.update(seconds);
    if (runs)
        advance();
    else
        m_pacer.skipTo(now());
}

void LiveMatch::apply(int side, const Input& input) {
    m_pacer.queue(now(), side, input);
    advance();
}

void LiveMatch::stop(int side) {
    m_match.stop(side);
    show();
}

void LiveMatch::toggleHints() {
    m_hints = !m_hints && offersHelp();
    show();
}

void LiveMatch::advance() {
    m_pacer.advance(m_match, now(), [this](int side, const std::function<void()>& step) {
        m_match.describe(side, m_view.side(side).before);
        m_view.side(side).timeStep(step);
    });
    show();
}

void LiveMatch::show() {
    for (int side = 0; side < m_match.sides(); ++side) {
        m_match.describe(side, m_view.side(side).now);
        // With shared keys the right side would only echo the left.
        const bool echoes = side > 0 && m_match.setup().inLockstep() && !m_match.game(0).ending();
        m_view.hear(side, m_match.takeEvents(side), m_shell, !echoes);
    }
    if (m_match.setup().game.versus && m_match.over())
        m_match.seat({}); // An outside bot would think on behind the results.
    const Situation situation = m_match.game().situation();
    if (!m_hints || !m_match.game().hasPiece()) {
        m_hint.reset();
        m_hintedSpawn.reset();
    } else if (m_hintedSpawn != situation.spawns) {
        m_hint = hintFor(situation);
        m_hintedSpawn = situation.spawns;
    }
}

void LiveMatch::draw(Canvas& canvas, MatchView::Extras extras) {
    extras.share = m_pacer.share();
    for (int side = 0; side < m_match.sides(); ++side)
        extras.history[side] = &m_match.game(side).history();
    m_view.draw(canvas, m_shell.theme(), canvas.area(), extras);
    for (int side = 0; side < m_match.sides() && m_diagnoses; ++side)
        drawDiagnostics(canvas, m_shell.theme(), m_view.side(side).cells(), m_view.side(side).now.board,
                        m_match.game(side).board().diagnose());
    if (m_hint)
        drawHint(canvas, *m_hint);
}

void LiveMatch::drawHint(Canvas& canvas, const Plan& hint) {
    const Theme& theme = m_shell.theme();
    const CellView& cells = m_view.side(0).cells();
    const std::vector<Cell> landing =
        cellsAt(*findShape(m_match.setup().game.shapes, hint.letter), hint.landing);
    drawCellOutline(canvas, cells, landing, theme.text);
    if (hint.hold) {
        const double top = std::ranges::max(landing, {}, &Cell::y).y + 1.5;
        const double middle = (landing.front().x + landing.back().x + 1) / 2.0;
        canvas.text("Hold", cells.toCanvas(Vec2{middle, top}),
                    {.size = 16, .colour = theme.text, .bold = true, .align = Align::Centre});
    }
}

} // namespace tumblegrid::blocks

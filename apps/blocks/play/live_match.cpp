#include "apps/blocks/play/live_match.hpp"

#include "apps/blocks/setup/boards.hpp"
#include "apps/blocks/setup/players.hpp"
#include "apps/ui/widgets/shell.hpp"
#include "libgrid/bot/bot.hpp"
#include "libpuzzle/base/translate.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>

namespace tumblegrid::blocks {

Match liveMatchOf(const MatchSetup& setup) {
    return {setup, makeBoard, playersFor(setup, ClockMode::Runs), {}};
}

LiveMatch::LiveMatch(Shell& shell, Match match)
    : m_shell(shell), m_match(std::move(match)), m_view(m_match.setup()) {
    show();
}

Pacer::Time LiveMatch::now() const {
    return std::chrono::duration_cast<Pacer::Time>(std::chrono::duration<double>(m_matchSeconds));
}

void LiveMatch::update(double seconds, bool runs) {
    m_seconds += seconds;
    const bool races = m_match.setup().traits().hasWinner || m_match.game().goal().isTimed();
    if (runs && !races && !m_match.over() && !m_shell.reducedMotion())
        seconds *= slowMotionAt(m_match.partings(), m_match.ticks());
    m_matchSeconds += seconds;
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

/// The auto-shift delay is shortened for this one press by means of inputs, so that a replay records the
/// change and a remote rival receives it.
void LiveMatch::applyHeld(int side, const Input& press, double seconds) {
    const Handling usual = m_match.game(side).setup().handling;
    Handling charged = usual;
    if (press.action == Action::Left || press.action == Action::Right)
        charged.delay = std::max(0.0, usual.delay - std::floor(seconds * ticksPerSecond));
    for (const std::vector<Input>& inputs : {usual.changesTo(charged), {press}, charged.changesTo(usual)})
        for (const Input& input : inputs)
            m_pacer.queue(now(), side, input);
    advance();
}

void LiveMatch::stop(int side) {
    m_match.stop(side);
    show();
}

void LiveMatch::change(const std::function<void(Match&)>& work) {
    const auto progress = [this] { return std::pair(m_match.ticks(), m_match.inputs().size()); };
    const auto before = progress();
    work(m_match);
    if (progress() != before)
        show();
}

void LiveMatch::goTo(const Checkpoint& checkpoint) {
    m_match.goTo(checkpoint);
    m_view.clearEffects();
    show();
    m_view.side(0).before = m_view.side(0).now;
}

void LiveMatch::changeHandling(const Handling& before, const Handling& now) {
    for (const Input& change : before.changesTo(now))
        for (int side = 0; side < m_match.setup().steeredSides(); ++side)
            m_match.apply(side, change);
}

void LiveMatch::tune(int side, const Handling& handling) {
    for (const Input& change : m_match.game(side).setup().handling.changesTo(handling))
        m_match.apply(side, change);
}

void LiveMatch::toggleHints() {
    m_hints = !m_hints && offersHelp() && !m_match.setup().hasPhysics();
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
        // With shared keys, the right side's sounds would only echo the left's.
        const bool echoes = side > 0 && m_match.setup().traits().sharesKeys && !m_match.game(0).ending();
        const GameEvents gameEvents = m_match.takeEvents(side);
        m_view.onEvents(side, gameEvents, m_shell, !echoes);
        if (listener && side == 0)
            listener(gameEvents);
    }
    if (m_match.setup().traits().hasRounds() && m_match.over())
        m_match.seat({}); // An outside bot would keep thinking during the results.
    const Situation situation = m_match.game().situation();
    if (!m_hints || !m_match.game().hasPiece()) {
        m_hint.reset();
        m_hintedSpawn.reset();
    } else if (m_hintedSpawn != situation.spawns) {
        m_hint = hintFor(situation);
        m_hintedSpawn = situation.spawns;
    }
}

void LiveMatch::draw(Ui& ui, const Rect& rect, MatchView::Extras extras) {
    extras.fraction = m_pacer.fraction();
    extras.diagnostics = m_diagnoses;
    extras.partings = m_match.partings();
    extras.tick = m_match.ticks();
    extras.rowTicks = m_match.game().rowTicks();
    m_view.draw(ui, rect, extras);
    for (int side = 0; side < m_match.sides() && m_diagnoses; ++side)
        if (!m_match.setup().isRemote(side))
            drawDiagnostics(ui.canvas, m_view.side(side).cells(), m_view.side(side).now.board,
                            m_match.game(side).board().diagnose());
    if (m_hint)
        drawPlacement(ui.canvas, m_view.side(0).cells(),
                      *findShape(m_match.setup().game.shapes, m_hint->letter), m_hint->landing,
                      m_shell.theme().text, m_hint->hold ? tr("Hold") : "");
}

} // namespace tumblegrid::blocks

#include "apps/blocks/view/demo.hpp"

#include "apps/blocks/setup/boards.hpp"
#include "apps/ui/widgets/screen.hpp"

namespace tumblegrid::blocks {
namespace {

/// An empty well shows nothing, so the first pieces are played fast.
constexpr int openingPieces = 7;
constexpr int openingTicksAFrame = 30;

/// Higher levels think too hard for a menu.
constexpr int highestShownLevel = 6;

} // namespace

Demo::Demo(Shell& shell, MatchSetup setup) : m_shell(shell), m_asked(setup), m_setup(std::move(setup)) {
    for (Side& side : m_setup.sides) {
        side.player = PlayerKind::Bot;
        if (side.bot.level || m_setup.traits().hasRounds())
            side.bot.level = std::min(side.bot.level.value_or(highestShownLevel), highestShownLevel);
    }
    start();
    keepAwake();
}

void Demo::start() {
    ++m_setup.game.seed;
    m_match.emplace(m_setup, makeBoard, Match::Options{.keepsTrack = false});
    m_sides.clear();
    for (int side = 0; side < m_match->sides(); ++side)
        m_sides.emplace_back(m_setup, side);
    update(0);
}

void Demo::keepAwake() {
    constexpr double attention = 8;
    m_secondsLeft = attention;
}

bool Demo::awake() const {
    const bool opening = m_match->game().tally().pieces < openingPieces && !m_match->game().ending();
    return m_secondsLeft > 0 && (opening || !m_shell.reducedMotion());
}

void Demo::update(double seconds) {
    constexpr double longestStep = 0.1;
    const double step = awake() ? std::min(seconds, longestStep) : 0;
    m_secondsLeft -= step;
    m_clock += step;
    m_pacer.advance(*m_match, std::chrono::duration_cast<Pacer::Time>(std::chrono::duration<double>(m_clock)),
                    [&](int side, const std::function<void()>& tick) {
                        m_match->describe(side, m_sides[side].before);
                        tick();
                    });
    for (int tick = 0;
         step > 0 && tick < openingTicksAFrame && m_match->game().tally().pieces < openingPieces; ++tick)
        m_match->tick();

    for (int side = 0; side < m_match->sides(); ++side) {
        m_match->describe(side, m_sides[side].now);
        if (const GameEvents gameEvents = m_match->takeEvents(side); m_secondsLeft > 0)
            m_sides[side].onEvents(gameEvents, m_shell, false);
        m_sides[side].update(seconds);
    }
    if (step > 0 && m_match->over())
        start();
}

void Demo::draw(Canvas& canvas, const Rect& rect) {
    constexpr double gap = 28;
    double cells = 0;
    for (const SideView& side : m_sides)
        cells += side.extent().width();
    const double gaps = gap * static_cast<double>(m_sides.size() - 1);
    const double cell =
        std::min((rect.width() - gaps) / cells, rect.height() / m_sides.front().extent().height());
    double left = rect.centre().x - (cells * cell + gaps) / 2;
    for (SideView& side : m_sides) {
        const Rect place = Rect::at({left, rect.min.y}, {side.extent().width() * cell, rect.height()});
        side.draw(canvas, place, m_pacer.fraction(), true);
        left = place.max.x + gap;
    }
}

double Demo::secondsUntilChange() const {
    constexpr double frameSeconds = 1.0 / 30;
    return awake() || std::ranges::any_of(m_sides, &SideView::moving) ? frameSeconds : Screen::never;
}

} // namespace tumblegrid::blocks

#include "apps/blocks/view/demo.hpp"

#include "apps/blocks/setup/boards.hpp"
#include "apps/blocks/view/parting_marks.hpp"
#include "apps/ui/widgets/screen.hpp"
#include "libgrid/practice/solver.hpp"

namespace tumblegrid::blocks {
namespace {

/// An empty well shows nothing, so the first pieces are played fast, or with shared keys those up to the
/// first parting.
constexpr int openingPieces = 7;
constexpr int piecesToPart = 25; ///< Two boards that agree for this long may never part.
constexpr int openingTicksAFrame = 30;

/// Higher levels think too hard for a menu.
constexpr int highestShownLevel = 6;

} // namespace

Match demoMatchOf(MatchSetup setup) {
    // Shared keys are pressed by a bot that watches the left board and slips as a beginner does, though
    // faster.
    constexpr double sharedPace = 1.5;
    const bool shared = setup.traits().sharesKeys;
    for (Side& side : setup.sides) {
        side.player = PlayerKind::Bot;
        if (shared)
            side.bot.level = 1;
        else if (side.bot.level || setup.traits().hasRounds())
            side.bot.level = std::min(side.bot.level.value_or(highestShownLevel), highestShownLevel);
    }
    if (shared)
        setup.botLimits.piecesPerSecond = sharedPace;
    Players bots = playersOf(setup);
    if (shared) {
        bots.pop_back();
        for (Side& side : setup.sides)
            side.player = PlayerKind::Script;
    }
    return {setup, makeBoard, std::move(bots), {.keepsTrack = false}};
}

Demo::Demo(Shell& shell, MatchSetup setup) : m_shell(shell), m_asked(setup), m_setup(std::move(setup)) {
    start();
    keepAwake();
}

Demo::Demo(Shell& shell, const Exercise& exercise, int firstTick)
    : m_shell(shell), m_asked(exercise.setup), m_setup(exercise.setup), m_exercise(exercise),
      m_firstTick(firstTick) {
    start();
    keepAwake();
}

void Demo::start() {
    ++m_setup.game.seed;
    m_match.emplace(m_exercise ? solutionOf(*m_exercise, makeBoard) : demoMatchOf(m_setup));
    for (int tick = 0; tick < m_firstTick; ++tick)
        m_match->tick();
    m_secondsOver = 0;
    m_sides.clear();
    for (int side = 0; side < m_match->sides(); ++side)
        m_sides.emplace_back(m_setup, side);
    update(0);
}

void Demo::keepAwake() {
    constexpr double attention = 8;
    m_secondsLeft = attention;
}

bool Demo::opening() const {
    if (m_exercise || m_match->game().ending())
        return false;
    const int pieces = m_match->game().tally().pieces;
    return m_setup.traits().sharesKeys ? m_match->partings().empty() && pieces < piecesToPart
                                       : pieces < openingPieces;
}

bool Demo::awake() const {
    const bool unfinished = m_exercise && !m_match->over(); // An exercise comes to rest on its last picture.
    return (m_secondsLeft > 0 || unfinished) && (opening() || !m_shell.reducedMotion());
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
    for (int tick = 0; step > 0 && tick < openingTicksAFrame && opening(); ++tick)
        m_match->tick();

    for (int side = 0; side < m_match->sides(); ++side) {
        m_match->describe(side, m_sides[side].now);
        if (const GameEvents gameEvents = m_match->takeEvents(side); m_secondsLeft > 0)
            m_sides[side].onEvents(gameEvents, m_shell, false);
        m_sides[side].update(seconds);
    }
    constexpr double secondsToLook = 2.5;
    m_secondsOver += m_match->over() ? step : 0;
    if (m_secondsOver > (m_exercise ? secondsToLook : 0))
        start();
}

void Demo::draw(Canvas& canvas, const Rect& rect) {
    if (m_sides.size() == 1) // A tower's sky then fills the rectangle.
        return m_sides.front().draw(canvas, rect, m_pacer.fraction(), true);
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

void Demo::markParting(Ui& ui) const {
    if (m_setup.traits().sharesKeys)
        drawParting(ui, m_sides, m_match->partings(), m_match->ticks(), m_pacer.fraction());
}

double Demo::secondsUntilChange() const {
    constexpr double frameSeconds = 1.0 / 30;
    return awake() || std::ranges::any_of(m_sides, &SideView::moving) ? frameSeconds : Screen::never;
}

} // namespace tumblegrid::blocks

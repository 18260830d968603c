#include "apps/blocks/view/attack_effects.hpp"

#include "apps/blocks/view/garbage_meter.hpp"
#include "apps/blocks/view/scoreboard.hpp"
#include "libpuzzle/base/translate.hpp"

#include <algorithm>
#include <cmath>
#include <string>

namespace tumblegrid::blocks {
namespace {

constexpr double labelSeconds = 1.5;
/// A projectile lands just as its garbage lines become due.
constexpr double flightSeconds = 1.0 * garbageDelayTicks / ticksPerSecond;
constexpr double burstSeconds = 0.35;

/// Draws a comet that has gone `fraction` of the way along an arc.
void drawComet(Canvas& canvas, Vec2 from, Vec2 to, double fraction, double radius, Rgba colour) {
    constexpr int beads = 24;
    constexpr double tail = 0.3;
    const Vec2 bend = lerp(from, to, 0.5) - Vec2{0, 260};
    const auto at = [&](double part) { return lerp(lerp(from, bend, part), lerp(bend, to, part), part); };
    for (int bead = 1; bead <= beads; ++bead) {
        const double size = 1.0 * bead / beads;
        if (const double part = fraction - tail * (1 - size); part >= 0)
            canvas.disc(at(part), radius * size, colour.faded(0.5 * size));
    }
    canvas.disc(at(fraction), 0.7 * radius, colour.mixed(white, 0.75));
}

/// `fraction` is from 0 to 1.
void drawBurst(Canvas& canvas, Vec2 centre, double fraction, double radius, Rgba colour) {
    canvas.ring(centre, radius * (1 + 2.5 * std::sqrt(fraction)), colour.faded(1 - fraction),
                1 + 5 * (1 - fraction));
}

} // namespace

void AttackEffects::onEvents(int side, const GameEvents& gameEvents, const Snapshot& now,
                             bool reducedMotion) {
    m_reducedMotion = reducedMotion;
    if (gameEvents.sent + gameEvents.cancelled == 0 || now.board.tower)
        return;
    Vec2 from{now.board.width / 2.0, 1};
    for (const grid::Event& event : gameEvents.events)
        if (const auto* clear = std::get_if<event::RowsCleared>(&event);
            clear != nullptr && !clear->rows.empty())
            from.y = clear->rows.back();
    m_projectiles.push_back({side, gameEvents.sent, gameEvents.cancelled, linesIn(now.incoming), from});
}

void AttackEffects::update(double seconds) {
    for (Projectile& projectile : m_projectiles)
        projectile.age += seconds;
    std::erase_if(m_projectiles, [](const Projectile& projectile) { return projectile.age >= labelSeconds; });
}

void AttackEffects::drawAttackLabel(Canvas& canvas, int side, Vec2 pen) const {
    const auto latest =
        std::ranges::find(m_projectiles.rbegin(), m_projectiles.rend(), side, &Projectile::side);
    if (latest == m_projectiles.rend())
        return;
    const double opacity = std::min(1.0, (labelSeconds - latest->age) / 0.4);
    pen.y -= m_reducedMotion ? 0 : 14 * std::exp(-14 * latest->age);
    const auto write = [&](int lines, const std::string& word, Ink ink) {
        if (lines == 0)
            return;
        canvas.text(std::to_string(lines), pen, style::title.sized(46).right().in(ink).faded(opacity));
        canvas.text(word, pen + Vec2{0, 32}, style::note.strong().right().in(ink).faded(opacity));
        pen.y += 76;
    };
    write(latest->sent, tr("SENT"), sideInk(side));
    write(latest->cancelled, tr("BLOCKED"), &Theme::good);
}

void AttackEffects::drawProjectiles(Canvas& canvas, std::span<const SideView> sides) const {
    const Theme& theme = canvas.theme();
    if (m_reducedMotion)
        return;
    for (const Projectile& projectile : m_projectiles) {
        const SideView& own = sides[projectile.side];
        const SideView& rival = sides[1 - projectile.side];
        if (projectile.cancelled > 0 && projectile.age < burstSeconds) {
            const Rect gone = own.cells().toCanvas(
                meterSpan(own.now.board, projectile.waiting, projectile.waiting + projectile.cancelled));
            const double fraction = projectile.age / burstSeconds;
            canvas.fill(gone.grown(6 * fraction), theme.good.faded(1 - fraction), 3);
            drawBurst(canvas, gone.centre(), fraction, 12, theme.good);
        }
        if (projectile.sent == 0)
            continue;
        const Vec2 target = rival.cells().toCanvas(
            meterSpan(rival.now.board, 0, std::max(1, linesIn(rival.now.incoming))).centre());
        const double radius = 8 + 1.5 * std::min(projectile.sent, 10);
        const Rgba colour = canvas.colourOf(sideInk(projectile.side));
        if (projectile.age < flightSeconds)
            drawComet(canvas, own.cells().toCanvas(projectile.from), target, projectile.age / flightSeconds,
                      radius, colour);
        else if (projectile.age < flightSeconds + burstSeconds)
            drawBurst(canvas, target, (projectile.age - flightSeconds) / burstSeconds, radius, colour);
    }
}

} // namespace tumblegrid::blocks

#include "apps/blocks/view/volleys.hpp"

#include "apps/blocks/view/garbage_meter.hpp"
#include "apps/blocks/view/match_view.hpp"

#include <algorithm>
#include <cmath>
#include <string>

namespace tumblegrid::blocks {
namespace {

constexpr double callSeconds = 1.5;
/// It lands as its lines ripen.
constexpr double flightSeconds = 1.0 * garbageDelayTicks / ticksPerSecond;
constexpr double burstSeconds = 0.35;

/// A comet on an arc. `share` of the way is behind it.
void drawComet(Canvas& canvas, Vec2 from, Vec2 to, double share, double radius, Rgba colour) {
    constexpr int beads = 24;
    constexpr double tail = 0.3;
    const Vec2 bend = lerp(from, to, 0.5) - Vec2{0, 260};
    const auto at = [&](double part) { return lerp(lerp(from, bend, part), lerp(bend, to, part), part); };
    for (int bead = 1; bead <= beads; ++bead) {
        const double size = 1.0 * bead / beads;
        if (const double part = share - tail * (1 - size); part >= 0)
            canvas.disc(at(part), radius * size, colour.faded(0.5 * size));
    }
    canvas.disc(at(share), 0.7 * radius, colour.mixed(white, 0.75));
}

/// `share` is from 0 to 1.
void drawBurst(Canvas& canvas, Vec2 centre, double share, double radius, Rgba colour) {
    canvas.ring(centre, radius * (1 + 2.5 * std::sqrt(share)), colour.faded(1 - share), 1 + 5 * (1 - share));
}

} // namespace

void Volleys::hear(int side, const GameEvents& news, const Snapshot& now, bool calm) {
    m_calm = calm;
    if (news.sent + news.cancelled == 0 || now.board.tower)
        return;
    Vec2 from{now.board.width / 2.0, 1};
    for (const grid::Event& event : news.events)
        if (const auto* clear = std::get_if<event::RowsCleared>(&event);
            clear != nullptr && !clear->rows.empty())
            from.y = clear->rows.back();
    m_volleys.push_back({side, news.sent, news.cancelled, linesIn(now.incoming), from});
}

void Volleys::update(double seconds) {
    for (Volley& volley : m_volleys)
        volley.age += seconds;
    std::erase_if(m_volleys, [](const Volley& volley) { return volley.age >= callSeconds; });
}

void Volleys::drawCall(Canvas& canvas, const Theme& theme, int side, Vec2 pen) const {
    const auto latest = std::ranges::find(m_volleys.rbegin(), m_volleys.rend(), side, &Volley::side);
    if (latest == m_volleys.rend())
        return;
    const double opacity = std::min(1.0, (callSeconds - latest->age) / 0.4);
    pen.y -= m_calm ? 0 : 14 * std::exp(-14 * latest->age);
    const auto write = [&](int lines, const char* word, Rgba ink) {
        if (lines == 0)
            return;
        TextStyle style{.size = 46, .colour = ink.faded(opacity), .bold = true, .align = Align::Right};
        canvas.text(std::to_string(lines), pen, style);
        style.size = 15;
        canvas.text(word, pen + Vec2{0, 32}, style);
        pen.y += 76;
    };
    write(latest->sent, "SENT", sideColour(theme, side));
    write(latest->cancelled, "BLOCKED", theme.good);
}

void Volleys::drawFlights(Canvas& canvas, const Theme& theme, std::span<const SideView> sides) const {
    if (m_calm)
        return;
    for (const Volley& volley : m_volleys) {
        const SideView& own = sides[volley.side];
        const SideView& rival = sides[1 - volley.side];
        if (volley.cancelled > 0 && volley.age < burstSeconds) {
            const Rect gone = own.cells().toCanvas(
                meterSpan(own.now.board, volley.waiting, volley.waiting + volley.cancelled));
            const double share = volley.age / burstSeconds;
            canvas.fill(gone.grown(6 * share), theme.good.faded(1 - share), 3);
            drawBurst(canvas, gone.centre(), share, 12, theme.good);
        }
        if (volley.sent == 0)
            continue;
        const Vec2 target = rival.cells().toCanvas(
            meterSpan(rival.now.board, 0, std::max(1, linesIn(rival.now.incoming))).centre());
        const double radius = 8 + 1.5 * std::min(volley.sent, 10);
        const Rgba colour = sideColour(theme, volley.side);
        if (volley.age < flightSeconds)
            drawComet(canvas, own.cells().toCanvas(volley.from), target, volley.age / flightSeconds, radius,
                      colour);
        else if (volley.age < flightSeconds + burstSeconds)
            drawBurst(canvas, target, (volley.age - flightSeconds) / burstSeconds, radius, colour);
    }
}

} // namespace tumblegrid::blocks

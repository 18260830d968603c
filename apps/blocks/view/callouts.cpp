#include "apps/blocks/view/callouts.hpp"

#include "apps/ui/widgets/formatting.hpp"
#include "libpuzzle/base/lines.hpp"
#include "libpuzzle/base/translate.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace tumblegrid::blocks {
namespace {

using Moment = Callouts::Moment;

constexpr double momentSeconds = 1.7;
constexpr double flourishSeconds = 0.6;
constexpr double smallestText = 12;

bool namesAClear(Callouts::Kind kind) {
    return kind <= Callouts::Kind::Spin;
}

bool isRibbon(Callouts::Kind kind) {
    return kind == Callouts::Kind::Level || kind == Callouts::Kind::Loss || kind == Callouts::Kind::Pressure;
}

Rgba inkOf(const Theme& theme, Callouts::Kind kind) {
    const std::array inks{theme.text,   theme.accent, theme.pieces[2].mixed(theme.text, 0.25),
                          theme.second, theme.good,   theme.text,
                          theme.bad,    theme.bad};
    return inks[static_cast<std::size_t>(kind)];
}

/// Goes from 0 to 1 as `age` reaches `seconds`, fast at first.
double easedOut(double age, double seconds) {
    return 1 - std::pow(1 - std::min(age / seconds, 1.0), 3);
}

/// Draws one frame of a Moment.
class MomentPainter {
public:
    MomentPainter(Canvas& canvas, const Moment& moment, bool reducedMotion)
        : m_canvas(canvas), m_theme(canvas.theme()), m_moment(moment), m_ink(inkOf(m_theme, moment.kind)),
          m_opacity(std::min(1.0, (momentSeconds - moment.age) / 0.4)),
          m_arrival(reducedMotion ? 1 : easedOut(moment.age, 0.25)),
          m_flourish(reducedMotion ? 1 : easedOut(moment.age, flourishSeconds)) {}

    void clear(const Callouts::Place& place) const {
        auto [pen, align, scale] = place;
        pen.x += align == Align::Right ? -36 * (1 - m_arrival) : 0;
        const double size = m_moment.kind == Callouts::Kind::Quad && m_moment.title.size() < 5 ? 48 : 32;
        write(m_moment.above, pen, 17 * scale, m_theme.second, align);
        spread(m_moment.title, pen + Vec2{0, 36 * scale}, size * scale, align, 2 * scale * m_flourish);
        write(m_moment.below, pen + Vec2{0, 72 * scale}, 19 * scale, m_ink.mixed(m_theme.text, 0.5), align);
    }

    /// The count jumps each time that it rises.
    void combo(const Callouts::Place& place) const {
        const double scale = place.scale;
        const Vec2 pen = place.pen + Vec2{0, 118 * scale};
        const double word = m_canvas.measure(m_moment.below, style::title.sized(19 * scale)).x;
        const double left = pen.x - (place.align == Align::Right ? word : word / 2 - 14 * scale);
        write(m_moment.title, {left - 8 * scale, pen.y - 14 * (1 - m_arrival)}, 44 * scale,
              m_theme.text.mixed(m_ink, m_arrival), Align::Right);
        write(m_moment.below, {left, pen.y + 9 * scale}, 19 * scale, m_ink, Align::Left);
    }

    /// What a ribbon would say.
    void notice(const Callouts::Place& place) const {
        write(m_moment.title, place.pen + Vec2{0, 168 * place.scale}, 26 * place.scale, m_ink, place.align);
    }

    /// Three arcs whirl out from where the piece turned.
    void whirl(Vec2 centre, double cell) const {
        for (int arm = 0; arm < 3 && m_flourish < 1; ++arm) {
            std::array<Vec2, 9> arc;
            double angle = (arm * 4.0 / 3 + 3 * m_flourish) * quarterTurn;
            for (Vec2& point : arc)
                point = centre + Rotation::of(angle += 0.17)({cell * (1 + 2 * m_flourish), 0});
            m_canvas.path(arc, m_ink.faded(1 - std::pow(m_flourish, 4)), cell / 6);
        }
    }

    /// A ribbon unrolls across the well. Against a tower's sky it is short, and has a filled background. One
    /// that explains a power comes often, so it keeps to the tower's foot.
    void ribbon(const Rect& well, bool outdoors) const {
        const double down = !m_moment.below.empty() ? 0.93 : outdoors ? 0.3 : 0.42;
        const Vec2 centre{well.centre().x, well.min.y + well.height() * down - 24 * m_flourish};
        const TextStyle small = style::note.centred().in(&Theme::text).faded(m_opacity);
        const double wide =
            outdoors ? std::max(310.0, m_canvas.measure(m_moment.below, small).x + 20) : well.width();
        Rect band = Rect::around(centre, {wide * m_arrival, 46});
        band.max.y += m_moment.below.empty() ? 0 : 20;
        if (outdoors)
            m_canvas.fill(band, m_theme.well.faded((m_moment.below.empty() ? 0.8 : 0.96) * m_opacity));
        for (const double y : {band.min.y, band.max.y})
            m_canvas.fill(Rect::around({centre.x, y}, {band.width(), 2}), m_ink.faded(0.7 * m_opacity));
        spread(m_moment.title, centre, 28, Align::Centre, 6 * m_flourish);
        m_canvas.text(m_moment.below, centre + Vec2{0, 28}, small);
    }

    /// A sunburst in all the pieces' colours fills the empty well.
    void sunburst(const Rect& well) const {
        constexpr int rays = 2 * pieceColours;
        const Vec2 centre{well.centre().x, well.min.y + well.height() * 0.68};
        const double reach = std::min(well.width() / 2, well.height() * 0.3) * m_flourish;
        for (int ray = 0; ray < rays; ++ray) {
            const Rotation turn = Rotation::of(ray * 4 * quarterTurn / rays + 0.6 * m_flourish);
            const double offText = std::clamp(4 * std::abs(turn({1, 0}).y) - 1.2, 0.0, 1.0);
            const double tip = reach * (ray % 2 == 0 ? 0.98 : 0.84);
            m_canvas.fill(std::array{centre + turn({reach * 0.45, 0}),
                                     centre + turn({tip * 0.88, -reach * 0.05}), centre + turn({tip, 0}),
                                     centre + turn({tip * 0.88, reach * 0.05})},
                          m_theme.pieces[ray % pieceColours].faded(0.7 * offText * m_opacity));
        }
        const double size = well.width() < 280 ? 30 : 38;
        spread(m_moment.title, centre - Vec2{0, size * 0.55}, size, Align::Centre, 3 * m_flourish);
        spread(m_moment.below, centre + Vec2{0, size * 0.55}, size, Align::Centre, 3 * m_flourish);
    }

private:
    /// Centred text lies over the pile, and needs a shadow to be legible.
    double write(std::string_view text, Vec2 at, double size, Rgba ink, Align align) const {
        const TextStyle letters =
            style::title.sized(std::max(size, smallestText)).aligned(align).faded(m_opacity);
        if (align != Align::Right)
            m_canvas.text(text, at + Vec2{2, 2}, letters.in(&Theme::well));
        return m_canvas.text(text, at, letters.in(ink)).x;
    }

    /// The letters drift apart. Scaling the text instead would rasterise every glyph again in each frame.
    void spread(std::string_view text, Vec2 at, double size, Align align, double gap) const {
        std::vector<std::string> letters;
        for (const char byte : text) {
            if ((byte & 0xC0) != 0x80) // Other bytes continue a letter in UTF-8.
                letters.emplace_back();
            letters.back() += byte;
        }
        const double width = m_canvas.measure(text, style::title.sized(size)).x +
                             gap * static_cast<double>(std::ssize(letters) - 1);
        at.x -= align == Align::Right ? width : width / 2;
        for (const std::string& letter : letters)
            at.x += write(letter, at, size, m_theme.text.mixed(m_ink, m_arrival), Align::Left) + gap - 0.5;
    }

    Canvas& m_canvas;
    const Theme& m_theme;
    const Moment& m_moment;
    Rgba m_ink;
    double m_opacity;
    double m_arrival;
    double m_flourish;
};

} // namespace

void Callouts::onEvents(const GameEvents& gameEvents, const Snapshot& now, bool reducedMotion) {
    m_reducedMotion = reducedMotion;
    for (const grid::Event& event : gameEvents.events)
        if (const auto* lock = std::get_if<event::Locked>(&event); lock != nullptr && !lock->cells.empty())
            m_lastLock = lerp(lock->cells.front().centre(), lock->cells.back().centre(), 0.5);
        else if (const auto* fall = std::get_if<event::Toppled>(&event);
                 fall != nullptr && fall->pieces > 1 && showsTopples)
            begin({Kind::Clear, tr("TOPPLE")});
        else if (const auto* powered = std::get_if<event::Powered>(&event))
            announce(*powered);
    for (const Award& award : gameEvents.awards)
        announce(award);
    if (gameEvents.levelledUp)
        begin({Kind::Level, tr("LEVEL {}", now.level)});
    const auto isLoss = [](const grid::Event& event) {
        return std::holds_alternative<event::PieceLost>(event);
    };
    const int lives = now.board.tower ? now.board.tower->lives : 0;
    if (lives > 0 && std::ranges::any_of(gameEvents.events, isLoss))
        begin({Kind::Loss, lives == 1 ? tr("LAST LIFE") : tr("{} LIVES LEFT", lives)});
    else if (lives == 0) // No callout may hide the tower's collapse.
        std::erase_if(m_moments, [](const Moment& moment) { return moment.kind == Kind::Loss; });
}

void Callouts::announcePressure() {
    begin({Kind::Pressure, tr("PRESSURE")});
}

/// A shake is earned so often that its panel is enough, and what a tower's own power does is plain to see.
void Callouts::announce(const event::Powered& powered) {
    using Step = event::Powered::Step;
    const Choice& words = rulesOf(powered.power).choice;
    const std::string name = upperCase(tr(words.label));
    if (powered.step == Step::Struck)
        begin({.kind = Kind::Pressure, .title = name, .below = tr(words.meaning)});
    else if (std::ranges::count(m_moments, Kind::Pressure, &Moment::kind) > 0 &&
             powered.power != Power::Shake)
        return; // A warning stays until it has been read.
    else if (powered.step == Step::Thrown)
        begin({.kind = Kind::Level, .title = name, .below = tr("Thrown at the other tower")});
    else if (powered.power == Power::Shake && powered.step == Step::Cast)
        begin({Kind::Clear, name});
    else if (powered.power != Power::Shake && powered.step == Step::Earned)
        begin({.kind = Kind::Level, .title = name, .below = tr(words.meaning)});
}

void Callouts::announce(const Award& award) {
    static constexpr std::array<std::string_view, 5> sizes{"", "SINGLE", "DOUBLE", "TRIPLE", "QUAD"};
    Moment clear{award.rows >= 4 ? Kind::Quad : Kind::Clear,
                 award.rows < std::ssize(sizes) ? tr(sizes[award.rows]) : tr("{} ROWS", award.rows),
                 award.backToBack ? tr("BACK-TO-BACK") : "",
                 showsPoints ? "+" + formatCount(award.points) : ""};
    if (award.chain > 0)
        clear.above = tr("CHAIN ×{}", award.chain + 1);
    if (award.spin != Spin::None) {
        const std::string rows = std::exchange(clear.title, tr("T-SPIN"));
        clear.kind = Kind::Spin;
        clear.below = std::string(trimmed(rows + " " + clear.below));
        if (award.spin == Spin::Mini)
            clear.below = tr("MINI {}", clear.below);
    }
    begin(std::move(clear));
    if (award.combo > 0)
        begin({.kind = Kind::Combo, .title = std::to_string(award.combo), .below = tr("COMBO")});
    if (award.perfect)
        begin({.kind = Kind::Perfect, .title = tr("PERFECT"), .below = tr("CLEAR")});
}

void Callouts::begin(Moment moment) {
    std::erase_if(m_moments, [&](const Moment& old) {
        return old.kind == moment.kind || (namesAClear(old.kind) && namesAClear(moment.kind)) ||
               (isRibbon(old.kind) && isRibbon(moment.kind));
    });
    m_moments.push_back(std::move(moment));
}

void Callouts::update(double seconds) {
    for (Moment& moment : m_moments)
        moment.age += seconds;
    std::erase_if(m_moments, [](const Moment& moment) { return moment.age >= momentSeconds; });
}

bool Callouts::stackIsHigh(const BoardView& board) {
    return !board.traits.staged && 2 * board.occupancy.stackHeight() > board.height;
}

void Callouts::drawGlow(Canvas& canvas, const Rect& well) const {
    const auto moment =
        std::ranges::find_if(m_moments, [](const Moment& each) { return each.kind != Kind::Clear; });
    if (moment == m_moments.end() || m_reducedMotion)
        return;
    const Rgba glow =
        inkOf(canvas.theme(), moment->kind).faded(0.7 * (1 - easedOut(moment->age, momentSeconds)));
    for (const auto& [x, reach] : {std::pair{well.min.x, -20.0}, {well.max.x, 20.0}})
        canvas.quad({{{{x, well.min.y}, glow},
                      {{x + reach, well.min.y}, glow.faded(0)},
                      {{x + reach, well.max.y}, glow.faded(0)},
                      {{x, well.max.y}, glow}}});
}

void Callouts::draw(Canvas& canvas, const CellView& cells, const Rect& well, const Place& place,
                    const BoardView& board) const {
    for (const Moment& moment : m_moments) {
        const MomentPainter painter(canvas, moment, m_reducedMotion);
        if (moment.kind == Kind::Spin)
            painter.whirl(cells.toCanvas(m_lastLock), cells.cell);
        else if (moment.kind == Kind::Combo)
            painter.combo(place);
        else if (isRibbon(moment.kind) && stackIsHigh(board))
            painter.notice(place);
        else if (isRibbon(moment.kind))
            painter.ribbon(well, board.traits.staged);
        else if (moment.kind == Kind::Perfect)
            painter.sunburst(well);
        if (namesAClear(moment.kind))
            painter.clear(place);
    }
}

} // namespace tumblegrid::blocks

#include "apps/blocks/view/well_effects.hpp"

#include "apps/blocks/view/power_icons.hpp"
#include "libgrid/board/tipping.hpp"
#include "libpuzzle/base/overloaded.hpp"

#include <utility>

namespace tumblegrid::blocks {
namespace {

constexpr double flashSeconds = 0.18;
constexpr double bladeSeconds = 0.12; ///< The time that the blade takes to cross the well.
constexpr double cutSeconds = 0.4;
constexpr double sweepSeconds = 0.6;
constexpr double shakeSeconds = 0.28;

Rgba sparkColour(const Theme& theme) {
    return theme.well.g > 0.5 ? Rgba::hex(0xff8a00) : Rgba::hex(0xffe3a0);
}

Rgba paintOf(Colour colour, const Theme& theme) {
    return theme.pieces[std::min(colour, garbageColour)];
}

/// A level band of light that fades upwards and downwards.
void drawBeam(Canvas& canvas, const Rect& band, Rgba colour) {
    const double middle = band.centre().y;
    canvas.gradient({band.min, {band.max.x, middle}}, colour.faded(0), colour);
    canvas.gradient({{band.min.x, middle}, band.max}, colour, colour.faded(0));
}

} // namespace

void WellEffects::onEvents(const GameEvents& gameEvents, const BoardView& board, const Theme& theme,
                           bool reducedMotion) {
    m_reducedMotion = reducedMotion;
    if (reducedMotion)
        return;
    m_width = board.width;
    m_room = board.tower ? std::nullopt : std::optional(Rect{{}, {1.0 * board.width, 2.0 * board.height}});
    const auto dropped = [&](const event::Dropped& drop) {
        if (drop.hard)
            m_hardDrop = drop.rows;
    };
    const auto lost = [&](const event::PieceLost& loss) {
        m_particles.add({Particle::Kind::Chip, loss.point, {0, 22}, theme.bad, 0.5, 1.1}, 22, 12);
        startShake(5);
    };
    for (const grid::Event& happened : gameEvents.events)
        std::visit(
            Overloaded{dropped, lost, [&](const event::Locked& lock) { onLocked(lock, board, theme); },
                       [&](const event::Impact& impact) { onImpact(impact, board, theme); },
                       [&](const event::RowsCleared& cleared) { onRowsCleared(cleared, board, theme); },
                       [&](const event::Raised& raised) { onRaised(raised, theme); },
                       [&](const event::Powered& powered) { onPowered(powered); },
                       [&](const event::ToppedOut&) { startShake(8); }, [](const auto&) {}},
            happened);
    for (const Award& award : gameEvents.awards)
        onAward(award, theme);
    if (gameEvents.levelledUp && !board.tower)
        m_sweepAge = 0;
    m_lastPile = board.pile;
}

void WellEffects::onLocked(const event::Locked& lock, const BoardView& board, const Theme& theme) {
    const int fall = std::exchange(m_hardDrop, 0);
    if (lock.spin != Spin::None)
        for (const Cell cell : lock.cells)
            m_particles.add({Particle::Kind::Spark, cell.centre(), {0, 3}, theme.accent, 0.14, 0.45}, 7, 13);
    // On a physics board the nearest cells need not be where the piece is, and its impact has been shown.
    if (board.traits.rigidBodies)
        return;
    const auto holds = [&](Cell cell) { return std::ranges::find(lock.cells, cell) != lock.cells.end(); };
    std::vector<Tile> tiles;
    std::vector<Cell> tops;
    for (const Cell cell : lock.cells) {
        tiles.push_back(Tile::whole(cell.centre()));
        if (!holds(cell + Cell{0, 1}))
            tops.push_back(cell);
        if (const Cell under{cell.x, cell.y - 1}; fall > 0 && !holds(under) && board.occupancy.filled(under))
            for (const int side : {-1, 1})
                if (!holds(cell + Cell{side, 0}))
                    raiseDust(cell.centre() + Vec2{0.5 * side, -0.5}, side, std::min(0.2 + fall / 30.0, 0.7),
                              theme);
    }
    const Body body{.colour = lock.colour,
                    .form = std::make_shared<const std::vector<Tile>>(std::move(tiles))};
    m_flashes.push_back({body, std::move(tops), fall});
    m_lastPile.push_back(body);
    if (fall > 0)
        startShake(2.5);
}

void WellEffects::onImpact(const event::Impact& impact, const BoardView& board, const Theme& theme) {
    constexpr double gentle = 3; // cells a second
    constexpr double violent = 28;
    if (impact.speed <= gentle || !board.traits.rigidBodies)
        return;
    const double force = std::min((impact.speed - gentle) / (violent - gentle), 1.0);
    std::optional<Footing> footing;
    if (board.piece && distance(board.piece->body.pose.position, impact.point) < Shape::maxSide / 2.0)
        footing = footingOf(board.piece->body, board);
    raiseDust(footing ? footing->left : impact.point, -1, force, theme);
    raiseDust(footing ? footing->right : impact.point, 1, force, theme);
    if (force > 0.25)
        startShake(4.5 * force);
}

void WellEffects::raiseDust(Vec2 at, double direction, double force, const Theme& theme) {
    const Vec2 from = at + Vec2{0, 0.15};
    m_particles.add({Particle::Kind::Dust,
                     from,
                     {direction * (1.5 + 4 * force), 0.8 + force},
                     theme.dim.mixed(white, 0.3).faded(0.55),
                     0.5 + 0.4 * force,
                     0.65},
                    2 + static_cast<int>(4 * force), 1.5 + 2 * force);
    m_particles.add({Particle::Kind::Chip, from, {direction * 4, 7}, theme.dim, 0.16, 0.5},
                    static_cast<int>(3.5 * force), 3.5);
}

void WellEffects::onRowsCleared(const event::RowsCleared& cleared, const BoardView& board,
                                const Theme& theme) {
    m_flashes.clear(); // Their cells are about to go or to move.
    const auto goes = [&](double y) {
        return std::ranges::any_of(cleared.rows, [&](int row) { return y >= row && y < row + 1; });
    };
    const int weight = static_cast<int>(std::min<std::size_t>(cleared.rows.size() + cleared.chain, 4));
    for (const Body& body : m_lastPile)
        for (const Tile& tile : *body.form)
            if (const Vec2 at = body.pose.toWorld(tile.centre); goes(at.y))
                m_particles.add({Particle::Kind::Chip,
                                 at,
                                 {0, 4.0 + weight},
                                 paintOf(body.colour, theme),
                                 0.5,
                                 0.7,
                                 -bladeSeconds * at.x / board.width},
                                cleared.rows.size() > 2 ? static_cast<int>(at.x + at.y) % 2 : 2,
                                5.0 + weight);
    for (const int row : cleared.rows)
        for (const int side : {-1, 1})
            if (!goes(row + 0.5 + side))
                cutAlong(row + 0.5 + 0.5 * side, board.traits.slices || cleared.chain > 0 ? 2 : 1, theme);
    startShake(1.0 + 1.7 * weight);
}

void WellEffects::onRaised(const event::Raised& raised, const Theme& theme) {
    m_flashes.clear(); // Their cells are about to move.
    m_sunk += raised.rows;
    for (int x = 1; x < m_width; x += 2)
        raiseDust({1.0 * x, 0}, 2 * x < m_width ? -1 : 1, std::min(raised.rows / 8.0, 0.6), theme);
    startShake(std::min(1.5 + raised.rows, 7.0));
}

void WellEffects::onPowered(const event::Powered& powered) {
    if (powered.step == event::Powered::Step::Acted) {
        m_particles.add({Particle::Kind::Chip, powered.point, {0, 6}, inkOfPower(powered.power), 0.3, 0.7},
                        14, 9);
        m_particles.add(
            {Particle::Kind::Dust, powered.point, {}, inkOfPower(powered.power).faded(0.6), 1.2, 0.6}, 6, 3);
    } else if (powered.power == Power::Shake && powered.step == event::Powered::Step::Cast) {
        m_rattleLeft = 1;
    }
}

void WellEffects::cutAlong(double y, int sparks, const Theme& theme) {
    m_cuts.push_back({y});
    for (int x = 0; x < m_width; ++x)
        m_particles.add({Particle::Kind::Spark,
                         {x + 0.5, y},
                         {5, 4},
                         sparkColour(theme),
                         0.12,
                         0.45,
                         -bladeSeconds * x / m_width},
                        sparks, 10);
}

void WellEffects::onAward(const Award& award, const Theme& theme) {
    if (award.perfect)
        for (int x = 0; x < m_width; ++x)
            m_particles.add({Particle::Kind::Chip,
                             {x + 0.5, 0.5},
                             {0, 32},
                             theme.pieces[x % pieceColours],
                             0.5,
                             1.8,
                             -0.15},
                            4, 9);
    // Sparks shoot up both walls, and the better the clear, the higher they go.
    const int worth = std::min(award.combo + award.chain + (award.rows >= 4 ? 5 : 0), 8);
    for (const double x : {0.2, m_width - 0.2})
        if (award.rows > 0 && !m_cuts.empty())
            m_particles.add(
                {Particle::Kind::Spark, {x, m_cuts.back().y}, {0, 12.0 + 2 * worth}, theme.accent, 0.14, 0.7},
                2 * worth, 6);
}

void WellEffects::startShake(double size) {
    if (size > m_shakeSize * (1 - m_shakeAge / shakeSeconds)) {
        m_shakeSize = size;
        m_shakeAge = 0;
    }
}

void WellEffects::update(double seconds) {
    m_clock += seconds;
    m_rattleLeft = std::max(0.0, m_rattleLeft - seconds);
    m_sunk = std::max(0.0, m_sunk - seconds * (4 + 11 * m_sunk));
    m_particles.update(seconds, m_room);
    m_shakeAge = std::min(m_shakeAge + seconds, shakeSeconds);
    for (Flash& flash : m_flashes)
        flash.age += seconds;
    std::erase_if(m_flashes, [](const Flash& flash) { return flash.age >= flashSeconds; });
    for (Cut& cut : m_cuts)
        cut.age += seconds;
    std::erase_if(m_cuts, [](const Cut& cut) { return cut.age >= cutSeconds; });
    if (m_sweepAge)
        *m_sweepAge += seconds;
    if (m_sweepAge >= sweepSeconds)
        m_sweepAge.reset();
}

/// The well is knocked downwards, and oscillates back to rest. Only a heavy blow also rocks it sideways.
Vec2 WellEffects::shake() const {
    const double left = 1 - m_shakeAge / shakeSeconds;
    return Vec2{std::max(0.0, m_shakeSize - 3) * 0.7 * std::sin(55 * m_shakeAge),
                m_shakeSize * std::cos(36 * m_shakeAge)} *
               (left * left) +
           Vec2{7 * std::sin(12 * quarterTurn * m_rattleLeft), 3 * std::sin(24 * quarterTurn * m_rattleLeft)};
}

double WellEffects::pulse() const {
    return m_reducedMotion ? 0.5 : 0.5 + 0.5 * std::sin(7 * m_clock);
}

bool WellEffects::active() const {
    return m_particles.active() || !m_flashes.empty() || !m_cuts.empty() || m_sweepAge || m_sunk > 0 ||
           m_rattleLeft > 0 || (m_shakeSize > 0 && m_shakeAge < shakeSeconds);
}

void WellEffects::draw(Canvas& canvas, const CellView& cells, const Rect& visible) const {
    const Theme& theme = canvas.theme();
    for (const Flash& flash : m_flashes) {
        const double strength = 1 - flash.age / flashSeconds;
        const Rgba colour = paintOf(flash.body.colour, theme);
        for (const Cell cell : flash.tops)
            canvas.gradient(cells.toCanvas(Rect::at({1.0 * cell.x, cell.y + 1.0},
                                                    {1, std::min(flash.fall, 8) * strength})),
                            colour.faded(0), colour.faded(0.3 * strength));
        TilePainter(canvas, cells)
            .draw(flash.body, {}, TilePainter::Look::Silhouette, white.faded(0.55 * strength));
    }
    for (const Cut& cut : m_cuts) {
        const double strength = 1 - cut.age / cutSeconds;
        const double reach = m_width * std::min(1.0, cut.age / bladeSeconds);
        const double half = 0.06 + 0.26 * strength;
        drawBeam(canvas, cells.toCanvas(Rect{{0, std::max(0.0, cut.y - half)}, {reach, cut.y + half}}),
                 sparkColour(theme).faded(strength));
    }
    if (m_sweepAge && m_room) {
        const double fraction = *m_sweepAge / sweepSeconds;
        const double y = fraction * (m_room->height() / 2 - 2);
        drawBeam(canvas, cells.toCanvas(Rect::at({0, y}, {1.0 * m_width, 2})),
                 theme.accent.faded(0.5 * (1 - fraction * fraction)));
    }
    m_particles.draw(canvas, cells, visible);
}

} // namespace tumblegrid::blocks

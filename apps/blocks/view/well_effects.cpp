#include "apps/blocks/view/well_effects.hpp"

#include "libpuzzle/base/overloaded.hpp"

#include <utility>

namespace tumblegrid::blocks {
namespace {

constexpr double flashSeconds = 0.18;

constexpr double sagSeconds = 0.14;

} // namespace

void WellEffects::hear(const GameEvents& news, const Snapshot& now, const Theme& theme, const CellView& cells,
                       bool calm) {

    if (!calm)
        for (const grid::Event& event : news.events)
            sparkle(event, now.board, theme, cells);
}

void WellEffects::sparkle(const grid::Event& event, const BoardView& board, const Theme& theme,
                          const CellView& cells) {
    const auto burstAt = [&](const Rect& from, Rgba colour, int count, double speed, double size) {
        m_particles.burst({.from = cells.toCanvas(from),
                           .colour = colour,
                           .count = count,
                           .speed = speed * cells.cell,
                           .drift = {0, -speed * cells.cell / 2},
                           .size = size * cells.cell,
                           .gravity = 32 * cells.cell});
    };
    const auto locked = [&](const event::Locked& lock) {
        // On a physics board the nearest cells need not be where the piece is.
        if (const int fall = std::exchange(m_hardDrop, 0); !board.traits.rigidBodies)
            m_flashes.push_back({lock.cells, theme.pieces[lock.colour], fall});
    };
    const auto cleared = [&](const event::RowsCleared& clear) {
        m_flashes.clear(); // Their cells are about to go or to move.
        for (const int row : clear.rows)
            for (int x = 0; x < board.width; ++x)
                burstAt(Rect::at({1.0 * x, 1.0 * row}, {1, 1}), theme.pieces[(x + row) % pieceColours], 2, 9,
                        0.22);
    };
    const auto dropped = [&](const event::Dropped& drop) {
        if (drop.hard) {
            m_hardDrop = drop.rows;
            m_sagLeft = sagSeconds;
        }
    };
    const auto struck = [&](const event::Impact& impact) {
        constexpr double gentle = 4;
        if (impact.speed > gentle && board.traits.rigidBodies)
            burstAt({impact.point, impact.point}, theme.dim, static_cast<int>(std::min(impact.speed, 8.0)),
                    5.0, 0.12);
    };
    const auto lost = [&](const event::PieceLost& loss) {
        burstAt({loss.point, loss.point}, theme.bad, 30, 22, 0.3);
    };
    std::visit(Overloaded{locked, cleared, dropped, struck, lost, [](const auto&) {}}, event);
}

void WellEffects::update(double seconds) {
    m_particles.update(seconds);
    m_sagLeft = std::max(0.0, m_sagLeft - seconds);
    for (Flash& flash : m_flashes)
        flash.age += seconds;
    std::erase_if(m_flashes, [](const Flash& flash) { return flash.age >= flashSeconds; });
}

double WellEffects::sag() const {
    constexpr double deepest = 3;
    return deepest * m_sagLeft / sagSeconds;
}

bool WellEffects::active() const {
    return m_particles.active() || !m_flashes.empty() || m_sagLeft > 0;
}

void WellEffects::draw(Canvas& canvas, const CellView& cells) const {
    for (const Flash& flash : m_flashes) {
        const double strength = 1 - flash.age / flashSeconds;
        for (const Cell cell : flash.cells) {
            canvas.fill(cells.toCanvas(Rect::around(cell.centre(), {1, 1})), white.faded(0.55 * strength),
                        cells.cell / 8);
            if (std::ranges::find(flash.cells, cell + Cell{0, 1}) == flash.cells.end())
                canvas.gradient(cells.toCanvas(Rect::at({1.0 * cell.x, cell.y + 1.0},
                                                        {1, std::min(flash.fall, 8) * strength})),
                                flash.colour.faded(0), flash.colour.faded(0.3 * strength));
        }
    }
    m_particles.draw(canvas);
}

} // namespace tumblegrid::blocks

#include "libphysics/solid_jigsaw/pour.hpp"

namespace tumblegrid::physics {
namespace {

Vec2 wayToBox(const Layout& layout, PieceId piece) {
    // Each piece has a place of its own in the box, so that they look like a heap.
    Random random(piece, Stream::Scatter);
    const Vec2 place = Vec2{random.between(-0.7, 0.7), random.between(-0.3, 0.3)} * layout.cut().pieceSide();
    return layout.cut().frame().centre() + place - layout.bounds(piece).centre();
}

} // namespace

void Pour::pack(Table& table) {
    for (PieceId piece = 0; piece < table.cut().count(); ++piece)
        table.slide(piece, wayToBox(table.layout(), piece));
}

Pour::Pour(const Table& table, const Deal& deal) {
    constexpr double firstWait = 0.3;
    const Layout& layout = table.layout();
    const double interval = std::min(0.08, 2.0 / table.cut().count());
    // From the top of the heap down.
    for (PieceId piece = table.cut().count() - 1; piece >= 0; --piece)
        if (layout.isSingle(piece) && length(wayToBox(layout, piece)) < 1e-3)
            m_flights.emplace(piece, Flight{layout.state(piece).at, deal.states[piece].at.shift,
                                            firstWait + interval * static_cast<double>(m_flights.size())});
}

std::vector<Pour::Landing> Pour::tick(Table& table, double seconds) {
    constexpr double easing = 0.2;
    const double glide = 1.2 * table.cut().pieceSide();
    std::erase_if(m_flights, [&](const auto& entry) {
        return table.isHeld(entry.first) || table.layout().state(entry.first).at != entry.second.at;
    });

    std::vector<Landing> landings;
    for (auto& [piece, flight] : m_flights) {
        flight.wait -= seconds;
        if (flight.wait > 0)
            continue;
        table.slide(piece,
                    dragVelocity(flight.at.shift, flight.target, easing, table.layout().table().width()) *
                        seconds);
        flight.at = table.layout().state(piece).at;
        if (distance(flight.at.shift, flight.target) < glide)
            landings.push_back({piece, flight.target - flight.at.shift});
    }
    for (const Landing& landing : landings)
        m_flights.erase(landing.piece);
    return landings;
}

std::optional<Rect> Pour::box(const Cut& cut) const {
    if (isOver())
        return std::nullopt;
    return Rect::around(cut.frame().centre(), Vec2{1.4, 0.6} * cut.pieceSide())
        .grown(0.9 * cut.pieceRadius());
}

} // namespace tumblegrid::physics

#include "apps/ui/render/tiles.hpp"

#include "apps/ui/render/outline.hpp"
#include "apps/ui/render/tile_art.hpp"
#include "libpuzzle/base/random.hpp"

namespace tumblegrid::inline ui {
namespace {

/// Lighting is painted into the sprites, for tilts that are multiples of this angle.
constexpr double lightStep = quarterTurn / 6;
/// An edge whose normal points up by more than this casts no shadow.
constexpr double highestShaded = 0.65;

Cell nearestCell(Vec2 point) {
    return {static_cast<int>(std::lrint(point.x)), static_cast<int>(std::lrint(point.y))};
}

bool isWhole(const Tile& tile) {
    return tile.outline.size() == 4 && area(tile.outline) > 0.999;
}

/// A body's tiles by their places on its lattice.
class TileLattice {
public:
    explicit TileLattice(const std::vector<Tile>& tiles) : m_origin(tiles.front().centre) {
        m_tiles.reserve(tiles.size());
        for (const Tile& tile : tiles)
            m_tiles.emplace_back(nearestCell(tile.centre - m_origin), &tile);
        std::ranges::sort(m_tiles, {}, &Entry::first);
    }

    const Tile* at(Vec2 centre) const {
        const Cell place = nearestCell(centre - m_origin);
        const auto found = std::ranges::lower_bound(m_tiles, place, {}, &Entry::first);
        return found != m_tiles.end() && found->first == place ? found->second : nullptr;
    }

private:
    using Entry = std::pair<Cell, const Tile*>;

    Vec2 m_origin;
    std::vector<Entry> m_tiles;
};

/// A tile and its eight neighbours, rotated by the whole quarter turns of the body's angle.
class Neighbourhood {
public:
    Neighbourhood(const TileLattice& lattice, const Tile& middle, Rotation quarters)
        : m_centre(middle.centre), m_quarters(quarters) {
        for (int y = -1; y <= 1; ++y)
            for (int x = -1; x <= 1; ++x)
                m_tiles[slot(x, y)] = lattice.at(m_centre + quarters.inverse()({1.0 * x, 1.0 * y}));
    }

    bool has(int x, int y) const { return m_tiles[slot(x, y)] != nullptr; }

    std::uint64_t hash(std::uint64_t key) const {
        for (const Tile* tile : m_tiles) {
            key = scrambled(key + (tile != nullptr ? 2 : 1));
            if (tile != nullptr && !isWhole(*tile))
                for (const Vec2 corner : tile->outline) {
                    const Cell fine = nearestCell(m_quarters(corner - m_centre) * 256);
                    key = scrambled(scrambled(key + fine.x) + fine.y);
                }
        }
        return key;
    }

    std::vector<Tile> tiles() const {
        std::vector<Tile> placed;
        for (const Tile* tile : m_tiles)
            if (tile != nullptr) {
                placed.push_back({m_quarters(tile->centre - m_centre), tile->outline});
                for (Vec2& corner : placed.back().outline)
                    corner = m_quarters(corner - m_centre);
            }
        return placed;
    }

private:
    static int slot(int x, int y) { return 4 + x + 3 * y; }

    Vec2 m_centre;
    Rotation m_quarters;
    std::array<const Tile*, 9> m_tiles{};
};

std::uint64_t hashOf(const TileArt& art) {
    std::uint64_t key = 0;
    for (const double part : {art.ink.r, art.ink.g, art.ink.b, 1.0 * art.side, art.tilt,
                              art.mark ? *art.mark + 1.0 : 0.0, 1.0 * static_cast<int>(art.look)})
        key = scrambled(key + std::lrint(part * 255) + 1);
    return key;
}

bool isWholeNumber(double pixels) {
    return std::abs(pixels - std::round(pixels)) < 1e-3;
}

/// Returns the side of a tile's sprite, in pixels. Sprites that will be filtered anyway come in few sizes,
/// and are small enough for a full well of different ones to fit the atlas.
int spriteSide(double pixels, bool upright) {
    if (!isWholeNumber(pixels))
        return static_cast<int>(std::min(std::ceil(pixels / 6) * 6, 84.0));
    return static_cast<int>(std::clamp(std::round(pixels), 2.0, upright ? 160.0 : 84.0));
}

/// Returns the pose snapped to a quarter turn, or nothing if the change would show. An axis-aligned body is
/// sharper, and far cheaper to draw.
std::optional<Pose> squared(const std::vector<Tile>& tiles, const Pose& pose, double pixels) {
    constexpr double unseen = 0.75; // pixels
    const double tilt = std::remainder(pose.angle, quarterTurn);
    const Vec2 middle = lerp(tiles.front().centre, tiles.back().centre, 0.5);
    const auto staysPut = [&](const Tile& tile) {
        return std::abs(tilt) * (distance(tile.centre, middle) + 0.5) * pixels < unseen;
    };
    if (!std::ranges::all_of(tiles, staysPut))
        return std::nullopt;
    return Pose{pose.toWorld(middle) - Rotation::of(pose.angle - tilt)(middle), pose.angle - tilt};
}

/// Returns a strip of shadow that fades away from one edge of a tile, in the well's coordinates. It reaches
/// round to the strips of the edges before and after it, whose normals are given.
Canvas::Quad shadowOf(const OutlineEdge& edge, Vec2 before, Vec2 after, Rgba ink) {
    const Vec2 back = normalised(edge.normal() + before);
    const Vec2 ahead = normalised(edge.normal() + after);
    constexpr double tuck = 0.03; // The strip's hard side lies this far under the body.
    constexpr double spread = 0.17;
    constexpr Vec2 drop{0.02, -0.17};
    const auto inkTowards = [&](Vec2 way) { return ink.faded(std::clamp(0.55 - way.y * 0.7, 0.0, 1.0)); };
    return {{{edge.from - back * tuck, inkTowards(back)},
             {edge.to - ahead * tuck, inkTowards(ahead)},
             {edge.to + ahead * spread + drop, ink.faded(0)},
             {edge.from + back * spread + drop, ink.faded(0)}}};
}

} // namespace

TilePainter::TilePainter(Canvas& canvas, const CellView& view)
    : m_canvas(canvas), m_theme(canvas.theme()), m_view(view) {}

void TilePainter::draw(const Body& body, const Pose& pose, Look look, Rgba tint) {
    const std::vector<Tile>& tiles = *body.form;
    if (tiles.empty())
        return;
    const double pixels = m_view.cell * m_canvas.scale();
    const std::optional<Pose> square = isWholeNumber(pixels) ? squared(tiles, pose, pixels) : std::nullopt;
    const Pose shown = square.value_or(pose);
    const double tilt = std::remainder(shown.angle, quarterTurn);
    const Rotation turn = Rotation::of(shown.angle);
    const Rotation tilted = Rotation::of(tilt);
    const Rotation quarters = Rotation::of(shown.angle - tilt);

    TileArt art{.look = look, .side = spriteSide(pixels, square.has_value())};
    if (look == Look::Solid) {
        const Colour colour = std::min(body.colour, garbageColour);
        art.ink = m_theme.pieces[colour];
        art.tilt = std::round(tilt / lightStep) * lightStep;
        art.mark = m_theme.patterns ? std::optional(colour) : std::nullopt;
    }
    const std::uint64_t artKey = hashOf(art);

    CellView view = m_view;
    if (square) {
        const Vec2 corner = view.toCanvas(shown.position + turn(tiles.front().centre) + Vec2{0.5, 0.5});
        view.origin += m_canvas.snapped(corner) - corner;
    }

    // The face darkens from the body's top to its foot.
    const auto heightOf = [&](const Tile& tile) { return turn(tile.centre).y; };
    const double top = heightOf(*std::ranges::max_element(tiles, {}, heightOf)) + 0.5;
    const double foot = heightOf(*std::ranges::min_element(tiles, {}, heightOf)) - 0.5;
    const double shadePerCell = look == Look::Solid ? 0.13 / (top - foot) : 0;

    const TileLattice lattice(tiles);
    for (const Tile& tile : tiles) {
        const Neighbourhood around(lattice, tile, quarters);
        // An untinted picture is drawn quickest, so an axis-aligned body has its shade painted in.
        const double painted = square ? shadePerCell : 0;
        art.shadeAbove = painted * (top - heightOf(tile) - 0.5);
        art.shadeBelow = art.shadeAbove + painted;
        const std::uint64_t key =
            scrambled(artKey + std::lrint(art.shadeAbove * 255)) + std::lrint(art.shadeBelow * 255);
        const auto corner = [&](int x, int y) {
            // A side with no neighbour includes the transparent margin, which filtering turns into a smooth
            // edge.
            const double margin = square ? 0 : 1.0 * TileArt::margin / art.side;
            const Vec2 local{x * (around.has(x, 0) ? 0.5 : 0.5 + margin),
                             y * (around.has(0, y) ? 0.5 : 0.5 + margin)};
            const Vec2 offset = turn(tile.centre) + tilted(local);
            const Rgba shade = tintOfShade((shadePerCell - painted) * (top - offset.y));
            return Canvas::Corner{view.toCanvas(shown.position + offset),
                                  {tint.r * shade.r, tint.g * shade.g, tint.b * shade.b, tint.a},
                                  Vec2{0.5 + local.x, 0.5 - local.y} * art.side +
                                      Vec2{TileArt::margin, TileArt::margin}};
        };
        const int size = art.side + 2 * TileArt::margin;
        m_canvas.quad({around.hash(key), size, size,
                       [&](cairo_t* cairo) {
                           art.tiles = around.tiles();
                           art.paint(cairo);
                       },
                       // Drawn opaque, its rounded corners come out as dark as its rim.
                       look == Look::Solid && isWhole(tile)},
                      {corner(-1, 1), corner(1, 1), corner(1, -1), corner(-1, -1)});
    }
}

void TilePainter::drawShadows(std::span<const Body> bodies, const Rect& bounds) {
    // Most of a pile's shadows are hidden by a neighbouring tile. They are skipped, since blending is slow.
    const auto spotOf = [](Vec2 centre) { return nearestCell(centre * 8); };
    const auto liesFlush = [](const Pose& pose) {
        return std::abs(std::remainder(pose.angle, quarterTurn)) < 0.03;
    };
    std::vector<Cell> covered;
    for (const Body& body : bodies)
        for (const Tile& tile : *body.form)
            if (liesFlush(body.pose) && isWhole(tile))
                covered.push_back(spotOf(body.pose.toWorld(tile.centre)));
    std::ranges::sort(covered);

    const Rgba ink = black.faded(m_theme.well.g > 0.5 ? 0.3 : 0.6);
    for (const Body& body : bodies) {
        if (body.form->empty())
            continue;
        const TileLattice lattice(*body.form);
        const Rotation turn = Rotation::of(body.pose.angle);
        const auto placed = [&](Vec2 local) { return body.pose.position + turn(local); };
        for (const Tile& tile : *body.form) {
            const std::size_t count = tile.outline.size();
            const auto openEdge = [&](std::size_t index) -> std::optional<OutlineEdge> {
                const Vec2 from = tile.outline[index % count];
                const Vec2 to = tile.outline[(index + 1) % count];
                const Cell side = sideUnder(tile, from, to);
                const Vec2 beyond = tile.centre + Vec2{1.0 * side.x, 1.0 * side.y};
                if (side != Cell{} && (std::ranges::binary_search(covered, spotOf(placed(beyond))) ||
                                       lattice.at(beyond) != nullptr))
                    return std::nullopt;
                return OutlineEdge{placed(from), placed(to)};
            };
            for (std::size_t index = 0; index < count; ++index) {
                const std::optional<OutlineEdge> edge = openEdge(index);
                if (!edge || edge->normal().y > highestShaded)
                    continue;
                Canvas::Quad strip = shadowOf(*edge, openEdge(index + count - 1).value_or(*edge).normal(),
                                              openEdge(index + 1).value_or(*edge).normal(), ink);
                for (Canvas::Corner& corner : strip)
                    corner.at = m_view.toCanvas(Vec2{std::clamp(corner.at.x, bounds.min.x, bounds.max.x),
                                                     std::clamp(corner.at.y, bounds.min.y, bounds.max.y)});
                m_canvas.quad(strip);
            }
        }
    }
}

} // namespace tumblegrid::inline ui

#include "libpuzzle/jigsaw/likeness.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace tumblegrid::inline puzzle {
namespace {

// The sides of square and of six-sided pieces all face one of these directions.
constexpr int directionsInAQuarter = 3;

/// How far the piece reaches from its middle in each direction, in units of Cut::pieceSide().
Traits reachesOf(const Cut& cut, PieceId piece) {
    const Polygon outline = cut.outline(piece, cut.pieceSide() / 50);
    const Vec2 centre = centroid(outline);
    Traits reaches;
    for (int step = 0; step < 4 * directionsInAQuarter; ++step) {
        const Vec2 direction = Rotation::of(step * quarterTurn / directionsInAQuarter)({1, 0});
        double reach = 0;
        for (const Vec2 point : outline)
            reach = std::max(reach, dot(point - centre, direction));
        reaches.push_back(reach / cut.pieceSide());
    }
    return reaches;
}

/// Rotates the reaches to whichever turn puts the longest ones first.
Traits canonicalTurnOf(Traits reaches, TurnStep step) {
    const int size = static_cast<int>(step);
    const auto lead = [](const Traits& turned) {
        double sum = 0;
        for (const double reach : turned)
            sum = 1.25 * sum + reach;
        return sum;
    };
    Traits best = reaches;
    for (int turn = 1; turn < std::ssize(reaches) / size; ++turn) {
        std::ranges::rotate(reaches, reaches.begin() + size);
        if (lead(reaches) > lead(best))
            best = reaches;
    }
    return best;
}

struct TraitSpread {
    std::size_t trait = 0;
    double mean = 0;
    double squares = -1; ///< The sum of the squared distances from the mean.
};

TraitSpread widestSpread(std::span<const PieceId> pieces, std::span<const Traits> traits) {
    TraitSpread widest;
    for (std::size_t trait = 0; trait < traits.front().size(); ++trait) {
        TraitSpread spread{trait, 0, 0};
        for (const PieceId piece : pieces)
            spread.mean += traits[piece][trait] / static_cast<double>(pieces.size());
        for (const PieceId piece : pieces)
            spread.squares += (traits[piece][trait] - spread.mean) * (traits[piece][trait] - spread.mean);
        if (spread.squares > widest.squares)
            widest = spread;
    }
    return widest;
}

} // namespace

std::vector<Traits> colourTraits(std::span<const PieceColour> colours) {
    std::vector<Traits> traits;
    traits.reserve(colours.size());
    // Lightness, red against green, and yellow against blue. Hue counts for more than lightness.
    for (const auto& [red, green, blue] : colours)
        traits.push_back(
            {(red + 2 * green + blue) / 4, 1.6 * (red - green), 1.2 * ((red + green) / 2 - blue)});
    return traits;
}

std::vector<Traits> shapeTraits(const Cut& cut, bool turn, TurnStep step) {
    constexpr double borderWeight = 1000;
    std::vector<Traits> traits;
    traits.reserve(cut.count());
    for (PieceId piece = 0; piece < cut.count(); ++piece) {
        traits.push_back(turn ? canonicalTurnOf(reachesOf(cut, piece), step) : reachesOf(cut, piece));
        traits.back().push_back(-borderWeight * cut.shape(piece).borderSides);
    }
    return traits;
}

void keepMostLike(std::vector<PieceId>& pieces, const Traits& wanted, std::span<const Traits> traits,
                  int count) {
    std::ranges::stable_sort(pieces, {}, [&](PieceId piece) {
        double squares = 0;
        for (std::size_t trait = 0; trait < wanted.size(); ++trait)
            squares += (traits[piece][trait] - wanted[trait]) * (traits[piece][trait] - wanted[trait]);
        return squares;
    });
    pieces.resize(std::min<std::size_t>(pieces.size(), count));
}

// Splits the pieces at the mean of their most varied trait, and the slots across their longer side, then
// recurses into each part. Ties keep their order, since the order of the ids would give the solution away.
void matchByLikeness(std::span<PieceId> pieces, std::span<Vec2> slots, std::span<const Traits> traits) {
    if (pieces.size() < 2)
        return;
    const TraitSpread spread = widestSpread(pieces, traits);
    const auto valueOf = [&](PieceId piece) { return traits[piece][spread.trait]; };
    std::ranges::stable_sort(pieces, {}, valueOf);
    const Rect box = bounds(Polygon(slots.begin(), slots.end()));
    const bool wide = box.width() > box.height();
    std::ranges::sort(slots, {},
                      [&](Vec2 at) { return wide ? std::pair(at.x, at.y) : std::pair(at.y, at.x); });

    const auto below = static_cast<std::size_t>(
        std::ranges::count_if(pieces, [&](PieceId piece) { return valueOf(piece) < spread.mean; }));
    const std::size_t part = below > 0 && below < pieces.size() ? below : pieces.size() / 2;
    matchByLikeness(pieces.first(part), slots.first(part), traits);
    matchByLikeness(pieces.subspan(part), slots.subspan(part), traits);
}

} // namespace tumblegrid::inline puzzle

#include "libgrid/bot/packed_search.hpp"

#include <algorithm>
#include <cstdlib>

namespace tumblegrid::inline grid {
namespace {

constexpr int bandBits = PackedSearch::bandRows * PackedSearch::width;
constexpr int halfBand = bandBits / 2;
constexpr std::uint64_t wholeBand = (std::uint64_t{1} << bandBits) - 1;

/// The positions of a band that are still in the field after moving sideways by `x`.
constexpr std::uint64_t columnsAfter(int x) {
    constexpr std::uint64_t row = (1U << PackedSearch::width) - 1;
    return (x >= 0 ? row << x & row : row >> -x) * (wholeBand / row);
}

} // namespace

bool PackedSearch::setOrientation(int turns, std::span<const Cell> cells,
                                  const std::array<std::vector<Cell>, 2>& kicks) {
    if (cells.size() > cellCount)
        return false;
    m_sky[turns] = columnsAfter(-std::ranges::max(cells, {}, &Cell::x).x);
    // Short lists are padded with repeats, which change nothing.
    for (std::size_t i = 0; i < cellCount; ++i) {
        const Cell cell = cells[i % cells.size()];
        m_cells[i][turns] = cell.y * width + cell.x;
    }
    for (const int side : {0, 1})
        for (std::size_t i = 0; i < kickCount; ++i) {
            const int to = (turns + 1 + 2 * side) & 3;
            const Cell kick = kicks[side][i % kicks[side].size()];
            const int bits = kick.y * width + kick.x;
            if (std::abs(bits) > halfBand)
                return false;
            Kick& lanes = m_kicks[side][i];
            lanes.fromBelow[to] = halfBand - bits;
            lanes.fromAbove[to] = halfBand + bits;
            lanes.targets[to] = columnsAfter(kick.x);
            lanes.sources[to] = columnsAfter(-kick.x);
        }
    return true;
}

/// One search of a stack that fits in so many bands. Its loops unroll, which keeps the maps in registers.
template <int Bands>
struct PackedSearch::Flood {
    /// Bands 1 to `Bands`, between the floor and the sky.
    using Map = std::array<Lanes, Bands + 2>;

    PackedSearch& search;
    Map free{};
    Map reached{};

    TUMBLEGRID_WIDE [[gnu::always_inline]] void run(const Occupancy& field) {
        findRoom(field);
        dropFromSky();
        // Most searches end at the first test, because every resting place is open to the sky.
        for (bool growing = true; (!land() || search.m_thorough) && growing;) {
            growing = turn();
            growing |= slideAndFall();
        }
        search.m_bands = Bands;
        std::fill(search.m_landings.begin() + Bands, search.m_landings.end(), Lanes{});
#pragma GCC unroll 3
        for (int band = 1; band <= Bands; ++band)
            search.m_reached[band - 1] = reached[band];
    }

    TUMBLEGRID_WIDE void findRoom(const Occupancy& field) {
        free[Bands + 1] = reached[Bands + 1] = search.m_sky;
        Lanes above{};
#pragma GCC unroll 3
        for (int band = Bands; band >= 1; --band) {
            std::uint64_t packed = 0;
#pragma GCC unroll 6
            for (int y = 0; y < bandRows; ++y)
                packed |= std::uint64_t{field.row((band - 1) * bandRows + y)} << y * width;
            const Lanes filled = Lanes{} + packed;
            Lanes blocked{};
#pragma GCC unroll 4
            for (const Lanes& cell : search.m_cells)
                blocked |= filled >> cell | above << (bandBits - cell);
            free[band] = search.m_sky & ~blocked;
            above = filled;
        }
    }

    TUMBLEGRID_WIDE void dropFromSky() {
        Lanes shade{};
#pragma GCC unroll 3
        for (int band = Bands; band >= 1; --band) {
            shade = (shade << (bandBits - width) | ~free[band]) & wholeBand;
            shade |= shade >> width;
            shade |= shade >> 2 * width;
            shade |= shade >> 4 * width;
            reached[band] = free[band] & ~shade;
        }
        slideAndFall();
        slideAndFall();
    }

    /// Moves every position one step sideways and one step down. Returns true if that reaches anything new.
    TUMBLEGRID_WIDE bool slideAndFall() {
        Lanes added{};
#pragma GCC unroll 3
        for (int band = Bands; band >= 1; --band) {
            Lanes now = reached[band];
            now |= ((now << 1 & columnsAfter(1)) | (now >> 1 & columnsAfter(-1))) & free[band];
            now |= (now >> width | reached[band + 1] << (bandBits - width)) & free[band];
            added |= now ^ reached[band];
            reached[band] = now;
        }
        return anyBitIn(added);
    }

    /// Turns every position to both sides. True if that reaches anything new.
    TUMBLEGRID_WIDE bool turn() {
        Map arrived{};
        turnTo<0>(arrived);
        turnTo<1>(arrived);
        Lanes added{};
#pragma GCC unroll 3
        for (int band = 1; band <= Bands; ++band) {
            added |= arrived[band] & free[band] & ~reached[band];
            reached[band] |= arrived[band] & free[band];
        }
        return anyBitIn(added);
    }

    /// Adds the positions that each kick leads to, from the positions for which no earlier kick fits. Those
    /// source positions are kept in words that straddle two bands, so that a kick up and a kick down are the
    /// same pair of shifts.
    template <int Side>
    TUMBLEGRID_WIDE void turnTo(Map& arrived) const {
        constexpr int from = Side == 0 ? 3 : 1;
        Map turning{};
#pragma GCC unroll 4
        for (int band = 0; band <= Bands; ++band) {
            const Lanes both = (reached[band] >> halfBand | reached[band + 1] << halfBand) & wholeBand;
            turning[band] =
                __builtin_shufflevector(both, both, from, (from + 1) & 3, (from + 2) & 3, (from + 3) & 3);
        }
#pragma GCC unroll 5
        for (const Kick& kick : search.m_kicks[Side]) {
#pragma GCC unroll 3
            for (int band = 1; band <= Bands; ++band)
                arrived[band] |=
                    (turning[band - 1] >> kick.fromBelow | turning[band] << kick.fromAbove) & kick.targets;
#pragma GCC unroll 4
            for (int band = 0; band <= Bands; ++band)
                turning[band] &=
                    ~((free[band] >> kick.fromAbove | free[band + 1] << kick.fromBelow) & kick.sources);
        }
    }

    /// Stores the landings found so far. Returns true if they are all the places where the piece could rest.
    TUMBLEGRID_WIDE bool land() {
        Lanes missing{};
#pragma GCC unroll 3
        for (int band = 1; band <= Bands; ++band) {
            const Lanes rests = free[band] & ~(free[band] << width | free[band - 1] >> (bandBits - width));
            Lanes merged = reached[band];
            if (search.m_outlines <= 2)
                merged |= __builtin_shufflevector(merged, merged, 2, 3, 0, 1);
            if (search.m_outlines == 1)
                merged |= __builtin_shufflevector(merged, merged, 1, 0, 3, 2);
            search.m_landings[band - 1] = rests & merged;
            missing |= rests & ~merged;
        }
        return !anyBitIn(missing);
    }
};

TUMBLEGRID_WIDE [[gnu::flatten]] void PackedSearch::run(const Occupancy& field, int stackHeight) {
    if (stackHeight < bandRows)
        Flood<1>{*this}.run(field);
    else if (stackHeight < 2 * bandRows)
        Flood<2>{*this}.run(field);
    else
        Flood<3>{*this}.run(field);
}

TUMBLEGRID_WIDE int PackedSearch::count() const {
    int total = 0;
    for (int turns = 0; turns < m_outlines; ++turns)
#pragma GCC unroll 3
        for (const Lanes& band : m_landings)
            total += std::popcount(band[turns]);
    return total;
}

} // namespace tumblegrid::inline grid

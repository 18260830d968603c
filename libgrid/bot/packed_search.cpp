#include "libgrid/bot/packed_search.hpp"

#include <algorithm>

namespace tumblegrid::inline grid {
namespace {

constexpr int bandBits = PackedSearch::bandRows * PackedSearch::width;
constexpr std::uint64_t wholeBand = (std::uint64_t{1} << bandBits) - 1;

/// The positions of a band that are still in the field after moving sideways by `x`.
constexpr std::uint64_t columnsAfter(int x) {
    constexpr std::uint64_t row = (1U << PackedSearch::width) - 1;
    return (x >= 0 ? row << x & row : row >> -x) * (wholeBand / row);
}

} // namespace

void PackedSearch::Shift::set(int lane, Cell by) {
    const int bits = by.y * width + by.x;
    up[lane] = std::max(bits, 0);
    down[lane] = std::max(-bits, 0);
    inside[lane] = columnsAfter(by.x);
}

void PackedSearch::setOrientation(int turns, std::span<const Cell> cells,
                                  const std::array<std::vector<Cell>, 2>& kicks) {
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
            m_kicks[side][i].there.set(to, kick);
            m_kicks[side][i].back.set(to, Cell{} - kick);
        }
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
        // Most searches end here, with every place of rest open to the sky.
        if (search.m_thorough || !land()) {
            do
                while (slideAndFall()) {
                }
            while ((!land() || search.m_thorough) && turn());
        }
        search.m_bands = Bands;
        std::fill(search.m_landings.begin() + Bands, search.m_landings.end(), Lanes{});
#pragma GCC unroll 3
        for (int band = 1; band <= Bands; ++band)
            search.m_reached[band - 1] = reached[band];
    }

    TUMBLEGRID_WIDE static bool any(const Lanes& lanes) {
        const Lanes halves = lanes | __builtin_shufflevector(lanes, lanes, 2, 3, 0, 1);
        return (halves[0] | halves[1]) != 0;
    }

    /// What a shift brings into a band.
    TUMBLEGRID_WIDE static Lanes moved(const Map& map, int band, const Shift& by) {
        return (map[band] << by.up >> by.down | map[band - 1] >> (bandBits - by.up) |
                map[band + 1] << (bandBits - by.down)) &
               by.inside;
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
    }

    /// One step of each. True if that reaches anything new.
    TUMBLEGRID_WIDE bool slideAndFall() {
        Lanes news{};
#pragma GCC unroll 3
        for (int band = Bands; band >= 1; --band) {
            Lanes now = reached[band];
            now |= ((now << 1 & columnsAfter(1)) | (now >> 1 & columnsAfter(-1))) & free[band];
            now |= (now >> width | reached[band + 1] << (bandBits - width)) & free[band];
            news |= now ^ reached[band];
            reached[band] = now;
        }
        return any(news);
    }

    /// Turns every position to both sides, each by the first kick that fits. True if that reaches anything
    /// new.
    TUMBLEGRID_WIDE bool turn() {
        Lanes news{};
        for (const int side : {0, 1}) {
            Map turning{};
#pragma GCC unroll 4
            for (int band = 1; band <= Bands + 1; ++band) {
                const Lanes from = reached[band];
                turning[band] = side == 0 ? __builtin_shufflevector(from, from, 3, 0, 1, 2)
                                          : __builtin_shufflevector(from, from, 1, 2, 3, 0);
            }
            for (const Kick& kick : search.m_kicks[side]) {
#pragma GCC unroll 3
                for (int band = 1; band <= Bands; ++band) {
                    const Lanes arrived = moved(turning, band, kick.there) & free[band];
                    news |= arrived & ~reached[band];
                    reached[band] |= arrived;
                }
#pragma GCC unroll 3
                for (int band = 1; band <= Bands; ++band)
                    turning[band] &= ~moved(free, band, kick.back);
                const Lanes sky = search.m_sky;
                turning[Bands + 1] &= ~moved({free[Bands], sky, sky}, 1, kick.back);
            }
        }
        return any(news);
    }

    /// Notes the landings so far. True if they are all the places where the piece could rest.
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
        return !any(missing);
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

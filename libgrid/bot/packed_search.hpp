#pragma once

#include "libgrid/board/occupancy.hpp"
#include "libgrid/bot/instructions.hpp"

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace tumblegrid::inline grid {

/// MoveSearch's fast path, for a piece that starts high above the stack of a field ten wide. Six rows of
/// positions (a "band") share a word, and the four orientations are the lanes of one vector, so an
/// instruction moves 240 positions.
///
/// Positions are as in MoveSearch: the bottom-left corner of the cells' bounding box.
class alignas(32) PackedSearch {
public:
    static constexpr int width = 10;
    static constexpr int bandRows = 6;
    static constexpr int maxBands = 3;
    static constexpr int highestStack = maxBands * bandRows - 1;

    /// `outlines` is the number of orientations that look different. Unless it is `thorough`, a search stops
    /// once it has every landing, and reached() may then miss other positions.
    PackedSearch(int outlines, bool thorough) : m_outlines(outlines), m_thorough(thorough) {}

    /// Describes an orientation by its cells, and by the moves of its position in a turn to either side.
    /// False if it has too many cells or too long a kick to be searched here.
    bool setOrientation(int turns, std::span<const Cell> cells,
                        const std::array<std::vector<Cell>, 2>& kicks);

    TUMBLEGRID_WIDE void run(const Occupancy& field, int stackHeight);

    TUMBLEGRID_WIDE int count() const;

    /// Visits the landings from the bottom left, row by row.
    template <class Visit>
    void forEachLanding(int turns, Visit visit) const {
        for (int band = 0; band < m_bands; ++band)
            for (std::uint64_t bits = m_landings[band][turns]; bits != 0; bits &= bits - 1) {
                const auto bit = static_cast<unsigned>(std::countr_zero(bits));
                visit(Cell{static_cast<int>(bit % width), band * bandRows + static_cast<int>(bit / width)});
            }
    }

    /// Whether the search reached a position, which must be in the field and below the top of the stack.
    bool reached(int turns, Cell position) const {
        return (m_reached[position.y / bandRows][turns] >> (position.y % bandRows * width + position.x) &
                1) != 0;
    }

private:
    static constexpr std::size_t cellCount = 4;
    static constexpr std::size_t kickCount = 5;

    /// A move of every position by some cells, which differ from lane to lane.
    struct Kick {
        Lanes fromBelow{}; ///< Half a band minus the move, in bits.
        Lanes fromAbove{}; ///< Half a band plus the move, in bits.
        Lanes sources{};   ///< The positions that the kick does not take through a wall.
        Lanes targets{};   ///< The positions to which the kick takes `sources`.
    };

    template <int Bands>
    struct Flood;

    Lanes m_sky{}; ///< The positions between the walls.
    std::array<Lanes, cellCount> m_cells{};
    std::array<std::array<Kick, kickCount>, 2>
        m_kicks{}; ///< Each kick is in the lane of the orientation that it leads to.

    std::array<Lanes, maxBands> m_reached{};
    std::array<Lanes, maxBands> m_landings{};
    int m_bands = 0;
    int m_outlines;
    bool m_thorough;
};

} // namespace tumblegrid::inline grid

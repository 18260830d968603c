#pragma once

#include "libgrid/bot/tactics/columns.hpp"

#include <bit>
#include <optional>

namespace tumblegrid::inline grid::tactics {

/// A place where a T could spin in. It is found by pattern matching, without a search for a route.
struct Slot {
    Cell centre;
    Cell point; ///< From the centre: down, or to a side.

    bool flat() const { return point.x == 0; }
};

/// Finds these two, or their mirror images. An `o` is open to the sky.
///
///     # o o      . # o o
///     T T T      . _ o o
///     # T #      # T # .
///                . T T .
///                . T # .
template <int Width>
[[gnu::always_inline]] inline std::optional<Slot> findSlot(const Columns<Width>& field) {
    const int last = field.width() - 1;
#pragma GCC unroll 8
    for (int x = 1; x < last; ++x) {
        const Column left = field[x - 1];
        const Column right = field[x + 1];
        const Column roofed =
            (left >> 1 & ~left & field.sky(x + 1)) | (right >> 1 & ~right & field.sky(x - 1));
        if (const Column centres = roofed & (left & right & field.sky(x)) << 1; centres != 0)
            return Slot{{x, std::countr_zero(centres)}, {0, -1}};

        const int y = field.height(x) - 2;
        if (y < 1 || (field[x] >> (y - 1)) != 0b101)
            continue;
        for (const int side : {-1, 1})
            if ((field[x - side] >> (y - 1) & 0b11111) == 0b10000 &&
                (field[x - 2 * side] >> (y + 1) & 1) != 0 && field.height(x + side) <= y + 2)
                return Slot{{x - side, y}, {side, 0}};
    }
    return std::nullopt;
}

/// Puts a T in the slot, and returns the number of rows that it clears.
template <int Width>
[[gnu::always_inline]] inline int playSlot(Columns<Width>& field, Slot slot) {
    const Cell arm{slot.point.y, slot.point.x};
    for (const Cell cell : {slot.centre, slot.centre + slot.point, slot.centre + arm, slot.centre - arm})
        field.fill(cell);
    return field.removeFullRows();
}

} // namespace tumblegrid::inline grid::tactics

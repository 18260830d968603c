#pragma once

#include "apps/ui/render/tiles.hpp"
#include "libgrid/board/view.hpp"

namespace tumblegrid::blocks {

/// How near one row is to being cleared, on a board that slices rows out of its pile.
struct RowGauge {
    enum class State {
        Far,
        Near,  ///< Most of one piece would fill the row.
        Brink, ///< One more cell would fill the row.
        Going
    };
    static constexpr double width = 1.8; ///< In cells, to the right of the well.

    State state = State::Far;
    int missing = 0;   ///< The area still to fill, in cells, rounded up.
    double length = 0; ///< The bar's length, from 0 to 1. It stays well short of 1 until the row clears.

    static RowGauge of(const BoardView& view, int row);
};

/// `pulse` swings from 0 to 1.
void drawRowGauges(Canvas& canvas, const CellView& cells, const BoardView& view, double pulse);

} // namespace tumblegrid::blocks

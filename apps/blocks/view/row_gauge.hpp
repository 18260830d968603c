#pragma once

#include "apps/ui/render/tiles.hpp"
#include "libgrid/board/view.hpp"

namespace tumblegrid::blocks {

/// How far one row of a board that slices is from going.
struct RowGauge {
    enum class State {
        Far,
        Near,  ///< Most of one piece would do.
        Brink, ///< One cell would.
        Going
    };
    static constexpr double width = 1.8; ///< In cells, to the right of the well.

    State state = State::Far;
    int missing = 0;   ///< Cells' worth, rounded up.
    double length = 0; ///< Of the bar, from 0 to 1. It stays well short until the row goes.

    static RowGauge of(const BoardView& view, int row);
};

/// `pulse` swings from 0 to 1.
void drawRowGauges(Canvas& canvas, const Theme& theme, const CellView& cells, const BoardView& view,
                   double pulse);

} // namespace tumblegrid::blocks

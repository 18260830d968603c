#pragma once

#include "apps/jigsaw/view/gestures.hpp"
#include "apps/ui/render/canvas.hpp"
#include "apps/ui/render/theme.hpp"

// Lines drawn over the table, afresh on each frame.

namespace tumblegrid::jigsaw {

/// Outlines a piece and its home, and points from one to the other.
void drawHintMark(Canvas& canvas, const Table& table, const TableView& view, PieceId piece);

/// The rim of the box that solid pieces pour from.
void drawBoxMark(Canvas& canvas, const TableView& view, const Rect& box);

/// The rubber band, if there is one.
void drawBandMark(Canvas& canvas, const Theme& theme, const Gestures& gestures, const TableView& view);

/// The keyboard's pointer.
void drawCursorMark(Canvas& canvas, const Theme& theme, const Gestures& gestures);

/// A piece's outline, fading as `age` goes from 0 to 1, to show that it has snapped.
void drawSnapMark(Canvas& canvas, const Table& table, const TableView& view, PieceId piece, double age);

} // namespace tumblegrid::jigsaw

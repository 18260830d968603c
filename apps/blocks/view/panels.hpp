#pragma once

#include "apps/ui/render/theme.hpp"
#include "apps/ui/widgets/page_parts.hpp"
#include "libgrid/game/snapshot.hpp"

/// The panels beside a well. Each is drawn from the top of `column` down, and takes its height off it.
namespace tumblegrid::blocks {

struct Figure {
    std::string label;
    std::string value;
};

void drawNextPanel(Canvas& canvas, const Theme& theme, Rect& column, const GameSetup& game,
                   const Snapshot& now);
/// Gives its place.
Rect drawHoldPanel(Canvas& canvas, const Theme& theme, Rect& column, const GameSetup& game,
                   const Snapshot& now);

/// What the goal is about, in large figures, and how far along it is.
void drawGoalPanel(Canvas& canvas, const Theme& theme, Rect& column, const GameSetup& game,
                   const Snapshot& now);

void drawFiguresPanel(Canvas& canvas, const Theme& theme, Rect& column, const std::vector<Figure>& figures);

/// The stack's height after each of the latest pieces, in all the room that is left, if that is enough.
void drawHeightPanel(Canvas& canvas, const Theme& theme, Rect& column,
                     const std::vector<PieceRecord>& history, int rows);

/// At the foot of the column.
void drawKeysPanel(Canvas& canvas, const Theme& theme, Rect& column, const std::vector<KeyHint>& keys);

/// Figures side by side, filling the rectangle.
void drawFigureStrip(Canvas& canvas, const Theme& theme, const Rect& rect,
                     const std::vector<Figure>& figures);

} // namespace tumblegrid::blocks

#pragma once

#include "apps/ui/render/theme.hpp"
#include "apps/ui/widgets/page_parts.hpp"
#include "libgrid/game/snapshot.hpp"
#include "libgrid/records/tower_stages.hpp"

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

/// The panels beside a well. A function that takes `column` by non-const reference draws at its top, and
/// removes the height that it used from the column.
namespace tumblegrid::blocks {

struct Figure {
    std::string label;
    std::string value;
    std::string spent{}; ///< Text drawn faintly after a chief figure's value, such as the lives lost.
};

/// The next three functions draw at the top of the column.
void drawNextPanel(Canvas& canvas, const Theme& theme, Rect& column, const GameSetup& game,
                   const Snapshot& now);
/// Returns the panel's rectangle, which is empty under rules without hold.
Rect drawHoldPanel(Canvas& canvas, const Theme& theme, Rect& column, const GameSetup& game,
                   const Snapshot& now);
/// Draws the goal's main figure in large type, the progress towards the goal, the record if there is one and,
/// on a stage with medals, the medal to aim for.
void drawGoalPanel(Canvas& canvas, const Theme& theme, Rect& column, const GameSetup& game,
                   const Snapshot& now, const std::string& record, const TowerStage* towerStage);

/// Draws at the foot of the column, aligned right: the `chief` figures, the `small` lines and, in a well, a
/// bar for the stack's height after each of the latest pieces.
void drawFigures(Canvas& canvas, const Theme& theme, const Rect& column, const std::vector<Figure>& chief,
                 const std::vector<std::string>& small, const std::vector<PieceRecord>& history,
                 const BoardView& board);
double heightOfFigures(std::size_t chief, std::size_t small, const BoardView& board);

inline constexpr double keyCardPitch = 28;

/// Draws a list of keys and their meanings at the foot of `rect`. The last keys are left out if they do not
/// fit.
void drawKeyCard(Canvas& canvas, const Theme& theme, const Rect& rect, const std::vector<KeyHint>& keys);

inline constexpr double keyRowsHeight = 58;

/// Draws the keys of one of two players, in two centred rows.
void drawKeyRows(Canvas& canvas, const Theme& theme, Vec2 corner, double width,
                 const std::vector<KeyHint>& keys);

/// Returns the theme with its text colours faded, for drawing hints as they fade out.
Theme fadedInk(Theme theme, double opacity);

/// Draws a few words of advice on a plate around `centre`.
void drawTip(Canvas& canvas, const Theme& theme, Vec2 centre, std::string_view tip, double opacity);

/// Draws figures side by side, filling `rect`.
void drawFigureStrip(Canvas& canvas, const Theme& theme, const Rect& rect, std::span<const Figure> figures);

} // namespace tumblegrid::blocks

#pragma once

#include "apps/blocks/tower_stages.hpp"
#include "apps/ui/render/theme.hpp"
#include "apps/ui/widgets/page_parts.hpp"
#include "libgrid/game/snapshot.hpp"

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

/// What stands beside a well. Whatever takes a `column` by reference takes its own height off it.
namespace tumblegrid::blocks {

struct Figure {
    std::string label;
    std::string value;
    std::string spent{}; ///< Follows the value of a chief figure, faintly.
};

/// These three go at the top of the column.
void drawNextPanel(Canvas& canvas, const Theme& theme, Rect& column, const GameSetup& game,
                   const Snapshot& now);
/// Gives its place.
Rect drawHoldPanel(Canvas& canvas, const Theme& theme, Rect& column, const GameSetup& game,
                   const Snapshot& now);
/// What the goal is about, in large figures, how far along it is, the record if there is one, and on a
/// stage with medals the one to go for.
void drawGoalPanel(Canvas& canvas, const Theme& theme, Rect& column, const GameSetup& game,
                   const Snapshot& now, const std::string& record, const TowerStage* towerStage);

/// At its foot, against its right edge: the chief figures, others in small print, and in a well the stack's
/// height after each of the latest pieces.
void drawFigures(Canvas& canvas, const Theme& theme, const Rect& column, const std::vector<Figure>& chief,
                 const std::vector<std::string>& small, const std::vector<PieceRecord>& history,
                 const BoardView& board);
double heightOfFigures(std::size_t chief, std::size_t small, const BoardView& board);

inline constexpr double keyCardPitch = 28;

/// At the foot of the rectangle. The last keys are left out if they do not fit.
void drawKeyCard(Canvas& canvas, const Theme& theme, const Rect& rect, const std::vector<KeyHint>& keys);

inline constexpr double keyRowsHeight = 58;

/// One of two players' keys, in two centred rows.
void drawKeyRows(Canvas& canvas, const Theme& theme, Vec2 corner, double width,
                 const std::vector<KeyHint>& keys);

/// The theme in which hints are drawn as they fade.
Theme fadedInk(Theme theme, double opacity);

/// A few words of advice, on a plate around `centre`.
void drawTip(Canvas& canvas, const Theme& theme, Vec2 centre, std::string_view tip, double opacity);

/// Figures side by side, filling the rectangle.
void drawFigureStrip(Canvas& canvas, const Theme& theme, const Rect& rect, std::span<const Figure> figures);

} // namespace tumblegrid::blocks

#pragma once

#include "apps/ui/render/tiles.hpp"
#include "libgrid/board/view.hpp"

#include <optional>

namespace tumblegrid::blocks {

/// Returns the area of a tower that must be in view, in cells: its top and the piece in play or, with
/// `whole`, all of it.
Rect towerFraming(const BoardView& view, bool whole);

/// Returns the framing of the tower's top, made up to twice as tall to include the base while no piece has
/// set, since a seesaw's tilt must be seen.
Rect towerShot(const BoardView& view);

/// Follows a tower up and down, and pulls back from it after the last life or when the game is over.
class TowerCamera {
public:
    /// With `reducedMotion` the camera jumps to the whole tower instead of pulling back.
    void update(const BoardView& view, bool over, double seconds, bool reducedMotion);
    bool moving() const { return m_moving; }

    Rect framing(const BoardView& view) const { return m_framing.value_or(towerShot(view)); }

    /// Returns the view that puts the framing at the foot of `rect`, centred. Once the game is over, a wide
    /// `rect` has it on the left.
    CellView cellsIn(const Canvas& canvas, const BoardView& view, const Rect& rect) const;

private:
    std::optional<Rect> m_framing;
    double m_aside = 0; ///< Goes from 0 to 1 as the tower moves left to make room for the results.
    bool m_moving = false;
};

} // namespace tumblegrid::blocks

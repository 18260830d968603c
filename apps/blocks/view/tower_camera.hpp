#pragma once

#include "apps/ui/render/tiles.hpp"
#include "libgrid/board/view.hpp"

#include <optional>

namespace tumblegrid::blocks {

/// The cells that must be in view of a tower: its top and the piece in play, or else the whole of it.
Rect towerFraming(const BoardView& view, bool whole);

/// The framing of the top, widened up to twofold to take in the base while nothing has set: a seesaw's
/// tilt must be seen.
Rect towerShot(const BoardView& view);

/// Follows a tower up and down, and pulls back from it after the last life or when the game is over.
class TowerCamera {
public:
    /// With `cuts` it does not pull back, but is there at once.
    void update(const BoardView& view, bool over, double seconds, bool cuts);
    bool moving() const { return m_moving; }

    Rect framing(const BoardView& view) const { return m_framing.value_or(towerShot(view)); }

    /// Puts the framing at the foot of `rect`, in the middle; or, once the game is over, on the left of a
    /// wide one.
    CellView cellsIn(const Canvas& canvas, const BoardView& view, const Rect& rect) const;

private:
    std::optional<Rect> m_framing;
    double m_aside = 0; ///< From 0 to 1 as it makes room for the results.
    bool m_moving = false;
};

} // namespace tumblegrid::blocks

#pragma once

#include "apps/ui/render/particles.hpp"
#include "apps/ui/render/tiles.hpp"
#include "libgrid/game/game.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace tumblegrid::blocks {

/// The flashes and sparks of one well. They follow from its news, and change nothing in the game.
class WellEffects {
public:
    /// `cells` is the view last drawn. With `calm`, there are none.
    void hear(const GameEvents& news, const Snapshot& now, const Theme& theme, const CellView& cells,
              bool calm);
    void update(double seconds);

    void draw(Canvas& canvas, const CellView& cells) const;

    /// How far the well has sunk under a hard drop, in the canvas's units.
    double sag() const;
    bool active() const;

private:
    struct Flash {
        std::vector<Cell> cells;
        Rgba colour;
        int fall = 0; ///< Rows of a hard drop, which leaves a streak.
        double age = 0;
    };

    void sparkle(const grid::Event& event, const BoardView& board, const Theme& theme, const CellView& cells);

    Particles m_particles;
    std::vector<Flash> m_flashes;

    int m_hardDrop = 0;
    double m_sagLeft = 0;
};

} // namespace tumblegrid::blocks

#pragma once

#include "board/body.hpp"

namespace tumblegrid {

/// The height of a pile as seen from above, in narrow strips. It does not need the pile to be on the lattice.
class Skyline {
public:
    static constexpr int stripsPerCell = 8;
    /// The height of a strip with nothing under it.
    static constexpr double abyss = -1000;

    /// What becomes of an upright piece that is dropped straight down.
    struct Landing {
        double y = 0;        ///< Of its origin.
        double gap = 0;      ///< The area that it shuts in beneath itself.
        double overhang = 0; ///< Its width over the abyss.
        double margin = 0;   ///< How far inside its supports its centre of mass is. Negative if it tips.
    };

    /// `ground` is the height where there is no body.
    Skyline(int width, double ground);

    void add(const Body& body);

    /// `cells` are the centres of the piece's tiles, from its origin. They must be over the strips at `x`.
    Landing landing(std::span<const Vec2> cells, double x) const;
    void add(std::span<const Vec2> cells, Vec2 origin);

    /// The highest point between two values of x, in either order.
    double highest(double from, double to) const;

    /// Fills the crevices that are narrower than a cell, and gives their area.
    double fillCrevices();

    /// The sum of the steps between strips, leaving out those into the abyss. Deep steps count for more.
    double roughness() const;

private:
    std::vector<double> m_heights;
};

} // namespace tumblegrid

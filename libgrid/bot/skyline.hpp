#pragma once

#include "libgrid/board/body.hpp"

#include <vector>

namespace tumblegrid::inline grid {

/// The outlines of piles and pieces are sampled in vertical strips, this many to a cell.
inline constexpr int stripsPerCell = 8;

/// The bottom and top of a piece in each strip, at one angle and with its origin at (0, 0).
struct Silhouette {
    Silhouette(const Form& form, double angle);

    int strips() const { return static_cast<int>(bottom.size()); }

    double left = 0; ///< Where its first strip starts.
    Vec2 centre;     ///< The centre of mass.
    std::vector<double> bottom;
    std::vector<double> top;
};

/// The height of a pile in each strip. It does not need the pile to be on the lattice.
class Skyline {
public:
    /// The height of a strip with nothing under it.
    static constexpr double abyss = -1000;

    /// What becomes of a piece that is dropped straight down, up to its first touch.
    struct Landing {
        double y = 0;        ///< The height of the piece's origin.
        double gap = 0;      ///< The area that it shuts in beneath itself.
        double overhang = 0; ///< The width of the piece that is over the abyss.
        double margin = 0;   ///< How far inside its supports its centre of mass is. Negative if it tips.
    };

    /// What makes a stretch of skyline hard to build on.
    struct Relief {
        double crevices = 0;  ///< The area of hollows that are narrower than a cell.
        double roughness = 0; ///< The sum of the steps between the other strips. Deep ones count for more.
    };

    /// `ground` is the height where there is no body.
    Skyline(int width, double ground);

    int strips() const { return static_cast<int>(m_heights.size()); }
    const std::vector<double>& heights() const { return m_heights; }
    void add(const Body& body);

    /// The landing of a piece whose first strip is over the strip `first`. A drop of more than `deep` beneath
    /// the piece counts as the abyss.
    Landing landing(const Silhouette& piece, int first, double deep = -abyss) const;
    /// How much the piece adds to the relief, with its origin at that height.
    Relief reliefAdded(const Silhouette& piece, int first, double y) const;

    /// The highest point between two values of x, in either order.
    double highest(double from, double to) const;

private:
    std::vector<double> m_heights;
};

} // namespace tumblegrid::inline grid

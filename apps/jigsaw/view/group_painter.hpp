#pragma once

#include "apps/jigsaw/view/coverage.hpp"
#include "apps/jigsaw/view/sampler.hpp"
#include "libpuzzle/jigsaw/layout.hpp"

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace tumblegrid::jigsaw {

/// How a group of pieces looks. Lengths are pixels.
struct Finish {
    /// A blurred copy of the outline beneath the group: a shadow or a glow.
    struct Halo {
        Pixel colour{0, 0, 0, 255};
        int blur = 1;
        int offset = 0; ///< Down and to the right.
        float gain = 0; ///< The opacity where the blurred outline is solid. Over 1 gives a firmer edge.
    };

    int bevelWidth = 1;
    float bevel = 1;      ///< The strength of the light on the bevel.
    float brightness = 0; ///< From -1, black, to 1, white.
    Halo halo;
    /// The strength of a pale line round the group, where it is dark or lies on other pieces.
    float rim = 1;

    /// Returns the greatest distance, in pixels, at which a piece affects a pixel's colour.
    int reach() const { return std::max(bevelWidth, halo.blur + halo.offset); }
};

/// Paints groups of pieces over the pixels of one box. A group's pieces are added up first and laid on
/// the background as one, so that nothing shows through their seams.
class GroupPainter {
public:
    /// `target` has the size of `box`, and premultiplied alpha. `scale` is pixels to a table unit.
    GroupPainter(const Layout& layout, const Pyramid& picture, double scale, const PixelBox& box,
                 Picture& target);

    /// The pieces must all have the same pose.
    void paint(std::span<const PieceId> pieces, const Finish& finish);

private:
    struct Ink {
        float cover = 0;
        float light = 0; ///< Weighted by cover.
        float halo = 0;
        float rim = 0;
    };

    PixelBox addPiece(PieceId piece, const Finish& finish);
    float lightAt(int x, int y, const Finish& finish) const;
    void layDown(const PixelBox& inked, const Finish& finish);
    int indexOf(int x, int y) const { return (y - m_box.top) * m_box.width() + x - m_box.left; }

    const Layout& m_layout;
    double m_scale;
    PixelBox m_box;
    Picture& m_target;
    Sampler m_sampler;
    Coverage m_coverage;
    std::vector<Ink> m_ink;              ///< All zero between groups.
    std::vector<std::uint8_t> m_covered; ///< Whether a group has been laid on each pixel.
};

} // namespace tumblegrid::jigsaw

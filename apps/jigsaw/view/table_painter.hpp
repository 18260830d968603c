#pragma once

#include "apps/jigsaw/view/group_painter.hpp"
#include "libpuzzle/jigsaw/table.hpp"

#include <optional>
#include <span>

namespace tumblegrid::jigsaw {

struct TableLook {
    Pixel cloth{40, 48, 60, 255};
    double ghost = 0;       ///< The opacity of the picture in the empty frame.
    bool highlight = false; ///< Loose pieces glow, and placed ones are dimmed.

    bool operator==(const TableLook&) const = default;
};

/// Paints any part of a table at any scale, from the cut's own curves. Pixel x, y shows the table's point (x,
/// y) / scale, so boxes that were painted separately fit together.
class TablePainter {
public:
    /// The table and the picture must outlive the painter.
    TablePainter(const Table& table, const Pyramid& picture, const TableLook& look, double scale);

    /// Paints everything but the held pieces. The result is opaque.
    Picture paintTable(const PixelBox& box) const;

    /// Paints the lifted pieces of `hand`, which is sorted by id, and their shadow, where `layout` has them.
    /// Alpha is premultiplied.
    Picture paintHand(const PixelBox& box, const Layout& layout, std::span<const PieceId> hand) const;

    /// Returns how many pixels beyond a piece's bounds the painter may paint.
    int reach() const;

private:
    Picture paintCloth(const PixelBox& box) const;
    /// Paints the pieces of `hand` or, without one, the pieces that lie on the table.
    void paintPieces(const PixelBox& box, const Layout& layout, std::optional<std::span<const PieceId>> hand,
                     Picture& target) const;
    Finish finishOf(PieceId piece) const;
    int pixelsFor(double fractionOfPiece, int least, int most) const;

    const Table& m_table;
    const Pyramid& m_picture;
    TableLook m_look;
    double m_scale;
    double m_piecePixels;
    Finish m_loose;
    Finish::Halo m_glow;
    Finish::Halo m_liftedShadow;
};

} // namespace tumblegrid::jigsaw

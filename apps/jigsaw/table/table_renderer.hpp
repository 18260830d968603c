#pragma once

#include "apps/jigsaw/table/tile_layer.hpp"
#include "apps/jigsaw/view/table_painter.hpp"
#include "libpuzzle/sync/shared_state.hpp"

#include <map>
#include <optional>
#include <span>

namespace tumblegrid::jigsaw {

/// Draws the table from cached tiles, so that a frame costs the same for any number of pieces.
///
/// Only what a move changes, or a pan uncovers, is painted again. In a zoom the old tiles are stretched.
/// New ones are painted, a few each frame, when it ends or has made the old ones too coarse.
class TableRenderer {
public:
    /// The table and the picture must outlive the renderer.
    TableRenderer(Table& table, const Pyramid& picture) : m_table(table), m_picture(picture) {}

    void drawTable(desktop::Window& target, const Camera& camera, const TableLook& look);
    /// Draws the held pieces.
    void drawHand(desktop::Window& target, const Camera& camera);
    /// Draws the pieces that the other players hold. `shown` says how far each seat has carried them.
    void drawOtherHands(desktop::Window& target, const Camera& camera,
                        const std::map<Seat, Participant>& others, const std::map<Seat, msg::Pointer>& shown);

    /// False while there are sharper tiles for later frames to paint.
    bool isSharp() const { return m_sharp; }

private:
    /// The settings whose change repaints the whole table.
    struct Appearance {
        TableLook look;
        TableFilter filter;
        bool solved = false;

        bool operator==(const Appearance&) const = default;
    };

    /// The cached tiles of lifted pieces, painted at the place from which they were lifted.
    struct HandLayer {
        std::optional<TileLayer> tiles;
        Rect area;
        int version = 0;
        /// The layout with another player's held pieces turned. Empty if they are held as they lay.
        std::optional<Layout> turned;
    };
    struct Lifted {
        std::span<const PieceId> pieces;
        int version = 0;
        Vec2 carriedBy;
    };

    void drawLifted(desktop::Window& target, const Camera& camera, HandLayer& layer, const Lifted& lifted);
    void takeChanges(const TableLook& look);
    void sharpen(const Camera& camera);
    void promoteNext(const Camera& camera);
    TileLayer::Paint tablePaint(const TileLayer& layer) const;
    TablePainter painterAt(double scale) const { return {m_table, m_picture, m_appearance.look, scale}; }

    Table& m_table;
    const Pyramid& m_picture;
    Appearance m_appearance;
    int m_pictureWidth = 0;
    std::optional<TileLayer> m_current;  ///< The latest layer that filled the viewport.
    std::optional<TileLayer> m_next;     ///< Being painted, and not yet drawn.
    std::optional<TileLayer> m_overview; ///< The whole table, to fill in around the others while zooming out.
    HandLayer m_hand;
    std::map<Seat, HandLayer> m_otherHands;
    bool m_sharp = true;
    Rect m_currentArea; ///< The area that m_current has fully painted.
    Rect m_nextArea;
};

} // namespace tumblegrid::jigsaw

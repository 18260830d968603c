#pragma once

#include "apps/jigsaw/table/table_scene.hpp"
#include "apps/ui/render/canvas.hpp"

#include <optional>

namespace tumblegrid::jigsaw {

inline constexpr Rgba hintGold = Rgba::hex(0xFFD640);

/// Draws a selection rectangle.
void drawBand(Canvas& canvas, const Rect& rect);

/// The marks over the pieces: the hint, a snap's flash, the box of a solid jigsaw and the selection
/// rectangle.
class TableMarks {
public:
    /// The scene must outlive this.
    explicit TableMarks(TableScene& scene) : m_scene(scene) {}

    std::optional<PieceId> hint() const { return m_hint; }
    /// Shows where a piece goes, and brings both places into view. The held piece comes before `wanted`, and
    /// the table picks one if there is neither. A second call for the same piece hides the hint.
    void toggleHint(std::optional<PieceId> wanted);

    /// Flashes the outline of a piece that has just joined something. With no piece, it ends the flash.
    void flash(std::optional<PieceId> piece) {
        m_flashed = piece;
        m_flashAge = 0;
    }
    /// Sends a glow once round the edge pieces.
    void flashBorder() { m_borderAge = 0; }
    bool isFlashing() const { return m_flashed || m_borderAge < 1; }

    void update(double seconds);
    void draw(Canvas& canvas) const;

private:
    TableScene& m_scene;
    std::optional<PieceId> m_hint;
    std::optional<PieceId> m_flashed;
    double m_flashAge = 0;  ///< From 0 to 1.
    double m_borderAge = 1; ///< Likewise.
};

} // namespace tumblegrid::jigsaw

#pragma once

#include "apps/jigsaw/table/table_hud.hpp"

#include <cstddef>
#include <map>

namespace tumblegrid::jigsaw {

/// Draws the trays: their tabs, their open panels, and the held pieces while they are over the trays.
class TrayDrawing {
public:
    void draw(const TableHud& hud, Rgba cloth);
    /// Whether this class draws the held pieces, as a small picture that leaves the tabs in sight, instead of
    /// TableRenderer.
    static bool takesHand(const TablePlay& play);

private:
    struct Thumbnail {
        desktop::Texture texture;
        QuarterPose pose;
        std::size_t members = 0;
        int pixels = 0;
        bool used = true;
    };

    void drawTab(const TableHud& hud, int tray);
    void drawTrayPanel(const TableHud& hud, int tray, Rgba cloth);
    void drawHand(const TableHud& hud);
    void drawGroup(const TableHud& hud, PieceId group, const Rect& cell, Rgba tint = white);

    std::map<PieceId, Thumbnail> m_thumbnails;
};

} // namespace tumblegrid::jigsaw

#pragma once

#include "apps/jigsaw/table/table_hud.hpp"

#include <cstddef>
#include <map>

namespace tumblegrid::jigsaw {

/// Draws the trays: their tabs, their open panels, and the held pieces while they are over the trays.
class TrayDrawing {
public:
    /// All of these must outlive this object.
    TrayDrawing(TableScene& scene, const TableMarks& marks, TablePlay& play, TableDialogs& dialogs,
                TableHud& hud)
        : m_scene(scene), m_marks(marks), m_play(play), m_dialogs(dialogs), m_hud(hud) {}

    void draw(Ui& ui, Rgba cloth);
    /// Whether this class draws the held pieces, as a small picture that leaves the tabs in sight, instead of
    /// TableRenderer.
    bool takesHand() const;

private:
    struct Thumbnail {
        desktop::Texture texture;
        PiecePose pose;
        std::size_t members = 0;
        int pixels = 0;
        bool used = true;
    };

    Widget footTools(int tray);
    void drawDivider(Ui& ui);
    void drawTab(Ui& ui, int tray);
    void drawTray(Ui& ui, int tray, Rgba cloth);
    void drawHead(Ui& ui, int tray, const Rect& head);
    void drawCells(Canvas& canvas, int tray);
    void drawHand(Ui& ui);
    void drawGroup(Canvas& canvas, PieceId group, const Rect& cell, Rgba tint = white);

    TableScene& m_scene;
    const TableMarks& m_marks;
    TablePlay& m_play;
    TableDialogs& m_dialogs;
    TableHud& m_hud;
    std::map<PieceId, Thumbnail> m_thumbnails;
    int m_pictureWidth = 0; ///< That of the sharpest picture when they were painted.
};

} // namespace tumblegrid::jigsaw

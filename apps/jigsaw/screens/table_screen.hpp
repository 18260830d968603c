#pragma once

#include "apps/jigsaw/screens/commands.hpp"
#include "apps/jigsaw/screens/direction_keys.hpp"
#include "apps/jigsaw/screens/picture_texture.hpp"
#include "apps/jigsaw/screens/table_renderer.hpp"
#include "apps/jigsaw/summary.hpp"
#include "apps/jigsaw/view/gestures.hpp"
#include "apps/ui/render/particles.hpp"
#include "apps/ui/widgets/screen.hpp"

namespace tumblegrid::jigsaw {

/// A jigsaw being played. table_screen.cpp keeps its time and draws it; table_input.cpp answers the player.
class TableScreen : public Screen {
public:
    TableScreen(Shell& shell, std::unique_ptr<JigsawSession> session);

    void handle(const ui::Event& event) override;
    void update(double seconds) override;
    void draw(Canvas& canvas) override;
    double secondsUntilChange() const override;
    std::string summary() const override;
    bool wantsMusic() const override { return m_touched && clockRuns(); }
    void leave() override;

private:
    enum class PreviewSize { Off, Small, Large };

    void handleKey(const ui::KeyDown& down);
    void handlePress(const ui::PointerDown& down);
    void handleRelease(const ui::PointerUp& up);
    void moveMouse(Vec2 at);
    void moveCursor(Vec2 by);
    void run(TableCommand command);
    void grab(bool adding);
    void letGo();
    void turn(int quarters);
    void react(std::optional<DropResult> result);
    void chooseTray(int tray);
    void showHint();
    void fit();
    void goBack();
    void releaseInput();

    bool clockRuns() const;
    void moveLoosePieces(double seconds);
    void store(bool always);
    TableLook look() const;
    void drawMarks(Canvas& canvas);
    void drawPreview(Canvas& canvas);

    std::unique_ptr<JigsawSession> m_session;
    Table& m_table;
    Camera m_camera;
    Gestures m_gestures;
    TableRenderer m_renderer;
    DirectionKeys m_cursorKeys{{"left", "right", "up", "down", "pad-left", "pad-right", "pad-up", "pad-down"},
                               5};
    DirectionKeys m_panKeys{{"a", "d", "w", "s"}, 24};
    Random m_random;
    Particles m_confetti;
    std::optional<PictureTexture> m_previewTexture;
    mutable std::optional<JigsawSummary> m_summary;

    Rect m_area; ///< The canvas's, on the last frame.
    double m_pixelsPerUnit = 1;
    bool m_menuOpen = false;
    bool m_highlighting = false;
    PreviewSize m_preview = PreviewSize::Off;
    std::optional<PieceId> m_hint;
    std::optional<PieceId> m_snapped;
    double m_snapAge = 0;

    bool m_touched = false; ///< Music costs more than a still table, so it waits for the player.
    bool m_byKeyboard = false;
    bool m_scrolling = false;
    std::optional<Vec2> m_rightPressedAt;
    bool m_looseMoving = true;
    double m_untickedSeconds = 0;
    double m_idleSeconds = 0;
    double m_unstoredSeconds = 0;
    bool m_storageFailing = false;
};

} // namespace tumblegrid::jigsaw

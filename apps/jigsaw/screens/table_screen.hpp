#pragma once

#include "apps/jigsaw/screens/picture_texture.hpp"
#include "apps/jigsaw/screens/table_input.hpp"
#include "apps/jigsaw/screens/table_renderer.hpp"
#include "apps/jigsaw/summary.hpp"
#include "apps/ui/render/particles.hpp"
#include "apps/ui/widgets/screen.hpp"

#include <map>
#include <memory>
#include <string>

namespace tumblegrid::jigsaw {

/// Shows a jigsaw being played. Events go to TableInput, and from there to TablePlay.
class TableScreen : public Screen {
public:
    TableScreen(Shell& shell, std::unique_ptr<JigsawSession> session);

    void handle(const ui::Event& event) override;
    void update(double seconds) override;
    void layOut(const Canvas& canvas) override;
    void draw(Canvas& canvas) override;
    double secondsUntilChange() const override;
    std::string summary() const override;
    bool wantsMusic() const override { return m_touched && m_play.clock.runs(); }
    void leave() override;

private:
    void drawMarks(Canvas& canvas) const;
    void drawPreview(Canvas& canvas);

    std::unique_ptr<JigsawSession> m_session;
    TablePlay m_play;
    TableInput m_input{m_play};
    TableRenderer m_renderer;
    Particles m_confetti;
    std::map<TableAids::Preview, PictureTexture> m_previews;
    JigsawSummary m_summary;
    bool m_touched = false; ///< Music costs more than a still table, so it waits for the player.

    // As they last were, to tell when they change.
    bool m_solved;
    bool m_paused = false;
    bool m_storageFailing = false;
};

} // namespace tumblegrid::jigsaw

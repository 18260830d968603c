// The parts of PlayScreen for a rival on another machine.

#include "apps/blocks/play/play_screen.hpp"
#include "apps/ui/online/invitation_card.hpp"

#include <utility>

namespace tumblegrid::blocks {

void PlayScreen::followSession() {
    m_live.change([&](Match& match) { m_session->follow(match); });
    showNotices();
    if (!m_result)
        endIfOver();
    if (std::optional<Match> next = m_session->takeMatch())
        shell().replace(std::make_unique<PlayScreen>(shell(), std::move(*next),
                                                     Launch{m_viewer, m_options, {}, m_session}));
}

void PlayScreen::showNotices() {
    for (std::string& notice : m_session->takeNotices())
        if (notice == m_session->disconnectMessage())
            shell().warn(std::move(notice));
        else
            shell().toast(std::move(notice));
}

std::string PlayScreen::rematchLabel() const {
    if (m_session && m_session->isReady(m_session->ownSide()))
        return "Waiting…";
    return m_session && m_session->isReady(1 - m_session->ownSide()) ? "Accept rematch" : "Rematch";
}

void PlayScreen::drawConnection(Canvas& canvas) {
    const Vec2 corner = canvas.area().min + Vec2{14, 20};
    if (m_session->hasRival())
        drawPing(canvas, theme(), corner, m_session->pingMilliseconds());
    const int own = m_session->ownSide();
    if (m_session->isRivalLate() && m_stage == Stage::Playing) {
        const Rect plate = Rect::around(m_live.view().side(1 - own).walls().centre(), {230, 44});
        drawPanel(canvas, theme(), plate);
        canvas.text("Waiting for the network…", plate.centre(),
                    {.size = 16, .colour = theme().text, .align = Align::Centre});
    }
}

void PlayScreen::drawGiveUpQuestion(Canvas& canvas) {
    drawQuestion(
        canvas, theme(), controls(), "Give up the match?",
        "It cannot be paused: your board plays on meanwhile.", "Give up", [this] { resume(); },
        [this] {
            resume();
            giveUp(m_session->ownSide());
        },
        "Play on");
}

} // namespace tumblegrid::blocks

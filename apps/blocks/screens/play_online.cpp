// What PlayScreen adds when the rival is on another machine.

#include "apps/blocks/screens/play_screen.hpp"
#include "apps/ui/together/invitation_card.hpp"

#include <utility>

namespace tumblegrid::blocks {

void PlayScreen::followMeeting() {
    m_live.change([&](Match& match) { m_meeting->follow(match); });
    tellNews();
    if (!m_result)
        endIfOver();
    if (std::optional<Match> next = m_meeting->takeMatch())
        shell().replace(
            std::make_unique<PlayScreen>(shell(), std::move(*next), Launch{m_options, {}, m_meeting}));
}

void PlayScreen::tellNews() {
    for (std::string& news : m_meeting->takeNews())
        if (news == m_meeting->farewell())
            shell().warn(std::move(news));
        else
            shell().toast(std::move(news));
}

std::string PlayScreen::rematchLabel() const {
    if (m_meeting && m_meeting->isReady(m_meeting->ownSide()))
        return "Waiting…";
    return m_meeting && m_meeting->isReady(1 - m_meeting->ownSide()) ? "Accept rematch" : "Rematch";
}

void PlayScreen::drawConnection(Canvas& canvas) {
    const Vec2 corner = canvas.area().min + Vec2{14, 20};
    if (m_meeting->hasRival())
        drawPing(canvas, theme(), corner, m_meeting->pingMilliseconds());
    const int own = m_meeting->ownSide();
    if (m_meeting->isRivalLate() && m_stage == Stage::Playing) {
        const Rect plate = Rect::around(m_live.view().side(1 - own).walls().centre(), {230, 44});
        drawPanel(canvas, theme(), plate);
        canvas.text("Waiting for the network…", plate.centre(),
                    {.size = 16, .colour = theme().text, .align = Align::Centre});
    }
}

void PlayScreen::drawGiveUpQuestion(Canvas& canvas) {
    drawQuestion(
        canvas, theme(), widgets(), "Give up the match?",
        "It cannot be paused: your board plays on meanwhile.", "Give up", [this] { resume(); },
        [this] {
            resume();
            giveUp(m_meeting->ownSide());
        },
        "Play on");
}

} // namespace tumblegrid::blocks

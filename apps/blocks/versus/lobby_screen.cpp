#include "apps/blocks/versus/lobby_screen.hpp"

#include "apps/blocks/history/replay_viewer.hpp"
#include "apps/blocks/play/play_screen.hpp"
#include "apps/blocks/view/scoreboard.hpp"
#include "apps/blocks/view/titles.hpp"
#include "apps/ui/online/invitation_card.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <utility>

namespace tumblegrid::blocks {
namespace {

class LobbyScreen : public Screen {
public:
    LobbyScreen(Shell& shell, std::shared_ptr<VersusSession> session, Options options)
        : Screen(shell), m_session(std::move(session)), m_options(std::move(options)) {
        if (m_session->link().hosts())
            m_invitation.emplace(m_session->link());
    }

    void handle(const ui::Event& event) override {
        if (ui::meansBack(event))
            shell().pop();
        else if (m_invitation && ui::isShortcut(event, "c"))
            m_invitation->copy(shell());
    }

    void update(double /*seconds*/) override {
        const bool alone = !m_session->hasRival();
        m_session->poll();
        if (!m_invitation && !m_session->disconnectMessage().empty()) {
            if (m_session->takeNotices().empty()) // The match's screen has already shown the disconnect.
                return shell().pop();
            throw std::runtime_error(m_session->disconnectMessage());
        }
        for (std::string& notice : m_session->takeNotices())
            shell().toast(std::move(notice));
        if (alone != !m_session->hasRival()) {
            shell().audio().play(Sound::Countdown);
            controls().focus(0);
        }
        if (std::optional<Match> match = m_session->takeMatch())
            shell().push(std::make_unique<PlayScreen>(
                shell(), std::move(*match), PlayScreen::Launch{replayViewer, m_options, {}, m_session}));
        else if (m_session->hasRival() && m_session->setup() && !m_session->setup()->personPlays() &&
                 !m_played)
            m_session->setReady(true);
    }

    void uncovered() override { m_played = true; }

    void draw(Ui& ui) override {
        Canvas& canvas = ui.canvas;
        constexpr double gap = 16;
        const std::optional<MatchSetup>& setup = m_session->setup();
        const Rect page = drawPage(canvas, shell(), controls(), "Versus", setup ? describeSetup(*setup) : "",
                                   {hint::choose, hint::open, {{"Esc"}, "Leave", {"pad-b"}}}, 860);
        if (!setup)
            return;
        const Rect seat = Rect::at(page.min, {(page.width() - gap) / 2, 190});
        for (const int side : {0, 1})
            drawSeat(canvas, seat.moved({side * (seat.width() + gap), 0}), *setup, side);
        const Rect below =
            Rect::at({page.min.x, seat.max.y + gap}, {page.width(), InvitationCard::height + 48});
        if (m_session->hasRival()) {
            const bool ready = m_session->isReady(m_session->ownSide());
            controls().button(canvas, Rect::around({below.centre().x, below.min.y + 48}, {340, 60}),
                              ready ? "Not ready after all" : "Ready",
                              [this, ready] { m_session->setReady(!ready); },
                              {.primary = !ready, .textSize = 22});
            canvas.text("The match begins when both are ready.", {below.centre().x, below.min.y + 108},
                        {.size = 16, .colour = theme().dim, .align = Align::Centre});
        } else if (m_invitation) {
            drawPanel(canvas, theme(), below);
            m_invitation->draw(canvas, shell(), controls(), below.grown(-24));
        }
    }

    double secondsUntilChange() const override { return 0.1; }

    std::string summary() const override {
        const std::optional<MatchSetup>& setup = m_session->setup();
        nlohmann::ordered_json json{{"mode", "menu"}, {"page", "lobby"}};
        if (setup && m_session->hasRival())
            json.update({{"names", {setup->nameOf(0), setup->nameOf(1)}},
                         {"ready", {m_session->isReady(0), m_session->isReady(1)}},
                         {"ping", m_session->pingMilliseconds()}});
        return json.dump();
    }

    /// Until the set-up arrives, a guest started from the command line is still loading, so an error fails
    /// the run with its cause.
    bool loading() const override { return !m_session->setup(); }

private:
    static std::string describeSetup(const MatchSetup& setup) {
        const GameSetup& game = setup.game;
        return fmt::format("{} · first to {} · {} rules",
                           setup.sides[0].board.stage ? goalTitleOf(setup) : "Fight", game.versus->firstTo,
                           rulesetNames.of(game.rules.ruleset));
    }

    void drawSeat(Canvas& canvas, const Rect& rect, const MatchSetup& setup, int side) const {
        const bool own = side == m_session->ownSide();
        drawPanel(canvas, theme(), rect);
        drawCaption(canvas, theme(), side == 0 ? "Host" : "Guest", rect.min + Vec2{20, 26});
        const Vec2 foot{rect.centre().x, rect.max.y - 38};
        if (!own && !m_session->hasRival()) {
            canvas.text("Waiting for a guest…", rect.centre(),
                        {.size = 20, .colour = theme().dim, .align = Align::Centre});
            return;
        }
        drawNameplate(canvas, theme(), rect.centre() - Vec2{0, 10}, rect.width() - 80, setup, side);
        if (!own)
            drawPing(canvas, theme(), {rect.max.x - 96, rect.min.y + 26}, m_session->pingMilliseconds());
        const bool ready = m_session->isReady(side);
        if (m_session->hasRival())
            canvas.text(ready ? "Ready" : "Not ready", foot,
                        {.size = 20,
                         .colour = ready ? theme().good : theme().dim,
                         .bold = ready,
                         .align = Align::Centre});
    }

    std::shared_ptr<VersusSession> m_session;
    Options m_options;
    std::optional<InvitationCard> m_invitation; ///< Only the host has one.
    bool m_played = false;
};

} // namespace

std::unique_ptr<Screen> openLobby(Shell& shell, std::shared_ptr<VersusSession> session,
                                  const Options& options) {
    return std::make_unique<LobbyScreen>(shell, std::move(session), options);
}

std::unique_ptr<Screen> openLobbyAsGuest(Shell& shell, std::unique_ptr<net::Link> link,
                                         const Options& options) {
    return openLobby(shell, VersusSession::join(std::move(link), options, ClockMode::Runs), options);
}

} // namespace tumblegrid::blocks

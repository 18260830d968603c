#include "apps/blocks/versus/lobby_screen.hpp"

#include "apps/blocks/history/replay_screen.hpp"
#include "apps/blocks/play/play_screen.hpp"
#include "apps/blocks/versus/versus_set_up.hpp"
#include "apps/blocks/view/scoreboard.hpp"
#include "apps/blocks/view/titles.hpp"
#include "apps/ui/online/invitation_card.hpp"
#include "apps/ui/widgets/page.hpp"

#include <nlohmann/json.hpp>

#include <utility>

namespace tumblegrid::blocks {
namespace {

class LobbyScreen : public Screen {
public:
    LobbyScreen(Shell& shell, std::shared_ptr<VersusSession> session)
        : Screen(shell), m_session(std::move(session)) {}

    void handle(const ui::Event& event) override {
        if (ui::meansBack(event))
            shell().pop();
        else if (m_session->hosting() && ui::isShortcut(event, "c"))
            copyInvitation(shell(), *m_session->hosting());
    }

    void update(double /*seconds*/) override {
        const bool alone = !m_session->hasRival();
        m_session->poll();
        if (!m_session->hosting() && !m_session->disconnectMessage().empty()) {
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
                shell(), std::move(*match),
                PlayScreen::Launch{
                    replayViewer, m_session->options(), {}, onlineSession(shell(), m_session)}));
        else if (m_session->hasRival() && m_session->setup() && !m_session->setup()->personPlays() &&
                 !m_played)
            m_session->setReady(true);
    }

    void uncovered() override { m_played = true; }

    void draw(Ui& ui) override {
        const std::optional<MatchSetup>& setup = m_session->setup();
        ui.show(page({.title = tr("Versus"),
                      .subtitle = setup ? describeSetup(*setup) : "",
                      .hints = {hint::choose, hint::open, {{"Esc"}, "Leave", {"pad-b"}}},
                      .width = 860},
                     setup ? column({evenRow({seat(*setup, 0), seat(*setup, 1)}, 16), nextStep()}, 16)
                           : Widget()));
    }

    double secondsUntilChange() const override { return 0.1; }

    bool blocksInvitations() const override { return true; }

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
        return tr("{} · first to {} · {} rules",
                  setup.sides[0].board.stage ? goalTitleOf(setup) : tr("Fight"), game.versus->firstTo,
                  tr(rulesetNames.of(game.rules.ruleset)));
    }

    Widget seat(const MatchSetup& setup, int side) const {
        const bool own = side == m_session->ownSide();
        const bool full = m_session->hasRival();
        const Widget head = row({caption(tr(side == 0 ? "Host" : "Guest")).grow(),
                                 full && !own ? pingLabel(m_session->pingMilliseconds()) : Widget()});
        const TextStyle waiting = style::lead.in(&Theme::dim).centred();
        const Widget player =
            own || full ? nameplate(setup, side) : text(tr("Waiting for a guest…"), waiting);
        const Widget readiness = m_session->isReady(side)
                                     ? text(tr("Ready"), waiting.strong().in(&Theme::good))
                                     : text(tr("Not ready"), waiting);
        return panel(layers({head.top(), player, when(full, readiness.padded(0, 8).bottom())}).padded(20, 18))
            .minHeight(full ? 190 : 130);
    }

    /// Returns the Ready button or, for a host who is alone, the invitation.
    Widget nextStep() {
        if (!m_session->hasRival())
            return m_session->hosting() ? panel(invitationCard(shell(), m_session->hosting()).padded(24, 18))
                                        : Widget();
        const bool ready = m_session->isReady(m_session->ownSide());
        const auto changeRules = [this] {
            m_session->setReady(false);
            shell().push(setUpOtherRules(shell(), m_session));
        };
        return column({button(tr(ready ? "Not ready after all" : "Ready"),
                              [this, ready] { m_session->setReady(!ready); },
                              {.primary = !ready, .size = ButtonSize::Large})
                           .minWidth(340)
                           .centredX(),
                       text(tr("The match begins when both are ready."), style::detail.centred()),
                       when(m_session->hosting() != nullptr,
                            button(tr("Other rules…"), changeRules).minWidth(200).centredX())},
                      20)
            .padded(0, 20);
    }

    std::shared_ptr<VersusSession> m_session;
    bool m_played = false;
};

} // namespace

std::unique_ptr<Screen> openLobby(Shell& shell, std::shared_ptr<VersusSession> session) {
    return std::make_unique<LobbyScreen>(shell, std::move(session));
}

std::unique_ptr<Screen> openLobbyAsGuest(Shell& shell, std::unique_ptr<net::Link> link,
                                         const Options& options) {
    return openLobby(shell, VersusSession::join(std::move(link), options, ClockMode::Runs));
}

} // namespace tumblegrid::blocks

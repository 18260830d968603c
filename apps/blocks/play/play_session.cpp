#include "apps/blocks/play/play_session.hpp"

#include "apps/blocks/online/versus_session.hpp"
#include "apps/options/common_options.hpp"
#include "apps/ui/online/invitation_card.hpp"
#include "apps/ui/widgets/page.hpp"

#include <nlohmann/json.hpp>

#include <utility>

namespace tumblegrid::blocks {
namespace {

class LocalSession final : public PlaySession {
public:
    explicit LocalSession(std::optional<std::uint64_t> seed) : m_seed(seed) {}

    bool canPause() const override { return true; }
    bool canRestart() const override { return true; }
    bool canBeSaved() const override { return true; }
    bool canRematch() const override { return true; }
    std::string rematchLabel() const override { return tr("Rematch"); }

    std::vector<int> sidesThatCanGiveUp(const MatchSetup& setup) const override {
        std::vector<int> sides;
        for (int side = 0; side < setup.sideCount() && setup.traits().hasRounds(); ++side)
            if (setup.sides[side].player == PlayerKind::Person)
                sides.push_back(side);
        return sides;
    }

    std::optional<Match> requestMatch(MatchSetup setup) override {
        if (setup.game.daily.empty())
            setup.game.seed = RunOptions{.seed = m_seed}.seedOrRandom();
        setup.game.rulesVersion = latestRulesVersion;
        for (Side& side : setup.sides) {
            side.carriedOver.reset();
            side.resumeState.clear();
        }
        return liveMatchOf(setup);
    }

private:
    std::optional<std::uint64_t> m_seed;
};

class OnlineSession final : public PlaySession {
public:
    OnlineSession(Shell& shell, std::shared_ptr<VersusSession> connection)
        : m_shell(shell), m_connection(std::move(connection)), m_own(m_connection->ownSide()) {}

    bool canPause() const override { return false; }
    bool canRestart() const override { return false; }
    bool canBeSaved() const override { return false; }
    bool canRematch() const override { return m_connection->hasPlayedRival(); }
    std::vector<int> sidesThatCanGiveUp(const MatchSetup& /*setup*/) const override { return {m_own}; }

    std::string rematchLabel() const override {
        if (canRematch())
            return tr(m_connection->isReady(m_own)       ? "Waiting…"
                      : m_connection->isReady(1 - m_own) ? "Accept rematch"
                                                         : "Rematch");
        return tr(m_connection->hasRival()       ? "Meet the guest"
                  : m_connection->link().hosts() ? "Wait for a guest"
                                                 : "Back");
    }

    /// The host chooses the set-up. A second request withdraws the first.
    std::optional<Match> requestMatch(MatchSetup /*setup*/) override {
        m_connection->setReady(m_connection->hasRival() && !m_connection->isReady(m_own));
        return std::nullopt;
    }

    std::optional<Match> update(LiveMatch& live) override {
        live.change([&](Match& match) { m_connection->follow(match); });
        showNotices();
        return m_connection->takeMatch();
    }

    double secondsBetweenUpdates() const override { return 0.1; }

    std::function<bool()> stepAway() override {
        m_connection->setReady(false);
        return [this] { // A rematch may have started before "not ready" reached the host.
            m_connection->poll();
            showNotices();
            return m_connection->hasMatch();
        };
    }

    void abandon(LiveMatch& live) override {
        live.change([&](Match& match) { m_connection->leave(match); });
    }

    void draw(Ui& ui, MatchView& view, bool playing) const override {
        if (m_connection->hasRival())
            ui.show(pingLabel(m_connection->pingMilliseconds()).padded(14, 11).top().left());
        if (playing && m_connection->isRivalLate())
            ui.show(
                panel(text(tr("No answer. The match waits for 30 seconds…"), style::detail.in(&Theme::text))
                          .padded(20, 12))
                    .centred(),
                Rect::around(view.side(1 - m_own).walls().centre(), ui.canvas.area().size()));
    }

    void addToSummary(nlohmann::ordered_json& summary, bool ended, bool showsResults) const override {
        summary["ping"] =
            m_connection->hasRival() ? nlohmann::ordered_json(m_connection->pingMilliseconds()) : nullptr;
        summary["disconnected"] = ended && m_connection->wasCutShort();
        if (showsResults)
            summary["ready"] = {m_connection->isReady(0), m_connection->isReady(1)};
    }

private:
    void showNotices() {
        for (std::string& notice : m_connection->takeNotices())
            if (notice == m_connection->disconnectMessage())
                m_shell.warn(std::move(notice));
            else
                m_shell.toast(std::move(notice));
    }

    Shell& m_shell;
    std::shared_ptr<VersusSession> m_connection;
    int m_own;
};

} // namespace

std::shared_ptr<PlaySession> localSession(std::optional<std::uint64_t> seed) {
    return std::make_shared<LocalSession>(seed);
}

std::shared_ptr<PlaySession> onlineSession(Shell& shell, std::shared_ptr<VersusSession> connection) {
    return std::make_shared<OnlineSession>(shell, std::move(connection));
}

} // namespace tumblegrid::blocks

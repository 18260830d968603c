#include "apps/blocks/versus/versus_set_up.hpp"

#include "apps/blocks/history/replay_screen.hpp"
#include "apps/blocks/play/demo_page.hpp"
#include "apps/blocks/setup/block_options.hpp"
#include "apps/blocks/setup/match_options.hpp"
#include "apps/blocks/setup/players.hpp"
#include "apps/blocks/versus/lobby_screen.hpp"
#include "apps/blocks/view/scoreboard.hpp"
#include "apps/net/net_options.hpp"
#include "apps/options/common_options.hpp"
#include "apps/ui/online/hosting_screens.hpp"
#include "apps/ui/widgets/page.hpp"
#include "libgrid/records/tower_stages.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <string>
#include <utility>
#include <vector>

namespace tumblegrid::blocks {
namespace {

constexpr std::array playerOptions{&VersusOptions::leftPlayer, &VersusOptions::rightPlayer};
constexpr std::array boardOptions{&VersusOptions::left, &VersusOptions::right};

OptionRow playerRow(int side) {
    OptionRow row = OptionRow::of(playerOptions[side]);
    // The option's default names no level.
    std::ranges::find(row.choices, "bot:5", &Choice::value)->value = "bot";
    return row;
}

OptionRow boardRow(int side, bool race, bool hosts) {
    constexpr std::array labels{"Left board",  "Right board",  "Your board",  "Guest's board",
                                "Left engine", "Right engine", "Your engine", "Guest's engine"};
    OptionRow row = OptionRow::of(boardOptions[side]);
    row.label = labels[side + (hosts ? 2 : 0) + (race ? 4 : 0)];
    if (race) {
        row.choices = EngineOptions::offered(true);
        for (Choice& engine : row.choices)
            engine.value = nameOf({.kind = BoardChoice::Kind::Physics, .backend = engine.value});
    }
    return row;
}

/// One row for both sides' strengths, and for the balance between unlike boards.
OptionRow handicapRow(bool unlikeBoards) {
    OptionRow row{{&settingOf(&VersusOptions::leftStrength), &settingOf(&VersusOptions::rightStrength),
                   &settingOf(&VersusOptions::balance)},
                  "Handicap",
                  {{"100 100 on", unlikeBoards ? "Balanced" : "None",
                    unlikeBoards ? "Attacks are scaled, so that a level is as strong on either board."
                                 : "All of each side's attack arrives."}}};
    for (const int percent : {75, 50, 25})
        row.choices.push_back({fmt::format("100 {} on", percent), tr("Right sends {}%", percent),
                               "Only this much of the right side's attack arrives."});
    if (unlikeBoards)
        row.choices.push_back(
            {"100 100 off", "None", "A line counts the same on either board, which favours the grid."});
    for (const int percent : {25, 50, 75})
        row.choices.push_back({fmt::format("{} 100 on", percent), tr("Left sends {}%", percent),
                               "Only this much of the left side's attack arrives."});
    return row;
}

OptionRow raceStageRow() {
    std::vector<Choice> stages;
    for (const TowerStage& towerStage : towerStages())
        if (!rulesOf(towerStage.kind).endless())
            stages.push_back({towerStage.stage.name, towerStage.title, towerStage.about});
    return OptionRow::of(&TowerOptions::stage, std::move(stages));
}

OptionRow kindOfMatchRow() {
    OptionRow row{
        {&settingOf(&GameSetup::goal)},
        "Match",
        {{"marathon", "Fight", "Clears send rows of garbage. The last one standing wins the round."}}};
    if (!EngineOptions::offered(true).empty())
        row.choices.push_back(
            {"tower", "Tower race", "Be the first to win a stage, and throw powers at the other tower."});
    return row;
}

class VersusSetUp : public DemoPage {
public:
    VersusSetUp(Shell& shell, bool hosts, std::shared_ptr<VersusSession> session = nullptr)
        : DemoPage(shell, shell.mode("versus")), m_hosts(hosts), m_session(std::move(session)) {}

    bool blocksInvitations() const override { return m_session != nullptr; }

    std::string summary() const override { return m_hosts ? menuSummary("host") : DemoPage::summary(); }

private:
    Widget tabs() const override {
        return m_session ? Widget() : modeTabs(shell(), "versus", m_hosts ? "Host" : "Match");
    }

    SetUpRows rows(const Options& picked) const override {
        const OptionRow kind = kindOfMatchRow();
        const bool race = rulesOf(goalNames().parse(kind.valueIn(picked))).staged;
        const std::array boards{boardRow(0, race, m_hosts), boardRow(1, race, m_hosts)};
        SetUpRows rows{{kind}, {}};
        if (!m_hosts) {
            rows.basic.push_back(playerRow(1));
            rows.more.push_back(playerRow(0));
        }
        std::ranges::copy(boards, std::back_inserter(race ? rows.more : rows.basic));
        rows.more.push_back(OptionRow::of(&VersusRules::firstTo));
        if (race || boards[0].valueIn(picked) != "grid" || boards[1].valueIn(picked) != "grid")
            rows.more.push_back(OptionRow::of(&PowerOptions::powers));
        if (race)
            rows.basic.push_back(raceStageRow());
        else
            rows.more.insert(rows.more.end(),
                             {OptionRow::of(&VersusRules::table),
                              handicapRow(boards[0].valueIn(picked) != boards[1].valueIn(picked))});
        return rows;
    }

    /// A host's set-up serves only the preview, where a person named Guest stands in for the rival.
    MatchSetup setupOf(const Options& chosen) const override {
        Options options = chosen;
        if (m_hosts)
            options.set(&VersusOptions::rightPlayer, "person");
        MatchSetup setup = DemoPage::setupOf(options);
        if (m_hosts) {
            setup.sides[0].name = nameOnline(shell().settings().current(), 0);
            setup.sides[1].name = tr("Guest");
        }
        return setup;
    }

    std::string_view verb() const override { return m_session ? "Offer" : m_hosts ? "Host" : "Play"; }

    void drawPreview(Ui& ui, const Rect& rect, const Options& chosen) override {
        constexpr double footHeight = 58;
        DemoPage::drawPreview(ui, {rect.min, rect.max - Vec2{0, footHeight}}, chosen);
        for (int side = 0; side < 2 && demo(); ++side) {
            const Rect walls = demo()->walls(side);
            ui.show(nameplate(demo()->asked(), side),
                    Rect::around({walls.centre().x, walls.max.y + 34}, {rect.width() / 2, footHeight}));
        }
    }

    void start(const Options& chosen) override {
        if (m_session) {
            m_session->changeSetup(forHosting(chosen));
            shell().pop();
        } else if (m_hosts) {
            askWhereToHost(shell(), chosen, [this](const Options& options) {
                shell().push(
                    openLobby(shell(), VersusSession::host(forHosting(options), shell().folders().data,
                                                           ClockMode::Runs)));
            });
        } else {
            startMatch(shell(), setupOf(chosen), replayViewer);
        }
    }

    Options forHosting(Options options) const {
        options.set(&net::NetOptions::host, std::string(net::autoAddress));
        return withSettings(options, mode());
    }

    bool m_hosts;
    std::shared_ptr<VersusSession> m_session; ///< Set if a guest is waiting for these rules.
};

} // namespace

std::unique_ptr<Screen> setUpVersusPage(Shell& shell) {
    return std::make_unique<VersusSetUp>(shell, false);
}

std::unique_ptr<Screen> setUpHostedVersus(Shell& shell) {
    return std::make_unique<VersusSetUp>(shell, true);
}

std::unique_ptr<Screen> setUpOtherRules(Shell& shell, std::shared_ptr<VersusSession> session) {
    return std::make_unique<VersusSetUp>(shell, true, std::move(session));
}

} // namespace tumblegrid::blocks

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
#include "apps/ui/widgets/dialogs.hpp"
#include "libgrid/records/tower_stages.hpp"
#include "libpuzzle/base/text_file.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <string>
#include <utility>
#include <vector>

namespace tumblegrid::blocks {
namespace {

/// The player row's value for an outside bot. Its path is asked for on Play and not kept in the settings, so
/// that no settings file can make the menu start a program.
constexpr const char* outsideBot = "tbp";

constexpr std::array playerOptions{&VersusOptions::leftPlayer, &VersusOptions::rightPlayer};
constexpr std::array boardOptions{&VersusOptions::left, &VersusOptions::right};

bool picksOutsideBot(const Options& picked, int side) {
    return picked.text(settingOf(playerOptions[side])) == outsideBot;
}

OptionRow playerRow(int side, bool race) {
    OptionRow row = OptionRow::of(playerOptions[side]);
    // The option's default names no level.
    std::ranges::find(row.choices, "bot:5", &Choice::value)->value = "bot";
    if (!race)
        row.choices.push_back(
            {outsideBot, "Outside bot",
             "A program that speaks the Tetris Bot Protocol, on the grid. Play asks for its path."});
    return row;
}

OptionRow boardRow(int side, bool race, const Options& picked) {
    OptionRow row = OptionRow::of(boardOptions[side]);
    if (race) {
        row.label = side == 0 ? "Left engine" : "Right engine";
        row.choices = EngineOptions::offered(true);
        for (Choice& engine : row.choices)
            engine.value = nameOf({.kind = BoardChoice::Kind::Physics, .backend = engine.value});
    } else if (picksOutsideBot(picked, side)) {
        row.choices.resize(1);
    }
    return row;
}

OptionRow raceStageRow() {
    std::vector<Choice> stages;
    for (const TowerStage& towerStage : towerStages())
        if (towerStage.kind == TowerKind::Race)
            stages.push_back({towerStage.stage.name, towerStage.title, towerStage.about});
    return OptionRow::of(&TowerOptions::stage, std::move(stages));
}

OptionRow kindOfMatchRow() {
    OptionRow row{
        &settingOf(&GameSetup::goal),
        "Match",
        {{"marathon", "Fight", "Clears send rows of garbage. The last one standing wins the round."}}};
    if (!EngineOptions::offered(true).empty())
        row.choices.push_back(
            {"tower", "Tower race", "The first tower to stand at the line wins the round."});
    return row;
}

class VersusSetUp : public DemoPage {
public:
    VersusSetUp(Shell& shell, const Mode& mode, bool hosts) : DemoPage(shell, mode), m_hosts(hosts) {}

    void uncovered() override { m_asksForPath = false; }
    std::string summary() const override {
        return m_asksForPath ? menuSummary("bot-path") : DemoPage::summary();
    }

private:
    std::vector<OptionRow> rows(const Options& picked) const override {
        const OptionRow kind = kindOfMatchRow();
        const bool race = rulesOf(goalNames().parse(kind.choiceFor(kind.valueIn(picked)).value)).staged;
        const std::array boards{boardRow(0, race, m_hosts ? Options() : picked),
                                boardRow(1, race, m_hosts ? Options() : picked)};
        std::vector<OptionRow> rows{kind,      playerRow(0, race), playerRow(1, race),
                                    boards[0], boards[1],          OptionRow::of(&VersusRules::firstTo)};
        if (m_hosts) {
            rows.erase(rows.begin() + 1, rows.begin() + 3);
            rows[1].label = race ? "Your engine" : "Your board";
            rows[2].label = race ? "Guest's engine" : "Guest's board";
        }
        if (race) {
            rows.push_back(raceStageRow());
            return rows;
        }
        rows.insert(rows.end(),
                    {OptionRow::of(&VersusRules::table), OptionRow::of(&VersusOptions::leftStrength),
                     OptionRow::of(&VersusOptions::rightStrength)});
        if (m_hosts) {
            rows[rows.size() - 2].label = "Your strength";
            rows.back().label = "Guest's strength";
        }
        const auto shown = [&](const OptionRow& row) { return row.choiceFor(row.valueIn(picked)).value; };
        if (shown(boards[0]) != shown(boards[1]))
            rows.push_back(OptionRow::of(&VersusOptions::balance));
        return rows;
    }

    /// An outside bot is seated without its program, which start() asks for. A host's set-up serves only the
    /// preview, where a person named Guest stands in for the rival.
    MatchSetup setupOf(const Options& chosen) const override {
        Options options = chosen;
        for (const int side : {0, 1})
            if (m_hosts || picksOutsideBot(chosen, side))
                options.set(playerOptions[side], "person");
        if (picksOutsideBot(chosen, 0) || picksOutsideBot(chosen, 1))
            options.set(&RulesChoice::ruleset, Ruleset::Modern); // The protocol has no other rules.
        MatchSetup setup = DemoPage::setupOf(options);
        for (const int side : {0, 1})
            if (picksOutsideBot(chosen, side))
                setup.sides[side].player = PlayerKind::Outside;
        if (m_hosts) {
            setup.sides[0].name = nameOnline(shell().settings().current(), 0);
            setup.sides[1].name = tr("Guest");
        }
        return setup;
    }

    std::string_view verb() const override { return m_hosts ? "Host" : "Play"; }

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
        if (!m_hosts)
            return askForProgramsAndStart(setupOf(chosen));
        Options options = chosen;
        options.set(&net::NetOptions::host, std::string(net::autoAddress));
        options = withSettings(options, mode());
        shell().push(openLobby(shell(), VersusSession::host(options, ClockMode::Runs), options));
    }

    void askForProgramsAndStart(const MatchSetup& setup) {
        for (const int side : {0, 1}) {
            if (setup.sides[side].player != PlayerKind::Outside || !setup.sides[side].program.empty())
                continue;
            const auto accept = [this, side, setup](const std::string& path) {
                MatchSetup named = setup;
                Side& bot = named.sides[side];
                bot.program = m_paths[side] = path;
                if (bot.name.empty())
                    bot.name = nameOfProgram(path);
                if (!path.empty())
                    askForProgramsAndStart(named);
            };
            m_asksForPath = true;
            return prompt(
                shell(),
                {tr(side == 0 ? "The path of the left bot's program" : "The path of the right bot's program"),
                 m_paths[side], Prompt::pathLetters},
                accept);
        }
        shell().attempt([&] { startMatch(shell(), setup, replayViewer); });
    }

    bool m_hosts;
    bool m_asksForPath = false;
    std::array<std::string, 2> m_paths;
};

} // namespace

std::unique_ptr<Screen> setUpVersusPage(Shell& shell, const Mode& mode) {
    return std::make_unique<VersusSetUp>(shell, mode, false);
}

std::unique_ptr<Screen> setUpHostedVersus(Shell& shell, const Mode& mode) {
    return std::make_unique<VersusSetUp>(shell, mode, true);
}

} // namespace tumblegrid::blocks

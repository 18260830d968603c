#include "apps/blocks/menus/openers.hpp"

#include "apps/blocks/compare/compare_page.hpp"
#include "apps/blocks/compare/study_screen.hpp"
#include "apps/blocks/history/replay_screen.hpp"
#include "apps/blocks/play/demo_page.hpp"
#include "apps/blocks/setup/block_options.hpp"
#include "apps/blocks/setup/match_options.hpp"
#include "apps/ui/widgets/page.hpp"
#include "libgrid/report/statistics.hpp"

#include <fmt/format.h>

#include <memory>
#include <utility>
#include <vector>

namespace tumblegrid::blocks {
namespace {

/// The row shows both sizes of well at once, since many players come for the narrow one.
OptionRow wellsRow() {
    OptionRow row = OptionRow::of(&RulesChoice::ruleset);
    row.spread = true;
    for (Choice& choice : row.choices) {
        const Rules rules = Rules::of(rulesetNames.parse(choice.value));
        choice.label = fmt::format("{} {}×{}", tr(choice.label), rules.width, rules.height);
    }
    return row;
}

class GridSetUp : public DemoPage {
public:
    using DemoPage::DemoPage;

private:
    Widget tabs() const override { return modeTabs(shell(), "grid", "Your own game"); }

    SetUpRows rows(const Options& picked) const override {
        const Rules rules = Rules::of(picked.as<RulesChoice>().ruleset);
        return withLengthRow(
            {{goalRow(), wellsRow(), OptionRow::of(&GameSetup::level)},
             withPlayerRows({OptionRow::of(&RulesChoice::width).usually(std::to_string(rules.width)),
                             OptionRow::of(&RulesChoice::height).usually(std::to_string(rules.height))},
                            picked)},
            picked);
    }

    void start(const Options& chosen) override { startMatch(shell(), setupOf(chosen), replayViewer); }
};

/// The usual level makes a person's mistakes, but so few that its
/// games are alike, and ten pairs are enough to show a difference.
OptionRow erringLevelRow() {
    OptionRow row = OptionRow::of(&BotSetup::level);
    std::erase_if(row.choices, [](const Choice& level) { return level.value.empty(); });
    return row.usually("5");
}

class StudySetUp : public DemoPage {
public:
    using DemoPage::DemoPage;

private:
    Widget tabs() const override { return modeTabs(shell(), "compare", "Study"); }

    SetUpRows rows(const Options& picked) const override {
        OptionRow games{{&settingOf(&StudyRunOptions::games)}, "Pairs of games", {}, "10"};
        for (const int count : {2, 5, 10, 20, 50, 100, 200, 500})
            games.choices.push_back(
                {std::to_string(count), std::to_string(count),
                 count < fewestClearPairs
                     ? "A quick look, with too few games for a conclusion."
                     : "The bot plays both boards on the same pieces. More games give narrower margins."});
        SetUpRows shown = withLengthRow(twoBoardRows(std::move(games), false), picked);
        shown.more.push_back(
            OptionRow::of(&BlockOptions::bot,
                          {{"off", "A bot that errs", "It misplaces a piece now and then, as a person does."},
                           {"on", "A careful bot", "It plays to survive, and makes no mistakes."}}));
        if (!picked.as<BlockOptions>().bot)
            shown.more.push_back(erringLevelRow());
        return shown;
    }

    MatchSetup setupOf(const Options& chosen) const override {
        Options options = chosen;
        options.set(&CompareOptions::players, CompareOptions::Seating::Bots);
        return matchSetupOf(withSettings(options, shell().mode("compare")));
    }

    std::string_view verb() const override { return "Run the study"; }

    void start(const Options& chosen) override {
        shell().push(openStudy(shell(), setupOf(chosen), chosen.as<StudyRunOptions>().games.value()));
    }
};

} // namespace

std::unique_ptr<Screen> setUpStudy(Shell& shell) {
    static const Mode page{.name = "study", .summary = "Measure how two boards differ, over many games"};
    return std::make_unique<StudySetUp>(shell, page);
}

std::unique_ptr<Screen> setUpGrid(Shell& shell) {
    return std::make_unique<GridSetUp>(shell, shell.mode("grid"));
}

} // namespace tumblegrid::blocks

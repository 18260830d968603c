#include "apps/blocks/menus/openers.hpp"

#include "apps/blocks/compare/study_screen.hpp"
#include "apps/blocks/play/demo_page.hpp"
#include "apps/blocks/setup/block_options.hpp"
#include "apps/blocks/setup/match_options.hpp"
#include "apps/options/common_options.hpp"
#include "libpuzzle/base/input_error.hpp"

#include <fmt/format.h>

namespace tumblegrid::blocks {
namespace {

OptionRow goalRow(bool offersStages) {
    OptionRow row = OptionRow::of(&GameSetup::goal);
    std::erase_if(row.choices, [&](const Choice& goal) {
        return !offersStages && rulesOf(goalNames().parse(goal.value)).staged;
    });
    return row;
}

std::vector<OptionRow> physicsRows(const Options& picked) {
    const bool staged = rulesOf(picked.as<GameSetup>().goal).staged;
    const bool free = picked.as<BoardChoice>().style == PhysicsStyle::Free && !staged;
    std::vector<OptionRow> rows{
        goalRow(true), staged ? OptionRow::of(&TowerOptions::stage) : OptionRow::of(&BoardChoice::style),
        OptionRow::of(&RulesChoice::ruleset),
        OptionRow::of(&EngineOptions::backend, EngineOptions::offered(staged || free)),
        OptionRow::of(&BoardChoice::control)};
    if (free)
        rows.insert(rows.end(),
                    {OptionRow::of(&BoardChoice::challenge), OptionRow::of(&BoardChoice::clearAt)});
    if (!staged)
        rows.push_back(OptionRow::of(&GameSetup::level));
    rows.push_back(OptionRow::of(&BlockOptions::bot));
    return rows;
}

/// The row shows both sizes of well at once, since many players come for the narrow one.
OptionRow wellsRow() {
    OptionRow row = OptionRow::of(&RulesChoice::ruleset);
    row.spread = true;
    for (Choice& choice : row.choices) {
        const Rules rules = Rules::of(rulesetNames.parse(choice.value));
        choice.label += fmt::format(" {}×{}", rules.width, rules.height);
    }
    return row;
}

std::vector<OptionRow> gridRows() {
    return {goalRow(false),
            wellsRow(),
            OptionRow::of(&GameSetup::level),
            OptionRow::of(&RulesChoice::width),
            OptionRow::of(&RulesChoice::height),
            OptionRow::of(&BlockOptions::bot)};
}

std::vector<OptionRow> compareRows(OptionRow first) {
    return {std::move(first), OptionRow::of(&CompareOptions::left), OptionRow::of(&CompareOptions::right),
            goalRow(false), OptionRow::of(&RulesChoice::ruleset)};
}

class BlockSetUp : public DemoPage {
public:
    using DemoPage::DemoPage;

private:
    std::vector<OptionRow> rows(const Options& picked) const override {
        using enum CompareOptions::Seating;
        const bool compares = mode().name == "compare";
        const CompareOptions::Seating seating = picked.as<CompareOptions>().players;
        std::vector<OptionRow> rows = compares ? compareRows(OptionRow::of(&CompareOptions::players))
                                      : mode().name == "physics" ? physicsRows(picked)
                                                                 : gridRows();
        if (compares ? seating == AgainstBot || seating == Bots : picked.as<BlockOptions>().bot)
            rows.push_back(OptionRow::of(&BotSetup::level));
        return rows;
    }
};

class StudySetUp : public DemoPage {
public:
    using DemoPage::DemoPage;

private:
    std::vector<OptionRow> rows(const Options& /*picked*/) const override {
        OptionRow games{&settingOf(&StudyRunOptions::games), "Pairs of games", {}};
        for (const char* count : {"10", "20", "50", "100", "200", "500", "2", "5"})
            games.choices.push_back(
                {count, count,
                 "The bot plays both boards on the same pieces. More games give narrower margins."});
        std::vector<OptionRow> rows = compareRows(std::move(games));
        rows.push_back(OptionRow::of(&BotSetup::level));
        return rows;
    }

    MatchSetup setupOf(const Options& chosen) const override {
        Options options = chosen;
        options.set(&CompareOptions::players, CompareOptions::Seating::Bots);
        return matchSetupOf(shell().mode("compare").resolve(options, stored(options)).options());
    }

    std::string_view verb() const override { return "Run the study"; }

    void start(const Options& chosen) override {
        try {
            shell().push(openStudy(shell(), setupOf(chosen), chosen.as<StudyRunOptions>().games.value()));
        } catch (const InputError& error) {
            shell().warn(error.what());
        }
    }
};

} // namespace

std::unique_ptr<Screen> setUpStudy(Shell& shell) {
    static const Mode page{.name = "study", .summary = "Measure how two boards differ, over many games"};
    return std::make_unique<StudySetUp>(shell, page);
}

std::unique_ptr<Screen> setUpBlocks(Shell& shell, const Mode& mode) {
    return std::make_unique<BlockSetUp>(shell, mode);
}

} // namespace tumblegrid::blocks

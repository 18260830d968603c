#include "apps/blocks/compare/compare_page.hpp"

#include "apps/blocks/history/replay_screen.hpp"
#include "apps/blocks/play/demo_page.hpp"
#include "apps/blocks/setup/block_options.hpp"

#include <utility>

namespace tumblegrid::blocks {
namespace {

class CompareSetUp : public DemoPage {
public:
    using DemoPage::DemoPage;

private:
    std::vector<OptionRow> rows(const Options& picked) const override {
        using enum CompareOptions::Seating;
        const CompareOptions::Seating seating = picked.as<CompareOptions>().players;
        return twoBoardRows(OptionRow::of(&CompareOptions::players),
                            seating == AgainstBot || seating == Bots);
    }

    void start(const Options& chosen) override { startMatch(shell(), setupOf(chosen), replayViewer); }
};

} // namespace

std::vector<OptionRow> twoBoardRows(OptionRow first, bool botPlays) {
    std::vector<OptionRow> rows{std::move(first), OptionRow::of(&CompareOptions::left),
                                OptionRow::of(&CompareOptions::right), goalRow(false),
                                OptionRow::of(&RulesChoice::ruleset)};
    if (botPlays)
        rows.push_back(OptionRow::of(&BotSetup::level));
    return rows;
}

std::unique_ptr<Screen> setUpCompare(Shell& shell, const Mode& mode) {
    return std::make_unique<CompareSetUp>(shell, mode);
}

} // namespace tumblegrid::blocks

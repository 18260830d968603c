#include "apps/blocks/screens/openers.hpp"

#include "apps/blocks/block_options.hpp"
#include "apps/blocks/match_options.hpp"
#include "apps/blocks/view/demo.hpp"
#include "apps/options/common_options.hpp"
#include "apps/ui/widgets/page_parts.hpp"
#include "apps/ui/widgets/set_up_page.hpp"
#include "libpuzzle/base/input_error.hpp"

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
    rows.push_back(OptionRow::of(&BlockOptions::bot));
    return rows;
}

/// Its preview is the bot playing what has been picked.
class BlockSetUp : public SetUpPage {
public:
    using SetUpPage::SetUpPage;

    double secondsUntilChange() const override { return m_demo ? m_demo->secondsUntilChange() : never; }
    void update(double seconds) override {
        if (m_demo)
            m_demo->update(seconds);
    }

private:
    std::vector<OptionRow> rows(const Options& picked) const override {
        if (mode().name == "physics")
            return physicsRows(picked);
        if (mode().name == "grid")
            return {goalRow(false), OptionRow::of(&RulesChoice::ruleset), OptionRow::of(&RulesChoice::width),
                    OptionRow::of(&RulesChoice::height), OptionRow::of(&BlockOptions::bot)};
        return {OptionRow::of(&CompareOptions::players), OptionRow::of(&CompareOptions::left),
                OptionRow::of(&CompareOptions::right), goalRow(false), OptionRow::of(&RulesChoice::ruleset)};
    }

    void drawPreview(Canvas& canvas, const Rect& rect, const Options& chosen) override {
        if (m_shown != chosen.given()) {
            m_shown = chosen.given();
            Options options = chosen.over(shell().settings().current());
            options.mode = mode().name;
            try {
                m_demo.emplace(shell(), matchSetupOf(options));
            } catch (const InputError& error) {
                m_obstacle = error.what();
            }
        }
        if (m_demo)
            m_demo->draw(canvas, rect);
        else
            canvas.text(m_obstacle, rect.centre(),
                        {.colour = theme().bad, .align = Align::Centre, .width = rect.width(), .lines = 5});
    }

    std::optional<Options::Values> m_shown;
    std::optional<Demo> m_demo;
    std::string m_obstacle; ///< Why what has been picked cannot be played.
};

} // namespace

std::unique_ptr<Screen> setUpBlocks(Shell& shell, const Mode& mode) {
    return std::make_unique<BlockSetUp>(shell, mode);
}

} // namespace tumblegrid::blocks

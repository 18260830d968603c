#include "apps/blocks/play/demo_page.hpp"

#include "apps/blocks/setup/block_options.hpp"
#include "apps/blocks/setup/match_options.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/translate.hpp"

#include <algorithm>
#include <string>
#include <utility>

namespace tumblegrid::blocks {

OptionRow goalRow() {
    OptionRow row = OptionRow::of(&GameSetup::goal);
    row.resets = {&settingOf(&GameSetup::rows)};
    std::erase_if(row.choices, [](const Choice& goal) {
        const GoalRules& rules = rulesOf(goalNames().parse(goal.value));
        return rules.staged || rules.practice;
    });
    return row;
}

SetUpRows withLengthRow(SetUpRows rows, const Options& picked) {
    const GoalRules& goal = rulesOf(picked.as<GameSetup>().goal);
    if (goal.lengths.empty())
        return rows;
    OptionRow length =
        OptionRow::of(&GameSetup::rows).usually(std::to_string(goal.rows(picked.as<RulesChoice>().rules())));
    for (const int count : goal.lengths)
        length.choices.push_back({std::to_string(count),
                                  trn("{1} row", "{1} rows", count, formatCount(count)),
                                  std::string(settingOf(&GameSetup::rows).menu.meaning)});
    const auto level = std::ranges::find(rows.basic, &settingOf(&GameSetup::level),
                                         [](const OptionRow& row) { return row.settings.front(); });
    rows.more.insert(rows.more.begin(), level != rows.basic.end() ? std::exchange(*level, length) : length);
    return rows;
}

std::vector<OptionRow> withPlayerRows(std::vector<OptionRow> rows, const Options& picked) {
    rows.push_back(OptionRow::of(&BlockOptions::bot));
    if (picked.as<BlockOptions>().bot)
        rows.push_back(OptionRow::of(&BotSetup::level));
    return rows;
}

void DemoPage::update(double seconds) {
    if (m_demo)
        m_demo->update(seconds);
}

MatchSetup DemoPage::setupOf(const Options& chosen) const {
    return matchSetupOf(withSettings(chosen, mode()));
}

Options DemoPage::withSettings(const Options& chosen, const Mode& played) const {
    OptionFilter filter(shell().settings().current());
    if (chosen.has(settingOf(&CompareOptions::left))) // A board's row already names its style and its engine.
        filter.ignoreStored(&BoardChoice::style, &EngineOptions::backend);
    return played.resolve(chosen, filter.options()).options();
}

void DemoPage::drawPreview(Ui& ui, const Rect& rect, const Options& chosen) {
    if (m_shown != chosen.given()) {
        m_shown = chosen.given();
        m_demo.reset();
        try {
            m_demo.emplace(shell(), setupOf(chosen));
        } catch (const InputError& error) {
            m_setupError = error.what();
        }
    }
    if (m_demo)
        m_demo->draw(ui.canvas, rect);
    else
        ui.show(text(m_setupError, style::control.in(&Theme::bad).centred().wrapped(5)), rect);
}

} // namespace tumblegrid::blocks

#pragma once

#include "apps/blocks/view/demo.hpp"
#include "apps/ui/widgets/set_up_page.hpp"

#include <optional>
#include <string>
#include <vector>

namespace tumblegrid::blocks {

/// Returns the row of the goals that have no page of their own.
OptionRow goalRow();
/// Adds the row of the picked goal's length, if it has several. It takes the place of the starting level,
/// which moves to More. On a page without that row, it goes to More itself.
SetUpRows withLengthRow(SetUpRows rows, const Options& picked);

/// Adds the row of who plays and, for the bot, that of its level.
std::vector<OptionRow> withPlayerRows(std::vector<OptionRow> rows, const Options& picked);

/// A set-up page whose preview is the bot playing what has been picked.
class DemoPage : public SetUpPage {
public:
    using SetUpPage::SetUpPage;

    double secondsUntilChange() const override { return m_demo ? m_demo->secondsUntilChange() : never; }
    void update(double seconds) override;

protected:
    void drawPreview(Ui& ui, const Rect& rect, const Options& chosen) override;

    /// Returns the match that has been picked, both to preview and to play. Throws InputError if it cannot be
    /// played.
    virtual MatchSetup setupOf(const Options& chosen) const;
    /// Lays the `chosen` options over the stored settings that apply to them in the mode `played`.
    Options withSettings(const Options& chosen, const Mode& played) const;

    /// Empty if there is nothing to show.
    const std::optional<Demo>& demo() const { return m_demo; }

private:
    std::optional<Options::Values> m_shown;
    std::optional<Demo> m_demo;
    std::string m_setupError; ///< Why what has been picked cannot be played.
};

} // namespace tumblegrid::blocks

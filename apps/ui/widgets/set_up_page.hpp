#pragma once

#include "apps/ui/widgets/option_row.hpp"
#include "apps/ui/widgets/screen.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace tumblegrid::inline ui {

/// The rows of a set-up page.
struct SetUpRows {
    std::vector<OptionRow> basic; ///< At most four.
    std::vector<OptionRow> more;  ///< These show only once the player opens More.

    /// Returns the value that each row shows, given the options picked.
    Options valuesIn(const Options& picked) const;
};

/// The page on which a mode's options are picked: rows on the left, a preview on the right, and Play.
/// The choices are remembered in the settings file.
class SetUpPage : public Screen {
public:
    SetUpPage(Shell& shell, const Mode& mode);

    void handle(const ui::Event& event) override;
    void draw(Ui& ui) override;
    std::string summary() const override;

protected:
    /// Returns the rows to show, given the options picked so far.
    virtual SetUpRows rows(const Options& picked) const = 0;

    /// `chosen` has a value for each row shown, and no other.
    virtual void drawPreview(Ui& ui, const Rect& rect, const Options& chosen) = 0;

    virtual std::string title() const;
    /// See PageFrame::tabs.
    virtual Widget tabs() const { return {}; }

    /// What the first button says, in English, and what it does. An error from start() is shown as a warning.
    virtual std::string_view verb() const { return "Play"; }
    virtual void start(const Options& chosen) = 0;

    /// Stores what has been picked. Starting does so too.
    void keepChoices();

    const Mode& mode() const { return m_mode; }
    Options chosen() const;

private:
    void play();
    void pick(const OptionRow& option, const std::string& value);

    const Mode& m_mode;
    Options m_picked;
    bool m_showsMore = false;
};

} // namespace tumblegrid::inline ui

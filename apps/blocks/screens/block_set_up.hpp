#pragma once

#include "apps/blocks/view/demo.hpp"
#include "apps/ui/widgets/set_up_page.hpp"

namespace tumblegrid::blocks {

/// The menu's page for grid, physics or compare. Its preview is the bot playing what has been picked.
class BlockSetUp : public SetUpPage {
public:
    using SetUpPage::SetUpPage;

    void update(double seconds) override;
    double secondsUntilChange() const override { return m_demo ? m_demo->secondsUntilChange() : never; }

private:
    std::vector<OptionRow> rows(const Options& picked) const override;
    void drawPreview(Canvas& canvas, const Rect& rect, const Options& chosen) override;

    std::optional<Options::Values> m_shown;
    std::optional<Demo> m_demo;
    std::string m_obstacle; ///< Why what has been picked cannot be played.
};

} // namespace tumblegrid::blocks

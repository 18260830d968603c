#include "apps/blocks/screens/demo_page.hpp"

#include "apps/blocks/match_options.hpp"
#include "libpuzzle/base/input_error.hpp"

namespace tumblegrid::blocks {

void DemoPage::update(double seconds) {
    if (m_demo)
        m_demo->update(seconds);
}

MatchSetup DemoPage::setupOf(const Options& chosen) const {
    Options options = chosen.over(shell().settings().current());
    options.mode = mode().name;
    return matchSetupOf(options);
}

void DemoPage::drawPreview(Canvas& canvas, const Rect& rect, const Options& chosen) {
    if (m_shown != chosen.given()) {
        m_shown = chosen.given();
        m_demo.reset();
        try {
            m_demo.emplace(shell(), setupOf(chosen));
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

} // namespace tumblegrid::blocks

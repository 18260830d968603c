#include "apps/blocks/play/demo_page.hpp"

#include "apps/blocks/setup/block_options.hpp"
#include "apps/blocks/setup/match_options.hpp"
#include "libpuzzle/base/input_error.hpp"

namespace tumblegrid::blocks {

void DemoPage::update(double seconds) {
    if (m_demo)
        m_demo->update(seconds);
}

MatchSetup DemoPage::setupOf(const Options& chosen) const {
    return matchSetupOf(mode().resolve(chosen, stored(chosen)).options());
}

void DemoPage::start(const Options& chosen) {
    shell().start(mode().name, chosen, stored(chosen));
}

Options DemoPage::stored(const Options& chosen) const {
    OptionFilter filter(shell().settings().current());
    if (chosen.has(settingOf(&CompareOptions::left))) // A board's row already names its style and its engine.
        filter.ignoreStored(&BoardChoice::style, &EngineOptions::backend);
    return filter.options();
}

void DemoPage::drawPreview(Canvas& canvas, const Rect& rect, const Options& chosen) {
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
        m_demo->draw(canvas, rect);
    else
        canvas.text(m_setupError, rect.centre(),
                    {.colour = theme().bad, .align = Align::Centre, .width = rect.width(), .lines = 5});
}

} // namespace tumblegrid::blocks

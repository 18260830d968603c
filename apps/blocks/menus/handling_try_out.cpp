#include "apps/blocks/menus/openers.hpp"

#include "apps/blocks/play/play_controls.hpp"
#include "apps/ui/settings/try_out.hpp"
#include "apps/ui/widgets/shell.hpp"
#include "libgrid/board/block_files.hpp"

#include <optional>

namespace tumblegrid::blocks {
namespace {

class HandlingTryOut final : public TryOut {
public:
    explicit HandlingTryOut(Shell& shell) : m_shell(shell) { begin(); }

    std::string_view tab() const override { return settingOf(&Handling::delay).menu.tab; }

    void begin() override {
        const Options& settings = m_shell.settings().current();
        m_live.emplace(m_shell,
                       liveMatchOf({.game = {.rules = Rules::of(Ruleset::Modern),
                                             .shapes = standardShapes(),
                                             .goal = Goal::Practice,
                                             .seed = RunOptions{}.seedOrRandom(),
                                             .handling = settings.as(Handling::of(Ruleset::Modern))}}));
        m_controls.emplace(m_shell, *m_live);
    }

    void handle(const ui::Event& event) override {
        if (m_controls->commandOf(event) == Bindings::Command::Restart)
            begin();
        for (const auto& [side, input] : m_controls->inputsOf(event))
            m_live->apply(side, input);
    }

    void update(double seconds) override {
        m_live->update(seconds, true);
        if (m_live->match().over())
            begin();
    }

    void draw(Canvas& canvas, const Rect& rect) override {
        m_live->view().side(0).draw(canvas, rect, 1, true);
    }

private:
    Shell& m_shell;
    std::optional<LiveMatch> m_live;
    std::optional<PlayControls> m_controls;
};

} // namespace

std::unique_ptr<TryOut> tryHandling(Shell& shell) {
    return std::make_unique<HandlingTryOut>(shell);
}

} // namespace tumblegrid::blocks

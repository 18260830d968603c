#pragma once

#include "apps/blocks/play/play_screen.hpp"
#include "apps/ui/widgets/dialogs.hpp"

#include <memory>

namespace tumblegrid::blocks {

/// A dialog over a PlayScreen, which opens and closes it as its stage changes.
class GameDialog : public Dialog {
public:
    GameDialog(Shell& shell, PlayScreen& game) : Dialog(shell), m_game(game) {}

    /// Back resumes play.
    void handle(const ui::Event& event) override {
        if (ui::meansBack(event))
            m_game.resume();
        else
            m_game.handleCommand(event);
    }

    void draw(Ui& ui) final {
        ui.show(content());
        m_game.drawForeground(ui);
    }

    void uncovered() final { m_game.followSettings(); }

protected:
    virtual Widget content() = 0;

    PlayScreen& game() const { return m_game; }
    const MatchSetup& setup() const { return m_game.match().setup(); }

private:
    PlayScreen& m_game;
};

std::unique_ptr<Screen> openPause(Shell& shell, PlayScreen& game);
/// Opens the question that stands in for a pause, in a match that cannot have one.
std::unique_ptr<Screen> openGiveUp(Shell& shell, PlayScreen& game);
std::unique_ptr<Screen> openResults(Shell& shell, PlayScreen& game, MatchResult result,
                                    const ReplayViewer& viewer);

} // namespace tumblegrid::blocks

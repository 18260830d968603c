#include "apps/blocks/play/game_dialogs.hpp"
#include "apps/blocks/view/panels.hpp"
#include "apps/ui/settings/setting_widgets.hpp"
#include "apps/ui/settings/settings_screen.hpp"
#include "libgrid/fumen/diagrams.hpp"

#include <memory>
#include <vector>

namespace tumblegrid::blocks {
namespace {

class PauseScreen final : public GameDialog {
public:
    using GameDialog::GameDialog;

private:
    Widget content() override {
        const bool copies =
            setup().traits().isSingle() && fumenOfField(setup().game, game().live().view().side(0).now.board);
        Widgets lines{text(tr("Paused"), style::title.centred()),
                      button(tr("Resume"), [this] { game().resume(); }, {.primary = true}),
                      button(tr("Restart"), [this] { game().restart(); }),
                      evenRow({button(tr("Settings"), [this] { shell().push(openSettings(shell())); }),
                               when(copies, button(tr("Copy fumen"), [this] { game().copyField(); }))}),
                      earlyEndings(),
                      button(tr(setup().personPlays() ? "Save and go to the menu" : "Menu"),
                             [this] { shell().home(); })};
        for (Widget& line : lines)
            line = line.minHeight(52);
        lines.push_back(soundRows(shell()).padded({0, 10}, {}));
        return dialogBox(row({column(lines, 10).width(330).centredY(), keyCards().centredY()}, 36));
    }

    /// Returns the buttons that end a match of two sides early.
    Widget earlyEndings() const {
        if (setup().traits().isComparison())
            return button(tr("End, and see the results"), [this] { game().endRace(); });
        const std::vector<int> sides = game().session().sidesThatCanGiveUp(setup());
        Widgets buttons;
        buttons.reserve(sides.size());
        for (const int side : sides)
            buttons.push_back(button(tr(sides.size() == 1 ? "Give up the match"
                                        : side == 0       ? "Left gives up"
                                                          : "Right gives up"),
                                     [this, side] { game().giveUp(side); }));
        return when(!sides.empty(), evenRow(buttons));
    }

    Widget keyCards() const {
        constexpr double cardWidth = 208;
        MatchView::Extras hints;
        game().playControls().addHints(hints);
        if (!game().playControls().twoPlayers())
            return keyCard(hints.keys).width(cardWidth);
        return row({column({caption(tr("Left player")), keyCard(hints.ownKeys[0])}).width(cardWidth),
                    column({caption(tr("Right player")), keyCard(hints.ownKeys[1])}).width(cardWidth)},
                   20);
    }
};

class GiveUpScreen final : public GameDialog {
public:
    using GameDialog::GameDialog;

private:
    Widget content() override {
        const auto giveUp = [this] {
            game().resume();
            game().giveUp(game().session().sidesThatCanGiveUp(setup()).front());
        };
        return dialogBox(
            column({questionBox(
                        {tr("Give up the match?"), tr("It cannot be paused: your board plays on meanwhile."),
                         tr("Give up"), tr("Play on")},
                        [this] { game().resume(); }, giveUp),
                    soundRows(shell())},
                   24));
    }
};

} // namespace

std::unique_ptr<Screen> openPause(Shell& shell, PlayScreen& game) {
    return std::make_unique<PauseScreen>(shell, game);
}

std::unique_ptr<Screen> openGiveUp(Shell& shell, PlayScreen& game) {
    return std::make_unique<GiveUpScreen>(shell, game);
}

} // namespace tumblegrid::blocks

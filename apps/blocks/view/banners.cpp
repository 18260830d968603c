#include "apps/blocks/view/banners.hpp"

#include "apps/blocks/view/scoreboard.hpp"
#include "apps/blocks/view/titles.hpp"
#include "apps/ui/widgets/page.hpp"
#include "libgrid/match/outcome.hpp"
#include "libgrid/match/referee.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>

namespace tumblegrid::blocks {

int beatOfBreak(const Snapshot& now) {
    constexpr int beatTicks = Referee::countdownTicks / countdownBeats;
    return std::min((now.breakTicks + beatTicks - 1) / beatTicks, countdownBeats + 1);
}

void drawCountdown(Canvas& canvas, Vec2 centre, int beat) {
    canvas.disc(centre, 56, canvas.theme().panel.faded(0.8));
    canvas.ring(centre, 56, canvas.theme().accent, 3);
    canvas.text(std::to_string(beat), centre, style::display.sized(72).centred());
}

void drawBoardName(Canvas& canvas, Vec2 top, const MatchSetup& setup, int side) {
    const BoardChoice& board = setup.sides[side].board;
    const bool twoLines = !worldOf(setup, 0).empty() || !worldOf(setup, 1).empty();
    canvas.text(titleOf(board), top - Vec2{0, twoLines ? 44.0 : 24.0},
                style::subheading.centred().in(sideInk(side)));
    canvas.text(worldOf(setup, side), top - Vec2{0, 18}, style::detail.centred());
}

void drawEnding(Canvas& canvas, const SideView& view, const MatchSetup& setup) {
    const Theme& theme = canvas.theme();
    const Rect plate = Rect::around(view.walls().centre(), {std::max(view.walls().width(), 200.0), 60});
    const Ending ending = view.now.ending.value();
    const bool lost = ending == Ending::ToppedOut || ending == Ending::Outraced || ending == Ending::Stopped;
    const bool calledOff = ending == Ending::Limit && setup.traits().online;
    const bool gaveUp = ending == Ending::Stopped && setup.traits().hasRounds();
    const std::string title = tr(calledOff ? "Unfinished"
                                 : gaveUp  ? "Gave up"
                                           : titleOf(view.now, setup.game.goal));
    canvas.fill(plate, theme.panel);
    canvas.text(title, plate.centre(),
                style::figure.centred().in(calledOff ? theme.dim
                                           : lost    ? theme.bad
                                                     : theme.good));
}

Widget verdictBanner(const MatchSetup& setup, const Snapshot& left, const Snapshot& right) {
    const bool goesOn = left.breakTicks > 0;
    const std::optional<int> winner =
        goesOn ? roundWinner(left.ending, right.ending) : winnerOf(setup.game, left, right);
    std::string verdict = goesOn ? tr("A drawn round") : tr("No winner");
    if (winner) {
        const std::string name = playerNameOf(setup, *winner);
        const bool you = setup.nameOf(*winner) == playerNames.labelOf(PlayerKind::Person);
        const std::size_t round = left.earlierRounds.size() + 1;
        if (goesOn)
            verdict = you ? tr("You win round {}", round) : tr("{} wins round {}", name, round);
        else
            verdict = you ? tr("You win the match") : tr("{} wins the match", name);
    }
    const Ink ink = winner ? sideInk(*winner) : &Theme::text;
    const auto drawBand = [ink](Ui& ui, const Rect& band) {
        ui.canvas.shadow(band, black.faded(0.4), 24, 14);
        drawPanel(ui.canvas, band);
        ui.canvas.outline(band, ui.canvas.colourOf(ink), 2, 14);
    };
    return column({text(verdict, style::title.centred().wrapped(2).in(ink)),
                   text(fmt::format("{} – {}", left.wins(), right.wins()), style::title.centred())})
        .padded(48, 15)
        .over(drawBand);
}

} // namespace tumblegrid::blocks

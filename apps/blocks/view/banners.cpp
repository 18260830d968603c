#include "apps/blocks/view/banners.hpp"

#include "apps/blocks/view/match_view.hpp"
#include "apps/blocks/view/titles.hpp"
#include "libgrid/match/referee.hpp"
#include "libgrid/report/versus_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>

namespace tumblegrid::blocks {

int beatOfBreak(const Snapshot& now) {
    constexpr int beatTicks = Referee::countdownTicks / countdownBeats;
    return std::min((now.breakTicks + beatTicks - 1) / beatTicks, countdownBeats + 1);
}

void drawCountdown(Canvas& canvas, const Theme& theme, Vec2 centre, int beat) {
    canvas.disc(centre, 56, theme.panel.faded(0.8));
    canvas.ring(centre, 56, theme.accent, 3);
    canvas.text(std::to_string(beat), centre,
                {.size = 72, .colour = theme.text, .bold = true, .align = Align::Centre});
}

void drawEnding(Canvas& canvas, const Theme& theme, const SideView& view, const MatchSetup& setup) {
    const Rect plate = Rect::around(view.walls().centre(), {std::max(view.walls().width(), 200.0), 60});
    const Ending ending = view.now.ending.value();
    const bool lost = ending == Ending::ToppedOut || ending == Ending::Outraced || ending == Ending::Stopped;
    const bool calledOff = ending == Ending::Limit && setup.remoteSide();
    const std::string_view title = calledOff ? "Unfinished"
                                   : ending == Ending::Stopped && setup.game.versus
                                       ? "Gave up"
                                       : titleOf(view.now, setup.game.goal);
    canvas.fill(plate, theme.panel);
    canvas.text(title, plate.centre(),
                {.size = 30,
                 .colour = calledOff ? theme.dim
                           : lost    ? theme.bad
                                     : theme.good,
                 .bold = true,
                 .align = Align::Centre});
}

void drawVerdict(Canvas& canvas, const Theme& theme, Vec2 centre, const MatchSetup& setup,
                 const Snapshot& left, const Snapshot& right) {
    const bool goesOn = left.breakTicks > 0;
    const std::optional<int> winner =
        goesOn ? roundWinner(left.ending, right.ending) : winnerOf(setup.game, left, right);
    const std::string won = goesOn ? fmt::format(" round {}", left.earlierRounds.size() + 1) : " the match";
    const std::string verdict = winner   ? victoryOf(setup, *winner) + won
                                : goesOn ? "A drawn round"
                                         : "No winner";
    TextStyle style{.size = 34,
                    .colour = winner ? sideColour(theme, *winner) : theme.text,
                    .bold = true,
                    .align = Align::Centre};
    style.size *= std::min(1.0, (canvas.area().width() - 128) / canvas.measure(verdict, style).x);
    const Rect band = Rect::around(centre, {canvas.measure(verdict, style).x + 96, 124});
    canvas.shadow(band, black.faded(0.4), 24, 14);
    drawPanel(canvas, theme, band);
    canvas.outline(band, canvas.colourOf(style.colour), 2, 14);
    canvas.text(verdict, centre - Vec2{0, 24}, style);
    canvas.text(fmt::format("{} – {}", left.wins(), right.wins()), centre + Vec2{0, 26},
                {.size = 40, .colour = theme.text, .bold = true, .align = Align::Centre});
}

} // namespace tumblegrid::blocks

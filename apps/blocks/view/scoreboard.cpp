#include "apps/blocks/view/scoreboard.hpp"

#include "apps/blocks/view/titles.hpp"
#include "libgrid/board/attack.hpp"
#include "libgrid/board/tower_kinds.hpp"
#include "libpuzzle/base/lines.hpp"

#include <algorithm>
#include <cstddef>
#include <string>

namespace tumblegrid::blocks {
namespace {

/// A pip for each round that is needed to win, filled from the clock outwards, or a number in a long match.
Widget winsOf(int side, int wins, int firstTo) {
    constexpr int maxPips = 5;
    if (firstTo > maxPips)
        return text(std::to_string(wins),
                    style::figure.in(sideInk(side)).aligned(side == 0 ? Align::Right : Align::Left));
    return painted([=](Ui& ui, const Rect& rect) {
        const Rgba colour = ui.canvas.colourOf(sideInk(side));
        const double pitch = std::min(24.0, rect.width() / firstTo);
        for (int pip = 0; pip < firstTo; ++pip) {
            const double out = pitch * (pip + 0.5);
            const Vec2 centre{side == 0 ? rect.max.x - out : rect.min.x + out, rect.centre().y};
            if (pip < wins)
                ui.canvas.disc(centre, 0.38 * pitch, colour);
            else
                ui.canvas.ring(centre, 0.36 * pitch, colour.faded(0.6), 2);
        }
    });
}

} // namespace

Widget scoreboard(const MatchSetup& setup, const Snapshot& left, const Snapshot& right) {
    const int firstTo = setup.game.versus->firstTo;
    const int ticks = std::max(left.tally.ticks, right.tally.ticks);
    const bool pressed = !left.board.tower && ticks >= ticksBeforePressure;
    const std::size_t round = left.earlierRounds.size() + 1;
    const Widget clock = text(formatDuration(1.0 * ticks / ticksPerSecond),
                              style::heading.centred().in(pressed ? &Theme::bad : &Theme::text));
    return column({row({winsOf(0, left.wins(), firstTo).grow(), clock.minWidth(84),
                        winsOf(1, right.wins(), firstTo).grow()},
                       0),
                   pressed ? text(tr("Round {} · attacks ×{:.2f}", round, pressureAt(ticks) / 1000.0),
                                  style::note.centred().strong().in(&Theme::bad))
                           : text(tr("Round {} · first to {}", round, firstTo), style::note.centred())},
                  2)
        .width(scoreboardWidth)
        .centred();
}

Widget nameplate(const MatchSetup& setup, int side) {
    const std::string board = describeSide(setup, side);
    return column({text(playerNameOf(setup, side), style::subheading.centred().in(sideInk(side))),
                   setup.isRemote(1 - side)
                       ? text(tr("You · {}", board), style::small.centred().strong().in(&Theme::text))
                       : text(board, style::small.centred())},
                  4)
        .centredY();
}

void drawRaceTrack(Canvas& canvas, const Rect& rect, const TowerView& left, const TowerView& right) {
    constexpr int checks = 6;
    const Theme& theme = canvas.theme();
    const double check = rect.width() / checks;
    for (int index = 0; index < 2 * checks; ++index) {
        const int row = index / checks;
        canvas.fill(Rect::at(rect.min + Vec2{index % checks * check, row * check}, {check, check}),
                    (index + row) % 2 == 0 ? theme.text : theme.well);
    }
    for (const int side : {0, 1}) {
        const TowerView& tower = side == 0 ? left : right;
        Rect lane{{rect.min.x + side * (rect.width() / 2 + 2), rect.min.y + 2 * check + 4},
                  {rect.centre().x - 2 + side * (rect.width() / 2 + 2), rect.max.y}};
        canvas.fill(lane, theme.well, 4);
        const TowerKindRules& kind = rulesOf(tower.kind);
        // A fit has no finish but the better count.
        const double done = kind.timed() ? tower.top / std::max(tower.finishLine, 1.0)
                                         : 1.0 * (tower.*kind.progress) /
                                               std::max({tower.quota, left.fitted, right.fitted, 1});
        lane.min.y = lane.max.y - std::max(8.0, lane.height() * std::min(done, 1.0));
        canvas.fill(lane, canvas.colourOf(sideInk(side)), 4);
    }
}

} // namespace tumblegrid::blocks

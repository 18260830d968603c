#include "apps/blocks/view/versus_results.hpp"

#include "apps/blocks/view/facing_table.hpp"
#include "apps/blocks/view/match_view.hpp"
#include "apps/blocks/view/scoreboard.hpp"
#include "apps/blocks/view/titles.hpp"
#include "libgrid/bot/levels.hpp"
#include "libgrid/records/ladder.hpp"
#include "libgrid/report/versus_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

namespace tumblegrid::blocks {
namespace {

std::vector<Figure> matchFigures(const Snapshot& last) {
    return figuresOf(last.board.tower ? Measures(measure::onTowerRaceResults) : measure::onVersusResults,
                     {.now = last, .tally = totalOf(last)});
}

/// Returns the latest rounds, each with its length and its result for this side.
std::vector<Figure> roundFigures(const Snapshot& last, const Snapshot& rival, PlayerKind player) {
    constexpr std::size_t maxShown = 7;
    const auto resultIn = [](const Snapshot& side, std::size_t round) {
        return round < side.earlierRounds.size()
                   ? side.earlierRounds[round]
                   : RoundResult{side.tally, side.ending.value_or(Ending::Limit)};
    };
    const std::size_t rounds = last.earlierRounds.size() + 1;
    std::vector<Figure> figures;
    for (std::size_t round = rounds - std::min(rounds, maxShown); round < rounds; ++round) {
        const RoundResult own = resultIn(last, round);
        const bool lost = resultIn(rival, round).ending == Ending::Won;
        figures.push_back({fmt::format("Round {} · {}", round + 1, formatDuration(own.tally.seconds())),
                           own.ending == Ending::Won ? "Won"
                           : own.ending == Ending::Stopped
                               ? (player == PlayerKind::Outside ? "Forfeit" : "Gave up")
                           : lost                        ? "–"
                           : own.ending == Ending::Limit ? "Unfinished"
                                                         : "Drawn"});
    }
    return figures;
}

std::string remarkOn(const MatchSetup& setup, const GameRecord& record) {
    const std::optional<LadderLevel> ladderLevel = ladderLevelOf(record.category);
    if (ladderLevel && record.ending == "won")
        return ladderLevel->level == botLevels
                   ? "You have reached the top of the ladder"
                   : fmt::format("Level {} of the ladder is beaten", ladderLevel->level);
    const std::string text = fmt::format("First to {} · {}", setup.game.versus->firstTo,
                                         formatDuration(1.0 * record.ticks / ticksPerSecond));
    return setup.sides.front().board.stage ? goalTitleOf(setup) + " · " + text : text;
}

} // namespace

Rect drawVersusResults(Canvas& canvas, const Theme& theme, const MatchSetup& setup,
                       const MatchResult& result) {
    constexpr double middleWidth = 400;
    constexpr double gap = 14;
    constexpr double stripHeight = 48;
    const Rect area = canvas.area();
    const Rect page = Rect::around(area.centre(), {std::min(area.width() - 48, 1160.0), 680});
    const Snapshot& left = result.outcome[0].snapshot;
    const Snapshot& right = result.outcome[1].snapshot;
    const std::optional<int> winner = winnerOf(setup.game, left, right);
    const Vec2 top{page.centre().x, page.min.y};

    canvas.text(winner ? victoryOf(setup, *winner) : "No winner", top + Vec2{0, 28},
                {.size = 44,
                 .colour = winner ? sideColour(theme, *winner) : theme.text,
                 .bold = true,
                 .align = Align::Centre,
                 .width = page.width()});
    const bool givenUp = winner && result.outcome[1 - *winner].snapshot.ending == Ending::Stopped;
    canvas.text((givenUp ? "By forfeit · " : "") + remarkOn(setup, result.record), top + Vec2{0, 70},
                {.size = 17, .colour = theme.dim, .align = Align::Centre});
    canvas.text(fmt::format("{} – {}", left.wins(), right.wins()), top + Vec2{0, 132},
                {.size = 64, .colour = theme.text, .bold = true, .align = Align::Centre});

    Rect table = Rect::at(top + Vec2{-middleWidth / 2, 186}, {middleWidth, 196});
    drawFacingTable(canvas, theme, table, {matchFigures(left), matchFigures(right)}, 24);
    const std::array rounds{roundFigures(left, right, setup.sides[0].player),
                            roundFigures(right, left, setup.sides[1].player)};
    table = Rect::at({table.min.x, table.max.y + gap},
                     {middleWidth, 20 + 28 * static_cast<double>(rounds[0].size())});
    drawFacingTable(canvas, theme, table, rounds);

    const double wellWidth = (page.width() - middleWidth) / 2 - 2 * gap;
    for (const int side : {0, 1}) {
        const Rect place =
            Rect::at({side == 0 ? page.min.x : page.max.x - wellWidth, page.min.y + 150}, {wellWidth, 462});
        drawNameplate(canvas, theme, {place.centre().x, place.min.y - 30}, wellWidth - 20, setup, side);
        const BoardView& view = result.outcome[side].snapshot.board;
        const Rect extent = extentOf(view, setup.game.rules);
        const CellView cells = fitCells(canvas, extent, place);
        if (!view.tower) // Garbage may have pushed the pile far over the top.
            canvas.clip(place.grown(4));
        drawWell(canvas, cells, extent,
                 {.now = view, .before = view, .ghost = false, .dimmed = winner == 1 - side && !view.tower});
        canvas.clip({});
    }
    return Rect::around({top.x, page.max.y - stripHeight / 2}, {640, stripHeight});
}

} // namespace tumblegrid::blocks

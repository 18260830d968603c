#include "apps/blocks/view/results.hpp"

#include "apps/blocks/view/medals.hpp"
#include "apps/blocks/view/panels.hpp"
#include "apps/blocks/view/scoreboard.hpp"
#include "apps/blocks/view/side_view.hpp"
#include "apps/blocks/view/titles.hpp"
#include "apps/ui/widgets/chart.hpp"
#include "apps/ui/widgets/page.hpp"
#include "libgrid/board/tower_kinds.hpp"
#include "libgrid/bot/levels.hpp"
#include "libgrid/practice/splits.hpp"
#include "libgrid/records/grades.hpp"
#include "libgrid/records/ladder.hpp"
#include "libgrid/report/measures.hpp"
#include "libgrid/report/parting_report.hpp"
#include "libgrid/report/versus_report.hpp"
#include "libpuzzle/base/lines.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <iterator>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace tumblegrid::blocks {
namespace {

template <class Count>
Widget chartByPiece(const Outcome& outcome, std::string title, Count PieceRecord::* count) {
    Chart chart{.title = std::move(title), .across = tr("piece")};
    for (const SideOutcome& side : outcome) {
        std::vector<double>& values = chart.series.emplace_back();
        for (const PieceRecord& piece : side.history)
            values.push_back(static_cast<double>(piece.*count));
    }
    return lineChart(std::move(chart));
}

// One game ------------------------------------------------------------------------------------------------

std::string recordText(const MatchResult& result) {
    if (result.firstTry && result.firstTry->id != result.record.id)
        return tr("Your first try counts: {}", resultSoFarOf(*result.firstTry));
    if (result.firstTry)
        return result.streak > 0 ? tr("This try counts · {}", streakText(result.streak))
                                 : tr("This try counts");
    if (result.isRecord())
        return result.formerBest ? tr("A new record! The old one was {}", resultOf(*result.formerBest))
                                 : tr("Your first record here");
    if (result.record.player != "person" || result.record.category.goal == "practice")
        return tr("Bot, script and practice games set no record");
    return result.formerBest ? tr("Your record is {}", resultOf(*result.formerBest))
                             : tr("No record here yet");
}

/// The game's grade on a badge, and what the next one above the player's best takes.
Widget gradeRow(const MatchResult& result) {
    const std::optional<Grading> grading = Grading::of(result.record.category);
    if (!grading || result.record.player != "person")
        return {};
    const int grade = grading->gradeOf(result.record);
    const int best = std::max(grade, result.formerGrade);
    const auto drawBadge = [](Ui& ui, const Rect& rect) { ui.canvas.fill(rect, ui.theme.second, 8); };
    const std::string next =
        best == topGrade ? tr("You have the top grade")
                         : tr("For grade {}, {}", gradeNames.at(best + 1), grading->demandOf(best + 1));
    return row({when(grade > 0,
                     text(tr("Grade {}", gradeNames.at(grade)), style::control.strong().in(&Theme::onAccent))
                         .padded(12, 4)
                         .over(drawBadge)),
                text(next, style::body)},
               12)
        .centredX();
}

/// Returns the result as text or, for a game that did not reach its goal, how far it got.
std::string headlineOf(const Snapshot& last, const GameRecord& record) {
    const std::optional<TowerView>& tower = last.board.tower;
    if (last.ending == Ending::Goal || (tower ? rulesOf(tower->kind).endless() : !record.category.timed()))
        return resultOf(record);
    if (!tower)
        return tr("{} to go", last.rowsToGoal.value_or(0));
    const TowerKindRules& kind = rulesOf(tower->kind);
    return tr("{} of {}", *tower.*kind.progress, kind.target(tower->quota, tower->finishLine));
}

Widget resultCard(const MatchSetup& setup, const MatchResult& result, const Widget& buttons) {
    constexpr std::array<std::string_view, 4> medalTitles{"", "Bronze medal!", "Silver medal!",
                                                          "Gold medal!"};
    const Snapshot& last = result.outcome.front().snapshot;
    const Medal medal = medalOf(result.record);
    const TowerStage* towerStage = towerStageOf(result.record.category);
    const std::vector<Figure> splits = splitFigures(result.rowTicks, rowsPerSplit(setup.game.goalRows()));
    const GameFacts game{last, setup.game.goal};
    std::vector<Figure> figures = figuresOf(measure::onResults, game);
    if (measure::faults.applies(game))
        figures.push_back(measure::faults.figure(game));

    const TextStyle remark =
        result.isRecord() ? style::control.strong().in(&Theme::second) : style::control.in(&Theme::dim);
    const Widget heading = column(
        {text(medal == Medal::None ? titleOf(last, setup.game.goal)
                                   : tr(medalTitles.at(static_cast<std::size_t>(medal))),
              style::figure.centred().in(last.ending == Ending::ToppedOut ? &Theme::bad : &Theme::good)),
         text(titleOf(result.record.category), style::body.in(&Theme::dim).centred()),
         text(headlineOf(last, result.record), style::display.centred()),
         text(recordText(result), remark.centred()), gradeRow(result)});
    Widgets strips{towerStage != nullptr && towerStage->marks
                       ? medalRow(*towerStage, medal).padded({}, {0, 6})
                       : Widget(),
                   figureStrip(std::span(figures).first(3)), figureStrip(std::span(figures).subspan(3)),
                   when(!last.board.tower, figureStrip(figuresOf(measure::featsOnResults, game))),
                   when(!splits.empty(), figureStrip(splits))};
    for (Widget& strip : strips)
        strip = strip.minHeight(splits.empty() ? 56 : 72);
    const Widget chart = chartByPiece(result.outcome, tr(last.board.tower ? "Height" : "Stack height"),
                                      &PieceRecord::stackHeight);
    return panel(column({heading, column(strips, 0), splits.empty() ? chart.grow() : filler(), buttons}, 14)
                     .padded(24, 20));
}

/// The well slides from the middle to the left, as the card comes in from the right.
Widget wellBesideCard(SideView& view, double arrival, const Widget& card) {
    return painted([&view, arrival, card](Ui& ui, const Rect& window) {
        const Vec2 cardSize{480, std::min(680.0, window.height() - 24)};
        constexpr double gap = 40;
        const Rect area = window.grown(-20);
        const Rect room{area.min, area.max - Vec2{cardSize.x + gap, 0}};
        const double wellWidth = view.extent().width() * fitCells(ui.canvas, view.extent(), room).cell;
        const double toGo = std::pow(1 - arrival, 3);
        const bool outdoors =
            view.now.board.traits.staged; // A stage fills the window, and moves its own camera.
        view.draw(ui.canvas, outdoors ? window : room.moved({toGo * (cardSize.x + gap) / 2, 0}), 1, false);
        const double cardLeft =
            outdoors ? std::max(area.centre().x, area.min.x + area.width() * 0.76 - cardSize.x / 2)
                     : room.centre().x + wellWidth / 2 + gap;
        ui.show(card, Rect::at({std::lerp(cardLeft, window.max.x, toGo), area.centre().y - cardSize.y / 2},
                               cardSize));
    });
}

// Two sides -----------------------------------------------------------------------------------------------

/// Centres a page of at most that height in the window.
Widget twoSidedPage(double tallest, const Widget& content) {
    return painted([tallest, content](Ui& ui, const Rect& window) {
        ui.show(content, Rect::around(window.centre(), {std::min(window.width() - 48, 1160.0),
                                                        std::min(window.height() - 32, tallest)}));
    });
}

/// Both sides' figures, each in its side's colour, with the labels between them.
Widget facingTable(const std::vector<Figure>& left, const std::vector<Figure>& right,
                   const TextStyle& values = style::body.strong()) {
    const auto cells = [](const std::vector<Figure>& figures, std::string Figure::* part,
                          const TextStyle& letters) {
        Widgets lines;
        lines.reserve(figures.size());
        for (const Figure& figure : figures)
            lines.push_back(text(figure.*part, letters).minHeight(28).grow());
        return column(lines, 0);
    };
    return panel(layers({cells(left, &Figure::label, style::note.centred()),
                         cells(left, &Figure::value, values.in(sideInk(0))),
                         cells(right, &Figure::value, values.in(sideInk(1)).right())})
                     .padded(18, 10));
}

/// With `clipped`, a pile that garbage has pushed far over the top stays inside the rectangle.
Widget finalWell(const BoardView& view, const Rules& rules, bool clipped = false, bool dimmed = false) {
    return painted([&view, &rules, clipped, dimmed](Ui& ui, const Rect& rect) {
        const Rect extent = extentOf(view, rules);
        if (clipped)
            ui.canvas.clip(rect.grown(4));
        drawWell(ui.canvas, fitCells(ui.canvas, extent, rect), extent,
                 {.now = view, .before = view, .ghost = false, .dimmed = dimmed});
        ui.canvas.clip({});
    });
}

// A comparison --------------------------------------------------------------------------------------------

std::vector<Figure> comparedFigures(const Snapshot& last, Goal goal) {
    std::vector<Figure> rows = figuresOf(measure::onResults, {last, goal});
    rows.insert(rows.begin(), {tr("End"), titleOf(last, goal)});
    std::ranges::move(figuresOf(measure::alsoOnComparisonResults, {last, goal}), std::back_inserter(rows));
    return rows;
}

Widget comparisonTitle(const MatchSetup& setup, const Outcome& outcome) {
    const auto partings = std::ssize(outcome.front().partings);
    if (!setup.traits().hasWinner)
        return text(partings > 0 ? trn("{} parting", "{} partings", partings) : tr("They never parted"),
                    style::heading.centred());
    const std::optional<int> winner = winnerOf(setup.game, outcome[0].snapshot, outcome[1].snapshot);
    return winner ? text(victoryOf(setup, *winner), style::heading.centred().in(sideInk(*winner)))
                  : text(tr("A draw"), style::heading.centred());
}

/// What physics did to the game, in a sentence and as a count for each cause.
Widget partingsAccount(const Outcome& outcome) {
    Widgets counts;
    for (const CauseCount& each : countByCause(outcome.front().partings))
        counts.push_back(row({text(tr(textsOf(each.cause).plural), style::detail),
                              text(std::to_string(each.count), style::control.strong().in(&Theme::second))},
                             6));
    return column({text(verdictOn(outcome), style::lead.centred().wrapped(2)),
                   when(!counts.empty(), row(counts, 22).centredX())},
                  6);
}

Widget comparisonResults(const MatchSetup& setup, const Outcome& outcome, const Widget& buttons) {
    const auto headed = [](const Widget& heading, const Widget& body) {
        return column({heading.minHeight(46), body.grow()}, 2);
    };
    const auto sideOf = [&](int side) {
        return headed(text(titleOf(setup, side), style::lead.strong().centred().in(sideInk(side))),
                      finalWell(outcome[side].snapshot.board, setup.game.rules))
            .grow();
    };
    const Widget table = facingTable(comparedFigures(outcome[0].snapshot, setup.game.goal),
                                     comparedFigures(outcome[1].snapshot, setup.game.goal));
    const Widget charts = evenRow({chartByPiece(outcome, tr("Stack height"), &PieceRecord::stackHeight),
                                   chartByPiece(outcome, tr("Gaps"), &PieceRecord::gaps),
                                   chartByPiece(outcome, tr("Score"), &PieceRecord::score)},
                                  16);
    return twoSidedPage(
        860,
        column({row({sideOf(0), headed(comparisonTitle(setup, outcome), table).width(340), sideOf(1)}, 16)
                    .grow(2.1),
                partingsAccount(outcome), charts.grow(), buttons.width(600).centredX()},
               16));
}

// Versus --------------------------------------------------------------------------------------------------

std::vector<Figure> matchFigures(const Snapshot& last, const Side& side) {
    return figuresOf(last.board.tower ? Measures(measure::onTowerRaceResults) : measure::onVersusResults,
                     {.now = last, .tally = totalOf(last, side)});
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
        const char* verdict = own.ending == Ending::Won ? "Won"
                              : own.ending == Ending::Stopped
                                  ? (player == PlayerKind::Outside ? "Forfeit" : "Gave up")
                              : lost                        ? "–"
                              : own.ending == Ending::Limit ? "Unfinished"
                                                            : "Drawn";
        figures.push_back({tr("Round {} · {}", round + 1, formatDuration(own.tally.seconds())), tr(verdict)});
    }
    return figures;
}

std::string remarkOn(const MatchSetup& setup, const GameRecord& record) {
    const std::optional<LadderLevel> ladderLevel = ladderLevelOf(record.category);
    if (ladderLevel && record.ending == "won")
        return ladderLevel->level == botLevels ? tr("You have reached the top of the ladder")
                                               : tr("Level {} of the ladder is beaten", ladderLevel->level);
    const std::string length = tr("First to {} · {}", setup.game.versus->firstTo,
                                  formatDuration(1.0 * record.ticks / ticksPerSecond));
    return setup.sides.front().board.stage ? goalTitleOf(setup) + " · " + length : length;
}

Widget versusResults(const MatchSetup& setup, const MatchResult& result, const Widget& buttons) {
    const Snapshot& left = result.outcome[0].snapshot;
    const Snapshot& right = result.outcome[1].snapshot;
    const std::optional<int> winner = winnerOf(setup.game, left, right);
    const bool givenUp = winner && result.outcome[1 - *winner].snapshot.ending == Ending::Stopped;
    const std::string remark = remarkOn(setup, result.record);

    const auto sideOf = [&](int side) {
        const BoardView& view = result.outcome[side].snapshot.board;
        const Widget well = finalWell(view, setup.game.rules, !view.tower, winner == 1 - side && !view.tower);
        return column({nameplate(setup, side), well.grow()}).padded(0, 8).grow();
    };
    const Widget verdict = winner
                               ? text(victoryOf(setup, *winner), style::title.centred().in(sideInk(*winner)))
                               : text(tr("No winner"), style::title.centred());
    const Widget scores = column(
        {text(fmt::format("{} – {}", left.wins(), right.wins()), style::display.centred()).padded(0, 8),
         facingTable(matchFigures(left, setup.sides[0]), matchFigures(right, setup.sides[1]), style::heading)
             .minHeight(196),
         facingTable(roundFigures(left, right, setup.sides[0].player),
                     roundFigures(right, left, setup.sides[1].player))},
        14);
    return twoSidedPage(
        680,
        column({verdict,
                text(givenUp ? tr("By forfeit · {}", remark) : remark, style::body.in(&Theme::dim).centred()),
                row({sideOf(0), scores.width(400), sideOf(1)}, 28).grow(), buttons.width(640).centredX()},
               12));
}

} // namespace

Widget resultsPage(const MatchSetup& setup, const MatchResult& result, SideView& firstSide, double arrival,
                   const Widget& buttons) {
    if (setup.traits().hasRounds())
        return versusResults(setup, result, buttons);
    if (setup.traits().isComparison())
        return comparisonResults(setup, result.outcome, buttons);
    return wellBesideCard(firstSide, arrival, resultCard(setup, result, buttons));
}

} // namespace tumblegrid::blocks

#include "apps/blocks/view/match_view.hpp"

#include "apps/blocks/view/banners.hpp"
#include "apps/blocks/view/parting_marks.hpp"
#include "apps/blocks/view/scoreboard.hpp"
#include "apps/blocks/view/titles.hpp"
#include "apps/ui/widgets/buttons.hpp"
#include "apps/ui/widgets/formatting.hpp"
#include "apps/ui/widgets/shell.hpp"
#include "libgrid/board/tower_kinds.hpp"
#include "libgrid/practice/splits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>

namespace tumblegrid::blocks {
namespace {

constexpr double margin = 20;
constexpr double wellGap = 16;
constexpr double wideColumn = 120;
constexpr double narrowColumn = 80;
constexpr double panelGap = 12;
constexpr double keysWidth = 196;

/// Returns what matters to the goal, besides the figure that the goal's panel has.
std::vector<Figure> liveFigures(const GameSetup& game, const Snapshot& now) {
    const GoalRules& goal = rulesOf(game.goal);
    if (const std::optional<TowerView>& tower = now.board.tower) {
        Figure hearts{tr("Lives"), ""};
        for (int life = 0; life < tower->fullLives; ++life)
            (life < tower->lives ? hearts.value : hearts.spent) += "♥";
        return {hearts, measure::pieces.figure({now})};
    }
    if (goal.record == GoalRules::Record::Time)
        return figuresOf(std::array{measure::pace, measure::exactTime}, {now});
    if (goal.rises)
        return figuresOf(std::array{measure::pace, measure::rows}, {now});
    if (goal.ticks > 0)
        return figuresOf(std::array{measure::rows, measure::score}, {now});
    return figuresOf(std::array{measure::level, measure::rows}, {now});
}

std::vector<std::string> smallFigures(const GameSetup& game, const Snapshot& now, bool diagnostics) {
    const Tally& tally = now.tally;
    std::vector<std::string> lines;
    if (diagnostics)
        lines = {measure::time.figure({now}).value,
                 trn("{1} piece", "{1} pieces", tally.pieces, formatCount(tally.pieces)),
                 tr("{} pieces/s", measure::pace.figure({now}).value),
                 tr("{} keys/piece", measure::keysPerPiece.figure({now}).value)};
    if (judgesFinesse(game.goal, now.board.traits))
        lines.push_back(
            trn("{1} finesse fault", "{1} finesse faults", tally.wastedKeys, formatCount(tally.wastedKeys)));
    return lines;
}

std::vector<Figure> comparedFigures(const Snapshot& now, std::optional<double> secondsPerTick) {
    std::vector<Figure> figures = figuresOf(measure::besideComparison, {now});
    if (secondsPerTick)
        figures.push_back(
            {tr("µs/tick"), fmt::format("{:.{}f}", *secondsPerTick * 1e6, *secondsPerTick < 1e-5 ? 1 : 0)});
    return figures;
}

std::string headingOf(const MatchSetup& setup, int index, bool diagnostics) {
    const Side& side = setup.sides[index];
    const std::string text = titleOf(setup, index, diagnostics);
    if (side.bot.level)
        return tr("{} · Level {} bot", text, *side.bot.level);
    return side.player == PlayerKind::Person ? text : text + " · " + tr(playerNames.labelOf(side.player));
}

/// Returns the size on the canvas at which `extent`, in cells, just fits `room`.
Vec2 fitted(const Canvas& canvas, const Rect& extent, Vec2 room) {
    return extent.size() * fitCells(canvas, extent, {{}, room}).cell;
}

/// Returns the rectangle of a single well. In a narrow window the well moves a little to the left, if the key
/// card then fits beside a long queue.
Rect frameOf(const Canvas& canvas, const SideView& view, const Rules& rules, const Rect& rect) {
    constexpr double maxShift = 60;
    const Vec2 room = rect.size() - Vec2{2 * (keysWidth + wellGap), 0};
    if (view.now.board.traits.staged)
        return Rect::around(rect.centre(), {std::min(room.x, room.y * 0.8), room.y});
    const Rect frame = Rect::around(rect.centre(), fitted(canvas, view.extent(), room));
    const double lack = frame.max.x + wideColumn + 2 * wellGap + keysWidth - rect.max.x;
    return rules.previews > 1 && lack > 0 && lack <= maxShift ? frame.moved({-lack, 0}) : frame;
}

/// Draws one frame of a match. It has a function for each layout.
class MatchPainter {
public:
    MatchPainter(Ui& ui, const MatchSetup& setup, std::span<SideView> sides, const AttackEffects& attacks,
                 const MatchView::Extras& extras)
        : m_ui(ui), m_canvas(ui.canvas), m_setup(setup), m_game(setup.game), m_sides(sides),
          m_attacks(attacks), m_extras(extras) {}

    void drawSingle(const Rect& area) {
        const Rect rect = area.grown(-margin);
        SideView& view = m_sides.front();
        const bool outdoors = view.now.board.traits.staged; // A stage's sky fills the window.
        const Rect frame = frameOf(m_canvas, view, m_game.rules, rect);
        drawBoard(view, outdoors ? area : frame);

        // The columns reach from the top of the walls to the floor, and further beside a squat well.
        const Rect page =
            Rect::around(rect.centre(), {std::min(rect.width(), std::max(1240.0, frame.width() + 600)),
                                         std::max(frame.height(), std::min(660.0, rect.height()))});
        const double top = std::clamp(
            view.walls().min.y, page.min.y + (m_game.rules.hold || m_game.powers ? 60 : 0), page.min.y + 80);
        const Rect left{{frame.min.x - wellGap - wideColumn, top}, {frame.min.x - wellGap, page.max.y}};
        const Rect right =
            Rect::at({frame.max.x + wellGap, top}, {wideColumn + (outdoors ? 32 : 0), left.height()});

        const Widget title =
            column({text(goalTitleOf(m_setup), style::control.strong().within(left.max.x - page.min.x)),
                    text(headingOf(m_setup, 0, m_extras.diagnostics), style::note)},
                   3);
        m_ui.show(backed(title).left().top(), page);
        if (rulesOf(m_game.goal).splits)
            m_ui.show(splitsPanel(view.now.tally.ticks, m_extras.rowTicks, m_extras.recordTicks,
                                  rowsPerSplit(m_game.goalRows())),
                      {{std::max(page.min.x, frame.min.x - 3 * wideColumn), page.min.y + 68}, page.max});
        drawLeftColumn(view, left,
                       backed(figureColumn(liveFigures(m_game, view.now),
                                           smallFigures(m_game, view.now, m_extras.diagnostics))));
        const Widget panels = column(
            {nextPanel(m_game, view.now), goalPanel(m_game, view.now, m_extras.record, m_extras.towerStage)},
            panelGap);
        m_ui.show(panels, right);

        // A stage's wider panels leave more room at the page's left edge than at its right.
        const Vec2 underPanels = right.min + Vec2{0, panels.measure(m_ui, right.width()).y + panelGap};
        const bool onTheLeft = outdoors && left.min.x - page.min.x >= keysWidth + wellGap;
        if (m_extras.keysOpacity > 0)
            drawKeyCard(page, onTheLeft ? page : Rect{underPanels, right.max});

        view.drawCallouts(
            m_canvas, {{left.max.x, std::max(underHold(view, left) + 16, page.min.y + 130)}, Align::Right},
            m_extras.fraction);
        if (view.now.ending && !outdoors)
            drawEnding(m_canvas, view, m_setup);
        else if (!m_extras.tip.empty() && threatOf(view.now.board) == 0)
            drawTipOver(view);
    }

    void drawBare(const Rect& area) {
        const Rect rect = area.grown(-margin);
        SideView& view = m_sides.front();
        const Rect frame =
            Rect::around(rect.centre(),
                         fitted(m_canvas, view.extent(), rect.size() - Vec2{2 * (wideColumn + wellGap), 0}));
        drawBoard(view, frame);

        const std::vector<Figure> chief = figuresOf(measure::besidePractice, {view.now, m_game.goal});
        const double top = std::min(view.walls().min.y, rect.min.y + 80);
        drawColumns(view, {{frame.min.x, top}, {frame.max.x, rect.max.y}}, wideColumn, wellGap,
                    figureColumn(chief));
        if (view.now.ending == Ending::ToppedOut)
            drawEnding(m_canvas, view, m_setup);
    }

    void drawComparison(const Rect& rect) {
        const double footer = m_extras.keys.empty() ? 8 : 44;
        const Vec2 size{std::min((rect.width() - 3 * margin) / 2, 780.0),
                        std::min(rect.height() - footer - 40, 860.0)};
        const Rect both =
            Rect::around(rect.centre() - Vec2{0, (footer - 40) / 2}, {2 * size.x + margin, size.y});
        drawCompared(Rect::at(both.min, size), 0);
        drawCompared({both.max - size, both.max}, 1);
        m_ui.show(keyHints(m_extras.keys, m_extras.keysOpacity),
                  Rect::at({rect.min.x, both.max.y}, {rect.width(), footer}));

        drawParting(m_ui, m_sides, m_extras.partings, m_extras.tick, m_extras.fraction);
        m_ui.show(comparisonHeading().centred(),
                  Rect::around({rect.centre().x, both.min.y - 18}, {rect.width(), 36}));
    }

    /// Draws only the two wells, with cells of one size, each under its name and over its count of rows.
    void drawBareComparison(const Rect& area) {
        constexpr double captionHeight = 60;
        const Rect rect = area.grown(-margin);
        const Vec2 cells{m_sides[0].extent().width() + m_sides[1].extent().width(),
                         m_sides[0].extent().height()};
        const double cell =
            fitCells(m_canvas, {{}, cells}, {{}, rect.size() - Vec2{margin, 2 * captionHeight}}).cell;
        const Rect both = Rect::around(rect.centre(), cells * cell + Vec2{margin, 0});
        for (const int index : {0, 1}) {
            SideView& view = m_sides[index];
            const Vec2 size = view.extent().size() * cell;
            drawBoard(view, Rect::at(index == 0 ? both.min : both.max - size, size));
            const double middle = view.walls().centre().x;
            drawBoardName(m_canvas, {middle, both.min.y}, m_setup, index);
            if (m_sides[0].now.tally.lines + m_sides[1].now.tally.lines > 0)
                m_canvas.text(trn("{} row cleared", "{} rows cleared", view.now.tally.lines),
                              {middle, both.max.y + 22}, style::body.centred());
        }
        // The parting stays marked, for as long as the player reads about it.
        if (const Parting* first = apartSince(m_extras.partings, m_extras.tick))
            drawParting(m_ui, m_sides, m_extras.partings, first->tick, m_extras.fraction);
    }

    void drawVersus(const Rect& rect) {
        constexpr double headHeight = 66;
        constexpr double trackWidth = 36;
        const Snapshot& left = m_sides[0].now;
        const Snapshot& right = m_sides[1].now;
        const bool towers = left.board.tower && right.board.tower;
        const double footer = m_extras.keys.empty() ? 12 : 42;
        const Rect page = Rect::around(
            rect.centre(), {std::min(rect.width() - 24, towers || left.board.width > 12 ? 1500.0 : 1160.0),
                            std::min(rect.height(), 900.0)});
        const double middle = page.centre().x;
        const double apart = towers ? trackWidth / 2 + versusGap : 4;
        const Rect body{page.min + Vec2{0, headHeight},
                        page.max - Vec2{0, footer + ownKeys(0).measure(m_ui, page.width()).y}};

        for (const int index : {0, 1}) {
            const Rect half = index == 0 ? Rect{body.min, {middle - apart, body.max.y}}
                                         : Rect{{middle + apart, body.min.y}, body.max};
            if (towers)
                drawVersusTower(half, index);
            else
                drawVersusWell(half, index);
            const SideView& view = m_sides[index];
            if (view.now.ending && !towers) // Garbage may have pushed the pile far over the top.
                m_canvas.fill({{half.min.x, rect.min.y}, {half.max.x, half.min.y}}, m_ui.theme.background);
            m_ui.show(nameplate(m_setup, index).padded(scoreboardWidth / 2 - 30, 0),
                      Rect::at({half.min.x, page.min.y}, {half.width(), headHeight}));
            m_ui.show(ownKeys(index), half.moved({0, half.height() + 6}));
            if (view.now.ending)
                drawEnding(m_canvas, view, m_setup);
            else if (view.now.breakTicks > 0)
                drawCountdown(m_canvas, view.walls().centre(),
                              std::min(beatOfBreak(view.now), countdownBeats));
        }
        m_ui.show(scoreboard(m_setup, left, right), Rect::at(page.min, {page.width(), headHeight}));
        m_ui.show(keyHints(m_extras.keys, m_extras.keysOpacity),
                  {{rect.min.x, page.max.y - footer + 4}, {rect.max.x, page.max.y}});
        if (towers)
            drawRaceTrack(m_canvas, Rect::around(body.centre(), {trackWidth, body.height()}),
                          *left.board.tower, *right.board.tower);
        m_attacks.drawProjectiles(m_canvas, m_sides);
        if (left.ending && right.ending)
            m_ui.show(verdictBanner(m_setup, left, right).centred(), body.moved({0, -130}));
    }

private:
    static constexpr double versusGap = 10;

    void drawBoard(SideView& view, const Rect& rect) {
        view.draw(m_canvas, rect, m_extras.fraction, m_extras.ghost);
    }

    /// The queue, with the call-outs under it, where they cover no stack.
    Widget queueAndCallouts(const SideView& view) const {
        const Widget callouts = painted([&view, fraction = m_extras.fraction](Ui& ui, const Rect& rect) {
            constexpr double fullWidth = 136;
            view.drawCallouts(ui.canvas,
                              {{rect.centre().x, rect.min.y + 12}, Align::Centre, rect.width() / fullWidth},
                              fraction);
        });
        return column({nextPanel(m_game, view.now), callouts}, panelGap);
    }

    Widget ownKeys(int index) const { return keyRows(m_extras.ownKeys[index], m_extras.keysOpacity); }

    /// The hold panel, which tells the side where it is.
    Widget hold(SideView& view) const {
        return holdPanel(m_game, view.now).over([&view](Ui&, const Rect& rect) { view.holdPanel = rect; });
    }

    /// The same for the power's panel, and in a race for the one that throws it.
    Widget power(SideView& view, bool thrown = false) const {
        const auto& keys = m_extras.powerKeys[&view - m_sides.data()];
        Rect& place = thrown ? view.throwPanel : view.powerPanel;
        return powerPanel(view.now, thrown ? keys.throwing : keys.use, thrown)
            .over([&place](Ui&, const Rect& rect) { place = rect; });
    }

    static double underHold(const SideView& view, const Rect& left) {
        const auto heightOf = [](const Rect& panel) {
            return panel == Rect{} ? 0 : panel.height() + panelGap;
        };
        return left.min.y + heightOf(view.holdPanel) + heightOf(view.powerPanel);
    }

    /// Puts a plate behind text that would otherwise lie on a stage's sky.
    Widget backed(const Widget& content, double opacity = 1) const {
        if (!m_sides.front().now.board.traits.staged)
            return content;
        return content.over([opacity](Ui& ui, const Rect& rect) {
            ui.canvas.fill(rect.grown(8), ui.theme.well.faded(0.78 * opacity), 8);
        });
    }

    void drawLeftColumn(SideView& view, const Rect& rect, const Widget& foot) {
        m_ui.show(layers({column({hold(view), power(view)}, panelGap).top(), foot.bottom()}), rect);
    }

    /// Draws Hold and `foot` on the left of `middle`, and Next on its right. Returns the left column.
    Rect drawColumns(SideView& view, const Rect& middle, double width, double gap, const Widget& foot) {
        const Rect left = Rect::at(middle.min - Vec2{gap + width, 0}, {width, middle.height()});
        drawLeftColumn(view, left, foot);
        m_ui.show(queueAndCallouts(view), Rect::at({middle.max.x + gap, middle.min.y}, left.size()));
        return left;
    }

    /// The card goes beside the `free` part of a column if there is room, or else in it.
    void drawKeyCard(const Rect& page, const Rect& free) {
        const double aside = std::min(page.max.x - keysWidth, free.max.x + 80);
        const Vec2 corner = aside > free.max.x + wellGap / 2 ? Vec2{aside, page.min.y} : free.min;
        const Rect place{corner, {corner.x + keysWidth, page.max.y}};
        if (!m_extras.keys.empty() && place.height() >= keyCardPitch)
            m_ui.show(backed(keyCard(m_extras.keys, m_extras.keysOpacity), m_extras.keysOpacity).bottom(),
                      place);
    }

    /// The tip fades while a piece falls behind it.
    void drawTipOver(const SideView& view) {
        const Vec2 centre = view.walls().centre() - Vec2{0, view.walls().height() / 8};
        const auto& piece = view.now.board.piece;
        const Vec2 way = piece ? view.cells().toCanvas(piece->body.pose.position) - centre : Vec2{1e3, 1e3};
        const double clearance = std::max(std::abs(way.x) - 140, std::abs(way.y) - 40) / view.cells().cell;
        drawTip(m_ui, centre, tr(m_extras.tip), std::clamp(clearance / 1.5, 0.4, 1.0));
    }

    /// Draws one side of a comparison.
    void drawCompared(const Rect& rect, int index) {
        constexpr double headHeight = 42;
        constexpr double beside = narrowColumn + panelGap;
        SideView& view = m_sides[index];
        // The figures go under Hold if there is such a column, which leaves the well taller.
        const Rules& rules = m_game.rules;
        const bool figuresBeside =
            rules.hold && !view.now.board.traits.staged && rules.height >= 2 * rules.width;
        const double stripHeight = figuresBeside ? 0 : 56;
        const double footHeight = stripHeight + ownKeys(index).measure(m_ui, rect.width()).y + panelGap;
        const Rect body{rect.min + Vec2{rules.hold ? beside : 0, headHeight},
                        rect.max - Vec2{beside, footHeight}};

        // Both wells get the cell size that suits the wider, so that they can be compared by eye.
        const Rect widest = std::ranges::max(m_sides[0].extent(), m_sides[1].extent(), {}, &Rect::width);
        const Vec2 room = fitted(m_canvas, widest, body.size());
        const Rect frame =
            Rect::around(body.centre(), {room.x * view.extent().width() / widest.width(), room.y});
        drawBoard(view, frame);
        m_canvas.text(headingOf(m_setup, index, m_extras.diagnostics),
                      {view.walls().centre().x, frame.min.y - headHeight / 2},
                      style::subheading.centred().in(sideInk(index)));

        const std::vector<Figure> all =
            comparedFigures(view.now, m_extras.diagnostics || comparesEngines(m_setup) ? view.secondsPerTick()
                                                                                       : std::nullopt);
        const auto firstSmall = all.begin() + (view.now.rowsToGoal ? 3 : 2);
        std::vector<std::string> small;
        for (const Figure& figure : std::span(firstSmall, all.end()))
            small.push_back(figure.label + " " + figure.value);
        drawColumns(view, {{frame.min.x, view.walls().min.y}, frame.max}, narrowColumn, panelGap,
                    figuresBeside ? figureColumn({all.begin(), firstSmall}, small) : Widget());

        const double stripWidth = std::min(rect.width(), std::max(frame.width(), 480.0));
        const Rect strip =
            Rect::at({std::max(rect.min.x, frame.centre().x - stripWidth / 2), frame.max.y + panelGap},
                     {stripWidth, stripHeight});
        if (!figuresBeside)
            m_ui.show(figureStrip(all), strip);
        m_ui.show(ownKeys(index), Rect::at({rect.min.x, strip.max.y + 6}, rect.size()));

        if (view.now.ending)
            drawEnding(m_canvas, view, m_setup);
    }

    /// The goal and the time. With shared keys it also says whether the boards agree, and how to make them.
    Widget comparisonHeading() const {
        const double seconds = std::max(m_sides[0].now.tally.seconds(), m_sides[1].now.tally.seconds());
        const std::string goal = goalTitleOf(m_setup) + "  ·  " + formatDuration(seconds);
        const Parting* first = apartSince(m_extras.partings, m_extras.tick);
        if (!m_setup.traits().sharesKeys)
            return text(goal, style::body.in(&Theme::dim));
        if (first == nullptr && !m_extras.equalise)
            return text(goal + "  ·  " + tr("The boards are equal"), style::body.in(&Theme::dim));
        // A game that went on from a track has lost its earlier partings.
        const std::string parted =
            first != nullptr ? tr("The boards parted at piece {}", first->piece) : tr("The boards differ");
        const Widget equalise = row({keyCaps(m_extras.equaliseKeys).centredY(),
                                     button(tr("Make them equal"), m_extras.equalise,
                                            {.focusable = false, .size = ButtonSize::Tiny})},
                                    6);
        return row({text(goal + "  ·  " + parted, style::body.strong()),
                    when(m_extras.equalise != nullptr, equalise)},
                   18);
    }

    void drawVersusWell(const Rect& rect, int index) {
        SideView& view = m_sides[index];
        // Both wells get the same size of cell, so that a line is as high on one meter as on the other.
        const Vec2 widest{std::max(m_sides[0].extent().width(), m_sides[1].extent().width()),
                          view.extent().height()};
        const double cell =
            fitCells(m_canvas, {{}, widest}, {{}, rect.size() - Vec2{2 * (narrowColumn + versusGap), 0}})
                .cell;
        const Rect frame = Rect::around(rect.centre(), view.extent().size() * cell);
        drawBoard(view, frame);

        // Beside a squat well the columns keep their length.
        const double least = m_game.rules.hold ? 450 : 340;
        const double top = std::min(view.walls().min.y, rect.centre().y - least / 2);
        const GameFacts facts{.now = view.now, .tally = asItArrives(view.now.tally, m_setup.sides[index])};
        const Widget foot = figureColumn(figuresOf(measure::besideVersus, facts));
        const Rect left =
            drawColumns(view, {{frame.min.x, top}, {frame.max.x, std::max(frame.max.y, top + least)}},
                        narrowColumn, versusGap, foot);
        m_attacks.drawAttackLabel(m_canvas, index, {left.max.x, underHold(view, left) + 36});
    }

    /// A tower needs the width, so its panels share one column, on the outer side.
    void drawVersusTower(const Rect& rect, int index) {
        SideView& view = m_sides[index];
        const TowerView& tower = *view.now.board.tower;
        const TowerKindRules& kind = rulesOf(tower.kind);
        const Widget foot = figureColumn({{tr("Lives"), formatCount(tower.lives)},
                                          {tr(kind.timed() ? "Height" : "Pieces"),
                                           formatCount(kind.timed() ? tower.height() : tower.*kind.progress),
                                           fmt::format("/{}", kind.target(tower.quota, tower.finishLine))}});
        const Widget panels = column({hold(view), queueAndCallouts(view), filler(), foot}, panelGap)
                                  .width(narrowColumn)
                                  .focusedLast();
        view.throwPanel = {};
        const Widget powers =
            column({power(view), when(view.now.powers && view.now.powers->held, power(view, true))}, 6)
                .width(narrowColumn)
                .top()
                .padded({6, 170}, {6, 0});
        const Widget board = layers({painted([&](Ui&, const Rect& place) { drawBoard(view, place); }),
                                     index == 0 ? powers.left() : powers.right()})
                                 .grow();
        m_ui.show(row(index == 0 ? Widgets{panels, board} : Widgets{board, panels}, versusGap), rect);
    }

    Ui& m_ui;
    Canvas& m_canvas;
    const MatchSetup& m_setup;
    const GameSetup& m_game;
    std::span<SideView> m_sides;
    const AttackEffects& m_attacks;
    const MatchView::Extras& m_extras;
};

} // namespace

MatchView::MatchView(MatchSetup setup) : m_setup(std::move(setup)) {
    for (int side = 0; side < m_setup.sideCount(); ++side)
        m_sides.emplace_back(m_setup, side);
}

void MatchView::onEvents(int side, const GameEvents& gameEvents, Shell& shell, bool audible) {
    const bool versus = m_setup.traits().hasRounds();
    m_sides[side].onEvents(gameEvents, shell, audible && (!versus || isAudible(m_setup, side)));
    if (!versus)
        return;
    const Snapshot& now = m_sides[side].now;
    GameEvents arriving = gameEvents;
    arriving.sent =
        linesArriving(m_setup.sides[side], gameEvents.sent, std::max(0, now.tally.sent - gameEvents.sent));
    m_attackEffects.onEvents(side, arriving, now, shell.reducedMotion());
    const std::vector<Cue> cues = m_sounds.update(m_setup, side, arriving, now);
    if (audible)
        shell.audio().play(cues);
}

void MatchView::clearEffects() {
    m_attackEffects = {};
    for (SideView& view : m_sides)
        view.clearEffects();
}

void MatchView::update(double seconds) {
    m_attackEffects.update(seconds);
    for (SideView& view : m_sides)
        view.update(seconds);
}

bool MatchView::moving() const {
    return m_attackEffects.moving() || std::ranges::any_of(m_sides, &SideView::moving);
}

int MatchView::sideAt(Vec2 point) const {
    const auto distanceTo = [&](const SideView& view) {
        return std::abs(view.cells().toCanvas(view.extent()).centre().x - point.x);
    };
    return static_cast<int>(std::ranges::min_element(m_sides, {}, distanceTo) - m_sides.begin());
}

void MatchView::draw(Ui& ui, const Rect& rect, const Extras& extras) {
    m_area = rect;
    MatchPainter painter(ui, m_setup, m_sides, m_attackEffects, extras);
    if (extras.bare && sides() > 1)
        painter.drawBareComparison(rect);
    else if (extras.bare)
        painter.drawBare(rect);
    else if (m_setup.traits().isSingle())
        painter.drawSingle(rect);
    else if (m_setup.traits().hasRounds())
        painter.drawVersus(rect);
    else
        painter.drawComparison(rect);
}

} // namespace tumblegrid::blocks

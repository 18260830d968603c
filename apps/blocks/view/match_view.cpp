#include "apps/blocks/view/match_view.hpp"

#include "apps/blocks/view/banners.hpp"
#include "apps/blocks/view/splits_panel.hpp"
#include "apps/blocks/view/titles.hpp"
#include "apps/ui/widgets/shell.hpp"
#include "libgrid/match/outcome.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>

namespace tumblegrid::blocks {
namespace {

constexpr double margin = 20;
constexpr double wellGap = 16;
constexpr double wideColumn = 120;
constexpr double keysWidth = 196;

std::vector<Figure> liveFigures(const GameSetup& game, const Snapshot& now) {
    const Tally& tally = now.tally;
    std::vector<Figure> figures;
    if (now.board.tower) {
        Figure hearts{"Lives", ""};
        for (int life = 0; life < now.board.tower->fullLives; ++life)
            (life < now.board.tower->lives ? hearts.value : hearts.spent) += "♥";
        figures = {hearts, {"Pieces", formatCount(tally.pieces)}};
    } else {
        const bool race = rulesOf(game.goal).record == GoalRules::Record::Time;
        figures = {{"Level", formatCount(now.level)},
                   {"Rows", formatCount(tally.lines)},
                   race ? Figure{"Score", formatCount(tally.score)}
                        : Figure{"Time", formatDuration(tally.seconds())}};
    }
    return figures;
}

std::vector<std::string> paceOf(const GameSetup& game, const Snapshot& now) {
    const Tally& tally = now.tally;
    std::vector<std::string> lines;
    if (!now.board.tower)
        lines.push_back(formatCount(tally.pieces) + (tally.pieces == 1 ? " piece" : " pieces"));
    lines.push_back(fmt::format("{:.2f} pieces/s", tally.piecesPerSecond()));
    lines.push_back(fmt::format("{:.2f} keys/piece", tally.keysPerPiece()));
    if (judgesFinesse(game.goal, now.board.traits))
        lines.push_back(formatCount(tally.wastedKeys) +
                        (tally.wastedKeys == 1 ? " finesse fault" : " finesse faults"));
    return lines;
}

std::vector<Figure> comparedFigures(const Snapshot& now, std::optional<double> secondsPerTick) {
    const auto& tower = now.board.tower;
    std::vector<Figure> figures{
        tower ? Figure{"Lives", formatCount(tower->lives)} : Figure{"Rows", formatCount(now.tally.lines)},
        {"Score", formatCount(now.tally.score)},
        {"Pieces/s", fmt::format("{:.2f}", now.tally.piecesPerSecond())},
        {"Height",
         formatCount(tower ? TowerView::wholeCells(tower->top) : now.board.occupancy.stackHeight())},
        {"Gaps", formatCount(now.board.occupancy.gaps())},
        {"Chains", formatCount(now.tally.chains)}};
    if (now.rowsToGoal)
        figures.insert(figures.begin() + 1, {"To go", formatCount(*now.rowsToGoal)});
    if (secondsPerTick)
        figures.push_back(
            {"µs/tick", fmt::format("{:.{}f}", *secondsPerTick * 1e6, *secondsPerTick < 1e-5 ? 1 : 0)});
    return figures;
}

std::string headingOf(const Side& side) {
    std::string text = titleOf(side.board);
    if (side.board.isPhysics())
        text += " · " + engineOf(side.board);
    if (side.bot.level)
        return fmt::format("{} · Level {} bot", text, *side.bot.level);
    return side.player == PlayerKind::Person ? text : text + " · " + playerNames.labelOf(side.player);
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

/// Returns the key card's rectangle: beside the right column if there is room, or else in the rest of that
/// column.
Rect keyCardPlace(const Rect& page, const Rect& column, std::size_t keys) {
    const double aside = std::min(page.max.x - keysWidth, column.max.x + 80);
    const Vec2 corner = aside > column.max.x + wellGap / 2 ? Vec2{aside, page.min.y} : column.min;
    return {{corner.x, std::max(corner.y, page.max.y - keyCardPitch * static_cast<double>(keys) - 1)},
            {corner.x + keysWidth, page.max.y}};
}

/// The tip fades while a piece falls behind it.
void drawTipOver(Canvas& canvas, const Theme& theme, const SideView& view, std::string_view tip) {
    const Vec2 centre = view.walls().centre() - Vec2{0, view.walls().height() / 8};
    const auto& piece = view.now.board.piece;
    const Vec2 way = piece ? view.cells().toCanvas(piece->body.pose.position) - centre : Vec2{1e3, 1e3};
    const double clearance = std::max(std::abs(way.x) - 140, std::abs(way.y) - 40) / view.cells().cell;
    drawTip(canvas, theme, centre, tip, std::clamp(clearance / 1.5, 0.4, 1.0));
}

} // namespace

MatchView::MatchView(MatchSetup setup) : m_setup(std::move(setup)) {
    for (int side = 0; side < std::ssize(m_setup.sides); ++side)
        m_sides.emplace_back(m_setup, side);
}

void MatchView::onEvents(int side, const GameEvents& gameEvents, Shell& shell, bool audible) {
    const bool versus = m_setup.game.versus.has_value();
    m_sides[side].onEvents(gameEvents, shell, audible && (!versus || isAudible(m_setup, side)));
    if (!versus)
        return;
    m_attackEffects.onEvents(side, gameEvents, m_sides[side].now, shell.reducedMotion());
    for (const Cue& cue : m_sounds.update(m_setup, side, gameEvents, m_sides[side].now))
        if (audible)
            shell.audio().play(cue);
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

void MatchView::draw(Canvas& canvas, const Theme& theme, const Rect& rect, const Extras& extras) {
    m_area = rect;
    if (extras.bare)
        drawBare(canvas, theme, rect.grown(-margin), extras);
    else if (sides() == 1)
        drawSingle(canvas, theme, rect.grown(-margin), extras);
    else if (m_setup.game.versus)
        drawVersus(canvas, theme, rect, extras);
    else
        drawPair(canvas, theme, rect, extras);
}

void MatchView::drawSingle(Canvas& canvas, const Theme& theme, const Rect& rect, const Extras& extras) {
    SideView& view = m_sides.front();
    const GameSetup& game = m_setup.game;
    const bool outdoors = view.now.board.traits.staged; // A stage's sky fills the window.
    const Rect frame = frameOf(canvas, view, game.rules, rect);

    view.draw(canvas, theme, outdoors ? m_area : frame, extras.fraction, extras.ghost);
    const auto back = [&](const Rect& text, double opacity = 1) {
        if (outdoors)
            canvas.fill(text.grown(8), theme.well.faded(0.78 * opacity), 8);
    };

    // The columns reach from the top of the walls to the floor, and further beside a squat well.
    const Rect page =
        Rect::around(rect.centre(), {std::min(rect.width(), std::max(1240.0, frame.width() + 600)),
                                     std::max(frame.height(), std::min(660.0, rect.height()))});
    const double top =
        std::clamp(view.walls().min.y, page.min.y + (game.rules.hold ? 60 : 0), page.min.y + 80);
    const std::string title = goalTitleOf(m_setup);
    const std::string heading = headingOf(m_setup.sides.front());
    const TextStyle titleStyle{
        .size = 19, .colour = theme.text, .bold = true, .width = frame.min.x - page.min.x - wellGap};
    const TextStyle headingStyle{.size = 15, .colour = theme.dim};
    back(Rect::at(
        page.min,
        {std::max(canvas.measure(title, titleStyle).x, canvas.measure(heading, headingStyle).x), 42}));
    canvas.text(title, page.min + Vec2{0, 10}, titleStyle);
    canvas.text(heading, page.min + Vec2{0, 33}, headingStyle);

    if (rulesOf(game.goal).splits)
        drawSplits(canvas, theme, {std::max(page.min.x, frame.min.x - 3 * wideColumn), page.min.y + 76},
                   view.now.tally.ticks, extras.rowTicks, extras.recordTicks);

    Rect left{{frame.min.x - wellGap - wideColumn, top}, {frame.min.x - wellGap, page.max.y}};
    view.holdPanel = drawHoldPanel(canvas, theme, left, game, view.now);
    const std::vector<Figure> figures = liveFigures(game, view.now);
    const std::vector<std::string> pace = paceOf(game, view.now);
    back({{left.min.x + 8, left.max.y - heightOfFigures(figures.size(), pace.size(), view.now.board)},
          left.max});
    drawFigures(canvas, theme, left, figures, pace, *extras.history[0], view.now.board);

    Rect right = Rect::at({frame.max.x + wellGap, top}, {wideColumn + (outdoors ? 32 : 0), page.max.y - top});
    drawNextPanel(canvas, theme, right, game, view.now);
    drawGoalPanel(canvas, theme, right, game, view.now, extras.record, extras.towerStage);
    if (extras.keysOpacity > 0) {
        // A stage's wider panels leave more room at the page's left edge than at its right.
        const bool onTheLeft = outdoors && left.min.x - page.min.x >= keysWidth + wellGap;
        const Rect card = keyCardPlace(page, onTheLeft ? page : right, extras.keys.size());
        if (card.height() >= keyCardPitch)
            back(card, extras.keysOpacity);
        drawKeyCard(canvas, fadedInk(theme, extras.keysOpacity), card, extras.keys);
    }

    view.drawCallouts(canvas, theme, {left.max.x, std::max(left.min.y + 16, page.min.y + 130)}, Align::Right,
                      extras.fraction);
    if (view.now.ending && !view.now.board.traits.staged)
        drawEnding(canvas, theme, view, m_setup);
    else if (!extras.tip.empty() && threatOf(view.now.board) == 0)
        drawTipOver(canvas, theme, view, extras.tip);
}

void MatchView::drawBare(Canvas& canvas, const Theme& theme, const Rect& rect, const Extras& extras) {
    SideView& view = m_sides.front();
    const Rect frame = Rect::around(
        rect.centre(), fitted(canvas, view.extent(), rect.size() - Vec2{2 * (wideColumn + wellGap), 0}));
    view.draw(canvas, theme, frame, extras.fraction, extras.ghost);
    const double top = std::min(view.walls().min.y, rect.min.y + 80);
    Rect left{{frame.min.x - wellGap - wideColumn, top}, {frame.min.x - wellGap, rect.max.y}};
    Rect right = Rect::at({frame.max.x + wellGap, top}, left.size());
    view.holdPanel = drawHoldPanel(canvas, theme, left, m_setup.game, view.now);
    drawNextPanel(canvas, theme, right, m_setup.game, view.now);
    const Tally& tally = view.now.tally;
    std::vector<Figure> figures{{"Rows", formatCount(tally.lines)}, {"Attack", formatCount(tally.attack)}};
    if (judgesFinesse(m_setup.game.goal, view.now.board.traits))
        figures.push_back({"Faults", formatCount(tally.wastedKeys)});
    drawFigures(canvas, theme, left, figures, {}, *extras.history[0], view.now.board);
    view.drawCallouts(canvas, theme, {view.walls().centre().x, view.walls().min.y + 90}, Align::Centre,
                      extras.fraction);
    if (view.now.ending == Ending::ToppedOut)
        drawEnding(canvas, theme, view, m_setup);
}

void MatchView::drawPair(Canvas& canvas, const Theme& theme, const Rect& rect, const Extras& extras) {
    const double footer = extras.keys.empty() ? 8 : 44;
    const Vec2 size{std::min((rect.width() - 3 * margin) / 2, 780.0),
                    std::min(rect.height() - footer - 40, 860.0)};
    const double top = rect.centre().y - (size.y + footer - 40) / 2;
    for (const int index : {0, 1})
        drawHalf(canvas, theme,
                 Rect::at({rect.centre().x + (index == 0 ? -size.x - margin / 2 : margin / 2), top}, size),
                 index, extras);
    drawKeyHints(canvas, fadedInk(theme, extras.keysOpacity),
                 Rect::at({rect.min.x, top + size.y}, {rect.width(), footer}), extras.keys);

    const Snapshot& latest =
        std::ranges::max_element(m_sides, {}, [](const SideView& view) { return view.now.tally.ticks; })->now;
    std::string heading = goalTitleOf(m_setup) + "  ·  " + formatDuration(latest.tally.seconds());
    std::optional<int> parting;
    if (m_setup.inLockstep()) {
        parting = firstDivergentPiece(*extras.history[0], *extras.history[1]);
        heading += parting ? fmt::format("  ·  The boards parted at piece {}", *parting)
                           : "  ·  The boards agree so far";
        drawReferenceOutline(canvas, theme, extras);
    }
    canvas.text(heading, {rect.centre().x, top - 18},
                {.size = 17,
                 .colour = parting ? theme.text : theme.dim,
                 .bold = parting.has_value(),
                 .align = Align::Centre});
}

void MatchView::drawHalf(Canvas& canvas, const Theme& theme, const Rect& rect, int index,
                         const Extras& extras) {
    constexpr double columnWidth = 80;
    constexpr double headHeight = 42;
    constexpr double stripHeight = 56;
    constexpr double beside = columnWidth + 12;
    SideView& view = m_sides[index];
    const double keysHeight = extras.ownKeys[index].empty() ? 0 : keyRowsHeight;
    // The figures go under Hold if there is such a column, which leaves the well taller.
    const Rules& rules = m_setup.game.rules;
    const bool figuresBeside = rules.hold && !view.now.board.traits.staged && rules.height >= 2 * rules.width;
    const Rect body{rect.min + Vec2{rules.hold ? beside : 0, headHeight},
                    rect.max - Vec2{beside, (figuresBeside ? 0 : stripHeight) + keysHeight + 12}};

    // Both wells get the cell size that suits the wider, so that they can be compared by eye.
    const Rect widest = std::max(m_sides[0].extent(), m_sides[1].extent(),
                                 [](const Rect& a, const Rect& b) { return a.width() < b.width(); });
    const Vec2 room = fitted(canvas, widest, body.size());
    const Rect frame = Rect::around(body.centre(), {room.x * view.extent().width() / widest.width(), room.y});
    view.draw(canvas, theme, frame, extras.fraction, extras.ghost);
    const Rect walls = view.walls();
    canvas.text(headingOf(m_setup.sides[index]), {walls.centre().x, frame.min.y - headHeight / 2},
                {.size = 22, .colour = sideColour(theme, index), .bold = true, .align = Align::Centre});

    Rect left{{frame.min.x - beside, walls.min.y}, {frame.min.x - 12, frame.max.y}};
    Rect right{{frame.max.x + 12, walls.min.y}, {frame.max.x + beside, frame.max.y}};
    view.holdPanel = drawHoldPanel(canvas, theme, left, m_setup.game, view.now);
    drawNextPanel(canvas, theme, right, m_setup.game, view.now);
    const double stripWidth = std::min(rect.width(), std::max(frame.width(), 480.0));
    const double stripLeft = std::max(rect.min.x, frame.centre().x - stripWidth / 2);
    const Rect strip = Rect::at({stripLeft, frame.max.y + 12}, {stripWidth, figuresBeside ? 0 : stripHeight});
    std::vector<Figure> figures = comparedFigures(view.now, view.secondsPerTick());
    if (figuresBeside) {
        const std::size_t chief = view.now.rowsToGoal ? 3 : 2;
        std::vector<std::string> small;
        for (const Figure& figure : std::span(figures).subspan(chief))
            small.push_back(figure.label + " " + figure.value);
        figures.resize(chief);
        drawFigures(canvas, theme, left, figures, small, *extras.history[index], view.now.board);
    } else {
        drawFigureStrip(canvas, theme, strip, figures);
    }

    drawKeyRows(canvas, fadedInk(theme, extras.keysOpacity), {rect.min.x, strip.max.y + 6}, rect.width(),
                extras.ownKeys[index]);

    view.drawCallouts(canvas, theme, {walls.centre().x, walls.min.y + 28}, Align::Centre, extras.fraction);
    if (view.now.ending)
        drawEnding(canvas, theme, view, m_setup);
}

/// Takes the last piece of the reference board, which is the grid if there is one, and outlines its cells on
/// the other board.
void MatchView::drawReferenceOutline(Canvas& canvas, const Theme& theme, const Extras& extras) {
    const int reference = m_setup.sides[0].board.isPhysics() && !m_setup.sides[1].board.isPhysics() ? 1 : 0;
    const std::vector<PieceRecord>& placed = *extras.history[reference];
    const SideView& other = m_sides[1 - reference];
    if (placed.empty() || other.now.ending || other.now.board.traits.staged ||
        extras.history[1 - reference]->size() > placed.size() + 1)
        return;
    drawCellOutline(canvas, other.cells(), placed.back().cells, theme.text);
    const Rect frame = other.cells().toCanvas(other.extent());
    const Rect swatch = Rect::around({frame.max.x + 20, frame.max.y - 66}, {14, 14});
    canvas.outline(swatch, theme.text, 2);
    canvas.text(
        m_setup.sides[reference].board.isPhysics() ? "Where the left board put it" : "Where the grid put it",
        {swatch.min.x, swatch.max.y + 14}, {.size = 14, .colour = theme.dim, .width = 80, .lines = 3});
}

} // namespace tumblegrid::blocks

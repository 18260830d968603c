#include "apps/blocks/view/match_view.hpp"

#include "apps/blocks/view/titles.hpp"
#include "libgrid/match/outcome.hpp"

#include <fmt/format.h>

namespace tumblegrid::blocks {
namespace {

constexpr double margin = 20;

std::vector<Figure> liveFigures(const GameSetup& game, const Snapshot& now) {
    const Tally& tally = now.tally;
    std::vector<Figure> figures;
    if (now.board.tower) {
        std::string hearts;
        for (int life = 0; life < now.board.tower->lives; ++life)
            hearts += "♥";
        figures = {{"Lives", hearts.empty() ? "0" : hearts}, {"Pieces", formatCount(tally.pieces)}};
    } else {
        const bool race = rulesOf(game.goal).record == GoalRules::Record::Time;
        figures = {{"Level", formatCount(now.level)},
                   {"Rows", formatCount(tally.lines)},
                   {"Pieces", formatCount(tally.pieces)},
                   race ? Figure{"Score", formatCount(tally.score)}
                        : Figure{"Time", formatDuration(tally.seconds())}};
    }
    figures.push_back({"Pieces/s", fmt::format("{:.2f}", tally.piecesPerSecond())});
    figures.push_back({"Keys/piece", fmt::format("{:.2f}", tally.keysPerPiece())});
    if (offersUndo(game.goal, now.board.traits))
        figures.push_back({"Wasted keys", formatCount(tally.wastedKeys)});
    return figures;
}

std::vector<Figure> comparedFigures(const Snapshot& now, std::optional<double> secondsPerTick) {
    const auto& tower = now.board.tower;
    std::vector<Figure> figures{
        tower ? Figure{"Lives", formatCount(tower->lives)} : Figure{"Rows", formatCount(now.tally.lines)},
        {"Score", formatCount(now.tally.score)},
        {"Pieces/s", fmt::format("{:.2f}", now.tally.piecesPerSecond())},
        {"Height", formatCount(tower ? std::llround(tower->top) : now.board.occupancy.stackHeight())},
        {"Gaps", formatCount(now.board.occupancy.gaps())},
        {"Chains", formatCount(now.tally.chains)}};
    if (secondsPerTick)
        figures.push_back(
            {"µs/tick", fmt::format("{:.{}f}", *secondsPerTick * 1e6, *secondsPerTick < 1e-5 ? 1 : 0)});
    return figures;
}

std::string subtitleOf(const Side& side) {
    std::string text = engineOf(side.board);
    if (side.player != PlayerKind::Person)
        text += (text.empty() ? "" : " · ") + playerNames.labelOf(side.player);
    return text;
}

/// The size at which an extent, in cells, just fits the room.
Vec2 fitted(const Canvas& canvas, const Rect& extent, Vec2 room) {
    return extent.size() * fitCells(canvas, extent, {{}, room}).cell;
}

} // namespace

MatchView::MatchView(MatchSetup setup)
    : m_setup(std::move(setup)), m_sides(m_setup.sides.size(), SideView(m_setup.game.rules)) {}

void MatchView::update(double seconds) {
    for (SideView& view : m_sides)
        view.update(seconds);
}

bool MatchView::moving() const {
    return std::ranges::any_of(m_sides, &SideView::moving);
}

int MatchView::sideAt(Vec2 point) const {
    const auto distanceTo = [&](const SideView& view) {
        return std::abs(view.cells().toCanvas(view.extent()).centre().x - point.x);
    };
    return static_cast<int>(std::ranges::min_element(m_sides, {}, distanceTo) - m_sides.begin());
}

void MatchView::draw(Canvas& canvas, const Theme& theme, const Rect& rect, const Extras& extras) {
    m_area = rect;
    if (sides() == 1)
        drawSingle(canvas, theme, rect.grown(-margin), extras);
    else
        drawPair(canvas, theme, rect, extras);
}

void MatchView::drawSingle(Canvas& canvas, const Theme& theme, const Rect& rect, const Extras& extras) {
    constexpr double narrowest = 176;
    constexpr double widest = 232;
    constexpr double shortest = 680;
    SideView& view = m_sides.front();
    const Vec2 wellSize = fitted(canvas, view.extent(), rect.size() - Vec2{2 * (narrowest + margin), 0});
    const Rect well = Rect::around(rect.centre(), wellSize);
    const double width = std::min(widest, (rect.width() - wellSize.x) / 2 - margin);
    const Rect band =
        Rect::around(rect.centre(), {wellSize.x, std::min(std::max(wellSize.y, shortest), rect.height())});

    Rect left = Rect::at({well.min.x - margin - width, band.min.y}, {width, band.height()});
    const std::string subtitle = subtitleOf(m_setup.sides.front());
    canvas.text(titleOf(m_setup.sides.front().board), left.min + Vec2{2, 16},
                {.size = 27, .colour = theme.text, .bold = true});
    canvas.text(goalTitleOf(m_setup), left.min + Vec2{2, 46},
                {.size = 16, .colour = theme.accent, .width = width});
    canvas.text(subtitle, left.min + Vec2{2, 68}, {.size = 16, .colour = theme.dim, .width = width});
    left.min.y += subtitle.empty() ? 70 : 90;
    view.holdPanel = drawHoldPanel(canvas, theme, left, m_setup.game, view.now);
    drawGoalPanel(canvas, theme, left, m_setup.game, view.now);
    std::vector<Figure> figures = liveFigures(m_setup.game, view.now);
    if (!extras.record.empty())
        figures.push_back({"Record", extras.record});
    drawFiguresPanel(canvas, theme, left, figures);
    drawHeightPanel(canvas, theme, left, *extras.history[0], view.now.board.height);

    Rect right = Rect::at({well.max.x + margin, band.min.y}, {width, band.height()});
    drawNextPanel(canvas, theme, right, m_setup.game, view.now);
    drawKeysPanel(canvas, theme, right, extras.keys);
    view.draw(canvas, theme, well, extras.share, extras.ghost);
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
    drawKeyHints(canvas, theme, Rect::at({rect.min.x, top + size.y}, {rect.width(), footer}), extras.keys);

    const Snapshot& latest =
        std::ranges::max_element(m_sides, {}, [](const SideView& view) { return view.now.tally.ticks; })->now;
    std::string heading = goalTitleOf(m_setup) + "  ·  " + formatDuration(latest.tally.seconds());
    std::optional<int> parting;
    if (m_setup.inLockstep()) {
        parting = partingPiece(*extras.history[0], *extras.history[1]);
        heading += parting ? fmt::format("  ·  The boards parted at piece {}", *parting)
                           : "  ·  The boards agree so far";
        drawTwinMarks(canvas, theme, extras);
    }
    canvas.text(heading, {rect.centre().x, top - 18},
                {.size = 17,
                 .colour = parting ? theme.text : theme.dim,
                 .bold = parting.has_value(),
                 .align = Align::Centre});
}

void MatchView::drawHalf(Canvas& canvas, const Theme& theme, const Rect& rect, int index,
                         const Extras& extras) {
    constexpr double columnWidth = 92;
    constexpr double headHeight = 42;
    constexpr double stripHeight = 60;
    constexpr double keyRowHeight = 29;
    SideView& view = m_sides[index];
    const Side& side = m_setup.sides[index];
    const double keysHeight = extras.ownKeys[index].empty() ? 0 : 2 * keyRowHeight;
    const Rect body{rect.min + Vec2{0, headHeight}, rect.max - Vec2{0, stripHeight + keysHeight + 12}};

    // Both wells get the cell size that suits the wider, so that they can be compared by eye.
    const Rect widest = std::max(m_sides[0].extent(), m_sides[1].extent(),
                                 [](const Rect& a, const Rect& b) { return a.width() < b.width(); });
    const Vec2 room = fitted(canvas, widest, body.size() - Vec2{columnWidth + 12, 0});
    const Rect group = Rect::around(
        body.centre(), {room.x * view.extent().width() / widest.width() + columnWidth + 12, room.y});
    const Rect well{group.min, group.max - Vec2{columnWidth + 12, 0}};

    const Rect head =
        Rect::around(group.centre(), {std::max(group.width(), std::min(rect.width(), 420.0)), 0});
    const Vec2 pen{head.min.x, group.min.y - headHeight / 2};
    const double titleWidth =
        canvas.text(titleOf(side.board), pen, {.size = 24, .colour = sideColour(theme, index), .bold = true})
            .x;
    canvas.text(subtitleOf(side), pen + Vec2{titleWidth + 12, 3}, {.size = 16, .colour = theme.dim});
    if (view.now.rowsToGoal)
        canvas.text(fmt::format("{} to go", *view.now.rowsToGoal), {head.max.x, pen.y + 3},
                    {.size = 16, .colour = theme.text, .align = Align::Right});

    Rect column{{group.max.x - columnWidth, group.min.y}, group.max};
    drawNextPanel(canvas, theme, column, m_setup.game, view.now);
    view.holdPanel = drawHoldPanel(canvas, theme, column, m_setup.game, view.now);
    const Rect strip = Rect::at({rect.min.x, group.max.y + 12}, {rect.width(), stripHeight});
    drawFigureStrip(canvas, theme, strip, comparedFigures(view.now, view.secondsPerTick()));
    const std::vector<KeyHint>& keys = extras.ownKeys[index];
    const auto fold = keys.begin() + std::ssize(keys) / 2;
    const Rect keyRow = Rect::at({rect.min.x, strip.max.y + 6}, {rect.width(), keyRowHeight});
    drawKeyHints(canvas, theme, keyRow, {keys.begin(), fold});
    drawKeyHints(canvas, theme, keyRow.moved({0, keyRowHeight}), {fold, keys.end()});

    view.draw(canvas, theme, well, extras.share, extras.ghost);
    if (view.now.ending) {
        const Rect plate = Rect::around(well.centre(), {200, 52});
        canvas.fill(plate, theme.panel, 12);
        canvas.text(titleOf(*view.now.ending, m_setup.game.goal), plate.centre(),
                    {.size = 24,
                     .colour = view.now.ending == Ending::ToppedOut ? theme.bad : theme.good,
                     .bold = true,
                     .align = Align::Centre});
    }
}

/// Outlines on the other board where the reference board, the grid if there is one, put its last piece.
void MatchView::drawTwinMarks(Canvas& canvas, const Theme& theme, const Extras& extras) {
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
        {swatch.min.x, swatch.max.y + 14}, {.size = 14, .colour = theme.dim, .width = 90, .lines = 3});
}

} // namespace tumblegrid::blocks

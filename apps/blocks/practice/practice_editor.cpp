#include "apps/blocks/practice/practice_editor.hpp"

#include "apps/blocks/setup/block_options.hpp"
#include "apps/blocks/setup/boards.hpp"
#include "apps/blocks/setup/match_options.hpp"
#include "libgrid/board/block_files.hpp"
#include "libgrid/board/pile_cells.hpp"
#include "libgrid/practice/editing.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <stdexcept>
#include <utility>
#include <vector>

namespace tumblegrid::blocks {

namespace {

struct GarbageRate {
    std::string_view label;
    std::int16_t lines = 0;
    int pieces = 1; ///< From one attack to the next.
};

constexpr std::array<GarbageRate, 3> garbageRates{
    {{"Garbage: off"}, {"Garbage: light", 1, 4}, {"Garbage: heavy", 4, 8}}};

} // namespace

PracticeEditor::PracticeEditor(Runner& runner, const MatchSetup& setup, Timeline::Step first, Options options)
    : m_runner(runner), m_options(std::move(options)), m_timeline(std::move(first)),
      m_board(setup.sides.front().board), m_style(m_board.style), m_falls(setup.game.rules.falls),
      m_locksAlone(setup.game.rules.locksAlone) {
    rebuild(step().checkpoint);
}

Checkpoint PracticeEditor::present() const {
    return m_runner.game().hasPiece() ? m_runner.game().checkpoint() : step().checkpoint;
}

MatchSetup PracticeEditor::setupAt(const Checkpoint& checkpoint) const {
    const GameSetup& from = origin().game;
    GameSetup game{.rules = from.rules,
                   .shapes = from.shapes,
                   .goal = Goal::Practice,
                   .seed = from.seed + 1, // With the same seed, the same bags would come again.
                   .level = from.level,
                   .handling = m_options.as(Handling::of(from.rules.ruleset))};
    game.rules.falls = m_falls;
    game.rules.locksAlone = m_locksAlone;
    return {.game = startingFrom(checkpoint, game), .sides = {{m_board}}};
}

GameSetup PracticeEditor::freshGame(const Rules& rules) const {
    return {.rules = rules, .shapes = origin().game.shapes, .seed = RunOptions{}.seedOrRandom()};
}

void PracticeEditor::rebuild(const Checkpoint& checkpoint) {
    m_runner.run(Match(setupAt(checkpoint), makeBoard, {.keepsTrack = false}));
    m_built = step().origin;
    m_unsaved = m_edited;
    m_runner.goTo(checkpoint);
}

void PracticeEditor::show() {
    m_unsaved = m_edited;
    if (m_built != step().origin)
        rebuild(step().checkpoint);
    else
        m_runner.goTo(step().checkpoint);
}

void PracticeEditor::navigate(const std::function<void()>& move) {
    endStroke();
    move();
    show();
}

void PracticeEditor::add(Timeline::Step added) {
    m_edited = true;
    navigate([&] { m_timeline.add(std::move(added)); });
}

void PracticeEditor::edit(const std::function<void(Checkpoint&)>& change) {
    Timeline::Step edited{present(), step().origin, step().page};
    change(edited.checkpoint);
    add(std::move(edited));
}

void PracticeEditor::undo() {
    navigate([this] { m_timeline.undo(m_runner.game()); });
}

void PracticeEditor::redo() {
    navigate([this] { m_timeline.redo(); });
}

void PracticeEditor::restart() {
    navigate([this] { m_timeline.restart(); });
}

void PracticeEditor::beginStroke(Vec2 point, std::optional<Colour> colour) {
    const bool painted = std::ranges::any_of(present().pile, [&](const Body& body) {
        return body.colour == colour && Cell::holding(body.pose.position) == Cell::holding(point);
    });
    edit([](Checkpoint&) {});
    m_stroke = {painted ? std::nullopt : colour, point};
    paintTo(point);
}

void PracticeEditor::continueStroke(Vec2 point) {
    if (m_stroke && Cell::holding(point) != Cell::holding(m_stroke->last))
        paintTo(point);
}

void PracticeEditor::paintTo(Vec2 point) {
    const Vec2 from = std::exchange(m_stroke->last, point);
    const int count = 1 + static_cast<int>(2 * distance(from, point));
    std::vector<Cell> cells;
    for (int index = 1; index <= count; ++index)
        cells.push_back(Cell::holding(from + (point - from) * index / count));
    Checkpoint painted = step().checkpoint;
    paint(painted, origin().game.rules, cells, m_stroke->colour);
    m_timeline.amend(std::move(painted));
    show();
}

void PracticeEditor::setQueue(const std::string& typed) {
    const std::string letters = queueOf(typed, origin().game.shapes);
    edit([&](Checkpoint& now) { grid::setQueue(now, freshGame(origin().game.rules), letters); });
}

void PracticeEditor::setHeld(const std::string& typed) {
    const char letter = queueOf(typed, origin().game.shapes)[0];
    edit([&](Checkpoint& now) { now.state.held = letter; });
}

void PracticeEditor::cycleGarbage() {
    m_garbage = (m_garbage + 1) % garbageRates.size();
    m_attackedAt = m_runner.game().tally().pieces - garbageRates[m_garbage].pieces + 1;
}

std::string_view PracticeEditor::garbageLabel() const {
    return garbageRates[m_garbage].label;
}

std::optional<Input> PracticeEditor::takeAttack() {
    const GarbageRate& rate = garbageRates[m_garbage];
    const int pieces = m_runner.game().tally().pieces;
    m_attackedAt = std::min(m_attackedAt, pieces); // Pieces may have been undone.
    if (rate.lines == 0 || pieces < m_attackedAt + rate.pieces)
        return std::nullopt;
    m_attackedAt = pieces;
    return Input{Input::Kind::Receive,
                 {},
                 rate.lines,
                 static_cast<std::int16_t>(m_holes.below(origin().game.rules.width))};
}

void PracticeEditor::toggleGravity() {
    m_falls = !m_falls;
    rebuild(present());
}

void PracticeEditor::toggleLockDelay() {
    m_locksAlone = !m_locksAlone;
    rebuild(present());
}

void PracticeEditor::switchRules() {
    const bool classic = origin().game.rules.ruleset == Ruleset::Classic;
    GameSetup game =
        startingFrom(present(), freshGame(Rules::of(classic ? Ruleset::Modern : Ruleset::Classic)));
    game.field = nearestCells(game.field, game.rules.width, game.rules.height);
    game.held = 0;
    add(Timeline::Step::startOf(game));
}

void PracticeEditor::clear() {
    add(Timeline::Step::startOf(freshGame(origin().game.rules)));
}

void PracticeEditor::usePhysics(PhysicsStyle style) {
    BoardChoice wanted = m_options.as(BoardChoice{.kind = BoardChoice::Kind::Physics});
    wanted.style = style;
    wanted.backend = m_options.as<EngineOptions>().backend;
    useBoard(wanted);
}

void PracticeEditor::switchBoard() {
    if (m_board.isPhysics())
        useGrid();
    else
        usePhysics(m_style);
}

void PracticeEditor::useBoard(const BoardChoice& wanted) {
    m_board = wanted;
    m_timeline.restart();
    endStroke();
    try {
        if (m_board.isPhysics())
            m_board.backend = EngineOptions{m_board.backend}.engine().name;
        rebuild(step().checkpoint);
    } catch (const std::runtime_error&) {
        m_board = {};
        rebuild(step().checkpoint);
        throw;
    }
    m_style = m_board.isPhysics() ? m_board.style : m_style;
}

void PracticeEditor::open(const MatchSetup& kept) {
    m_falls = kept.game.rules.falls;
    m_locksAlone = kept.game.rules.locksAlone;
    m_edited = true;
    m_timeline.add(Timeline::Step::startOf(kept.game));
    useBoard(kept.sides.front().board);
}

void PracticeEditor::openFumen(std::string_view text) {
    const GameSetup game{
        .rules = Rules::of(Ruleset::Modern), .shapes = standardShapes(), .seed = origin().game.seed};
    add(Timeline::Step::ofPage(
        std::make_shared<const Timeline::Origin>(Timeline::Origin{game, parseFumen(text)}), 0));
}

void PracticeEditor::turnPage(int by) {
    if (const std::size_t page = step().page + by; page < origin().pages.size())
        navigate([&] { m_timeline.add(Timeline::Step::ofPage(step().origin, page)); });
}

} // namespace tumblegrid::blocks

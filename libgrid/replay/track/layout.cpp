#include "libgrid/replay/track/layout.hpp"

#include "libpuzzle/base/overloaded.hpp"
#include <cmath>

namespace tumblegrid::inline grid {
namespace {

constexpr double placeStep = 1.0 / 128;
constexpr double angleStep = 4 * quarterTurn / 1024;
constexpr double fineStep = 1.0 / 4096;
constexpr double fractionStep = 1.0 / 256;

constexpr std::array spinCodes{Spin::None, Spin::Mini, Spin::Full};

void codeCount(Coder& coder, int& count) {
    coder.whole(count, 0, 1 << 30);
}

void codeScore(Coder& coder, std::int64_t& score) {
    coder.whole(score, 0, INT64_MAX / 4);
}

void codeLetter(Coder& coder, char& letter) {
    coder.whole(letter, '\0', 'Z');
}

void codeColour(Coder& coder, Colour& colour) {
    coder.whole(colour, 0, garbageColour);
}

void codeFraction(Coder& coder, double& fraction) {
    coder.fixed(fraction, fractionStep);
    fraction = std::clamp(fraction, 0.0, 1.0);
}

void codePoint(Coder& coder, Vec2& point, double step = placeStep) {
    coder.fixed(point.x, step);
    coder.fixed(point.y, step);
}

void codePose(Coder& coder, Pose& pose) {
    codePoint(coder, pose.position);
    coder.fixed(pose.angle, angleStep);
}

void codeCell(Coder& coder, Cell& cell) {
    constexpr int far = 1 << 16;
    coder.whole(cell.x, -far, far);
    coder.whole(cell.y, -far, far);
}

void codeCells(Coder& coder, std::vector<Cell>& cells) {
    coder.list(cells, [&](Cell& cell) { codeCell(coder, cell); });
}

void codeRowNumbers(Coder& coder, std::vector<int>& rows) {
    coder.list(rows, [&](int& row) { coder.whole(row, 0, Occupancy::maxRows - 1); });
}

void codeBody(Coder& coder, const FormCoder& codeForm, Body& body) {
    coder.whole(body.id, 0, UINT32_MAX);
    codeColour(coder, body.colour);
    codeForm(coder, body.form);
    codePose(coder, body.pose);
}

void codeBodies(Coder& coder, const FormCoder& codeForm, std::vector<Body>& bodies) {
    coder.list(bodies, [&](Body& body) { codeBody(coder, codeForm, body); });
}

void codeEnding(Coder& coder, Ending& ending) {
    using enum Ending;
    coder.oneOf(ending, std::array{ToppedOut, Goal, Limit, Won, Outraced, Stopped});
}

void codePower(Coder& coder, Power& power) {
    coder.whole(power, 0, powerCount - 1);
}

void codePower(Coder& coder, std::optional<Power>& power) {
    coder.maybe(power, [&](Power& which) { codePower(coder, which); });
}

void codeAttacks(Coder& coder, Tally& tally) {
    for (int* count : {&tally.attack, &tally.sent, &tally.received, &tally.bonus, &tally.bonusSent})
        coder.whole(*count, 0, 1 << 20);
}

void codeVersus(Coder& coder, Snapshot& snapshot) {
    codeAttacks(coder, snapshot.tally);
    coder.whole(snapshot.breakTicks, 0, 60 * ticksPerSecond);
    coder.list(snapshot.earlierRounds, [&](RoundResult& round) {
        codeTally(coder, round.tally);
        codeAttacks(coder, round.tally);
        codeEnding(coder, round.ending);
    });
    coder.list(snapshot.incoming, [&](Incoming& attack) {
        coder.whole(attack.lines, 1, 1 << 14);
        coder.whole(attack.hole, 0, maxFieldWidth - 1);
        codeCount(coder, attack.due);
    });
    constexpr std::size_t maxAttacks = 1 << 16; // Keeps the sum of their lines within an int.
    if (snapshot.incoming.size() > maxAttacks)
        snapshot.incoming.resize(maxAttacks);
}

void codeFigures(Coder coder, Snapshot& snapshot) {
    BoardView& board = snapshot.board;
    coder.whole(board.width, minFieldSide, maxFieldWidth);
    coder.whole(board.height, minFieldSide, maxFieldHeight);
    coder.oneOf(board.phase,
                std::array{Phase::Ready, Phase::Falling, Phase::Clearing, Phase::Settling, Phase::ToppedOut});
    coder.oneOf(board.traits.steering, std::array{Steering::Exact, Steering::Steps, Steering::Force});
    coder.fixed(board.clearAt, fineStep);
    codeFraction(coder, board.clearing);
    for (double* area : {&board.area.spawned, &board.area.cleared, &board.area.discarded})
        coder.fixed(*area, fractionStep);
    board.area.present = board.area.spawned - board.area.cleared - board.area.discarded;
    codeTally(coder, snapshot.tally);
    codeCount(coder, snapshot.level);
    coder.list(snapshot.next, [&](char& letter) { codeLetter(coder, letter); });
    codeLetter(coder, snapshot.held);
    coder.flag(snapshot.canHold);
    coder.maybe(snapshot.rowsToGoal, [&](int& rows) { codeCount(coder, rows); });
    coder.maybe(snapshot.ending, [&](Ending& ending) { codeEnding(coder, ending); });
    codeRowNumbers(coder, board.clearingRows);

    // Since version 2.
    codeFraction(coder, board.danger);
    coder.list(board.motion, [&](Motion& motion) {
        constexpr double fastest = 200;
        coder.whole(motion.id, 0, UINT32_MAX);
        for (double* speed : {&motion.velocity.x, &motion.velocity.y, &motion.spin}) {
            coder.fixed(*speed, fractionStep);
            *speed = std::clamp(*speed, -fastest, fastest);
        }
    });
    codeVersus(coder, snapshot);

    // Since version 3.
    coder.maybe(snapshot.powers, [&](PowerSlot& slot) {
        codePower(coder, slot.held);
        for (int* count : {&slot.earned, &slot.used, &slot.progress})
            codeCount(coder, *count);
    });
    Feats& feats = snapshot.feats;
    for (int* count : {&feats.quads, &feats.spins, &feats.bestCombo, &feats.longestBackToBack})
        codeCount(coder, *count);
}

void codeRows(Coder coder, BoardView& board) {
    board.rowFill.resize(board.height);
    for (double& fill : board.rowFill)
        codeFraction(coder, fill);
    if (coder.reads())
        board.occupancy = Occupancy(board.width);
    int height = board.occupancy.stackHeight();
    coder.whole(height, 0, Occupancy::maxRows);
    for (int y = 0; y < height; ++y) {
        Occupancy::Row row = board.occupancy.row(y);
        coder.whole(row, 0, board.occupancy.fullRow());
        board.occupancy.setRow(y, row);
    }
}

void codePiece(Coder& coder, const FormCoder& codeForm, Piece& piece) {
    codeLetter(coder, piece.letter);
    codeBody(coder, codeForm, piece.body);
    codeCell(coder, piece.placement.box);
    coder.whole(piece.placement.turns, 0, 3);
    codePose(coder, piece.ghost);
    codeFraction(coder, piece.locking);
    coder.whole(piece.balloons, 0, 9); // Since version 3.
}

void codeTowerPowers(Coder& coder, TowerPowers& powers) {
    constexpr int maxListed = 4096;
    codePower(coder, powers.own);
    codePower(coder, powers.hostile);
    coder.list(powers.coming, 0, TowerPowers::maxComing, [&](Power& power) { codePower(coder, power); });
    coder.whole(powers.gustLeft, 0, TowerPowers::gustWarningTicks + TowerPowers::gustTicks);
    coder.oneOf(powers.gustWay, std::array{1, -1});
    coder.list(powers.icy, 0, maxListed, [&](std::uint32_t& id) { coder.whole(id, 0, UINT32_MAX); });
    coder.list(powers.ties, 0, maxListed, [&](TowerPowers::Tie& tie) {
        codePower(coder, tie.power);
        coder.whole(tie.first, 0, UINT32_MAX);
        coder.whole(tie.second, 0, UINT32_MAX);
    });
}

void codeTower(Coder& coder, const FormCoder& codeForm, TowerView& tower) {
    for (double* figure : {&tower.finishLine, &tower.top, &tower.wind})
        coder.fixed(*figure, placeStep);
    if (coder.reads()) // Otherwise a line at 39.8 would show as a whole cell lower.
        tower.finishLine = std::round(tower.finishLine * 50) / 50;
    codeFraction(coder, tower.held);
    coder.whole(tower.lives, 0, 99);
    codeBodies(coder, codeForm, tower.scenery);

    // Since version 2.
    coder.oneOf(tower.kind,
                std::array{TowerKind::Race, TowerKind::Survive, TowerKind::Fit, TowerKind::Climb});
    coder.oneOf(tower.sky, std::array{Sky::Meadow, Sky::Coast, Sky::Desert, Sky::Glacier, Sky::City,
                                      Sky::Storm, Sky::Volcano});
    coder.whole(tower.fullLives, tower.lives, 99);
    for (int* count : {&tower.reached, &tower.quota, &tower.landed, &tower.fitted})
        codeCount(coder, *count);
    codeFraction(coder, tower.collapse);
    coder.fixed(tower.setLine, placeStep);
    coder.list(tower.set, [&](std::uint32_t& id) { coder.whole(id, 0, UINT32_MAX); });

    codeTowerPowers(coder, tower.powers); // Since version 3.
}

/// An event's code is its index in this array. New kinds go at the end.
const std::array<Event, 13> eventCodes{
    event::Moved{},       event::Turned{},    event::Dropped{},    event::Impact{},    event::Locked{},
    event::RowsCleared{}, event::PieceLost{}, event::SummitHeld{}, event::ToppedOut{}, event::Raised{},
    event::Toppled{},     event::Strayed{},   event::Powered{}};
static_assert(std::tuple_size_v<decltype(eventCodes)> == std::variant_size_v<Event>);

void codeEvent(Coder& coder, Event& happened) {
    std::size_t code = std::ranges::find(eventCodes, happened.index(), &Event::index) - eventCodes.begin();
    coder.whole(code, 0, eventCodes.size() - 1);
    if (coder.reads())
        happened = eventCodes[code];
    std::visit(Overloaded{[&](event::Dropped& drop) {
                              coder.whole(drop.rows, 0, Occupancy::maxRows);
                              coder.flag(drop.hard);
                          },
                          [&](event::Impact& impact) {
                              codePoint(coder, impact.point);
                              coder.fixed(impact.speed, 0.25);
                          },
                          [&](event::Locked& lock) {
                              codeCells(coder, lock.cells);
                              codeColour(coder, lock.colour);
                              coder.oneOf(lock.spin, spinCodes);
                              coder.flag(lock.automatic);
                          },
                          [&](event::RowsCleared& clear) {
                              codeRowNumbers(coder, clear.rows);
                              codeCount(coder, clear.chain);
                              coder.flag(clear.perfect);
                          },
                          [&](event::PieceLost& lost) { codePoint(coder, lost.point); },
                          [&](event::Raised& rise) { coder.whole(rise.rows, 0, maxRowsPerLock); },
                          [&](event::Toppled& fall) {
                              codePoint(coder, fall.point);
                              codeCount(coder, fall.pieces);
                          },
                          [&](event::Powered& powered) {
                              codePower(coder, powered.power);
                              coder.whole(powered.step, 0, static_cast<int>(event::Powered::Step::Acted));
                              codePoint(coder, powered.point);
                          },
                          [](auto&) {}},
               happened);
}

void codeAward(Coder& coder, Award& award) {
    codeScore(coder, award.points);
    coder.whole(award.rows, 0, Occupancy::maxRows);
    coder.oneOf(award.spin, spinCodes);
    codeCount(coder, award.combo);
    codeCount(coder, award.chain);
    coder.flag(award.backToBack);
    coder.flag(award.perfect);
}

} // namespace

void codeSnapshot(const std::function<Coder(TrackFrame::List)>& coderOf, const FormCoder& codeForm,
                  Snapshot& snapshot) {
    BoardView& board = snapshot.board;
    codeFigures(coderOf(TrackFrame::Figures), snapshot);
    codeRows(coderOf(TrackFrame::Rows), board);
    Coder coder = coderOf(TrackFrame::Pile);
    codeBodies(coder, codeForm, board.pile);
    coder = coderOf(TrackFrame::Falling);
    coder.maybe(board.piece, [&](Piece& piece) { codePiece(coder, codeForm, piece); });
    coder = coderOf(TrackFrame::Tower);
    coder.maybe(board.tower, [&](TowerView& tower) { codeTower(coder, codeForm, tower); });

    // The format does not store the other traits, since they follow from the values above.
    BoardTraits& traits = board.traits;
    traits.rigidBodies = traits.steering != Steering::Exact;
    traits.staged = board.tower.has_value();
    traits.slices = board.clearAt < 1;
    traits.pileLives = traits.staged || traits.slices;
}

void codeTiles(Coder& coder, std::vector<Tile>& tiles) {
    coder.list(tiles, [&](Tile& tile) {
        codePoint(coder, tile.centre, fineStep);
        coder.list(tile.outline, [&](Vec2& corner) { codePoint(coder, corner, fineStep); });
        if (coder.reads() && tile.outline.size() < 3)
            tile = Tile::whole(tile.centre);
    });
}

void codeGameEvents(Coder& coder, GameEvents& gameEvents) {
    coder.list(gameEvents.events, [&](Event& happened) { codeEvent(coder, happened); });
    coder.list(gameEvents.awards, [&](Award& award) { codeAward(coder, award); });
    coder.flag(gameEvents.held);
    coder.flag(gameEvents.levelledUp);
    coder.whole(gameEvents.sent, 0, 1 << 16);
    coder.whole(gameEvents.cancelled, 0, 1 << 16);
}

void codeTally(Coder& coder, Tally& tally) {
    for (int* count :
         {&tally.ticks, &tally.pieces, &tally.lines, &tally.keys, &tally.wastedKeys, &tally.chains})
        codeCount(coder, *count);
    codeScore(coder, tally.score);
}

void codeRecords(Coder& coder, int& kept, std::vector<PieceRecord>& records) {
    codeCount(coder, kept);
    coder.list(records, [&](PieceRecord& record) {
        codeCells(coder, record.cells);
        coder.whole(record.stackHeight, 0, 2 * TowerView::tallest);
        coder.whole(record.gaps, 0, Occupancy::maxRows * maxFieldWidth);
        codeScore(coder, record.score);
    });
}

} // namespace tumblegrid::inline grid

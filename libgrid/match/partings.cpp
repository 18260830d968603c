#include "libgrid/match/partings.hpp"

#include "libgrid/board/pile_cells.hpp"
#include "libpuzzle/base/overloaded.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tumblegrid::inline grid {
namespace {

/// How long another physics board has to do the same.
constexpr int ticksToFollow = 30;
/// How long after a clear a living pile is taken to be falling because of it.
constexpr int ticksToFall = 75;
constexpr int ticksPerStillCheck = 6;
constexpr int stillChecks = 2;

bool isStraying(Cause cause) {
    return cause != Cause::Chain && cause != Cause::Sliced;
}

bool hasSteered(const Events& events) {
    return std::ranges::any_of(events, [](const Event& happened) {
        return std::holds_alternative<event::Moved>(happened) ||
               std::holds_alternative<event::Turned>(happened);
    });
}

/// The side that a difference is blamed on if the events do not say: the one with physics, or else the right.
int physicalSide(const PartingWatcher::Moment& now) {
    return now.games[0]->board().traits().rigidBodies && !now.games[1]->board().traits().rigidBodies ? 0 : 1;
}

bool isSettling(const Game& game) {
    const Phase phase = game.board().phase();
    return !game.ending() && (phase == Phase::Clearing || phase == Phase::Settling);
}

bool isStill(const Game& game, const BoardView& view) {
    constexpr double creeping = 0.2;
    return game.ending() || (!isSettling(game) && view.clearingRows.empty() &&
                             std::ranges::all_of(view.motion, [](const Motion& motion) {
                                 return length(motion.velocity) + std::abs(motion.spin) < creeping;
                             }));
}

std::vector<Cell> cellsOnlyIn(const Occupancy& one, const Occupancy& other) {
    std::vector<Cell> cells;
    for (int y = 0; y < one.stackHeight(); ++y)
        for (int x = 0; x < one.width(); ++x)
            if (one.filled({x, y}) && !other.filled({x, y}))
                cells.push_back({x, y});
    return cells;
}

} // namespace

void PartingWatcher::observe(const Moment& now) {
    const bool madeEqual = now.input && now.input->presses(Action::Equalise);
    if (madeEqual)
        mend(now.tick);
    if (madeEqual || m_compared < 0)
        return start(now);
    for (const int side : {0, 1})
        read(now, side);
    if (m_sharesKeys && !m_apart)
        followSteering(now);
    while (judgeTouchdown(now) || judgeCandidate(now)) {
    }
    judgeTopOut(now);
    judgePiles(now);
}

void PartingWatcher::start(const Moment& now) {
    for (const int side : {0, 1})
        m_sides[side] = {.landed = now.games[side]->tally().pieces};
    m_candidates.clear();
    m_missteer.reset();
    m_compared = std::min(m_sides[0].landed, m_sides[1].landed);
    if (m_apart || !now.games[0]->goal().digs)
        return;

    std::array<BoardView, 2> views;
    for (const int side : {0, 1})
        now.games[side]->board().describe(views[side]);
    const int side = views[0].clearAt < views[1].clearAt ? 0 : 1;
    if (views[0].occupancy != views[1].occupancy)
        part({.cause = Cause::Garbage,
              .side = side,
              .ownCells = cellsOnlyIn(views[1 - side].occupancy, views[side].occupancy)},
             now.tick);
}

// Reading the events --------------------------------------------------------------------------------------

void PartingWatcher::read(const Moment& now, int side) {
    Side& own = m_sides[side];
    if (hasSteered(now.events[side])) { // A piece that had strayed has been picked up again.
        own.plays.erase(own.landed + 1);
        std::erase_if(m_candidates, [&](const Candidate& candidate) {
            return candidate.parting.side == side && candidate.parting.piece > own.landed;
        });
    }
    for (const Event& happened : now.events[side])
        std::visit(Overloaded{[&](const event::Locked& lock) {
                                  Play& play = playOf(side, ++own.landed);
                                  play.touchdown = lock.touchdown.value_or(event::Touchdown{lock.cells});
                                  play.lockTick = now.tick;
                                  std::ranges::sort(play.touchdown.cells);
                                  m_stillChecksDue = stillChecks;
                              },
                              [&](const event::Toppled& fall) {
                                  playOf(side, own.landed).toppled |= fall.pieces > 1;
                              },
                              [&](const event::Strayed& stray) { readStray(now, side, stray); },
                              [&](const event::RowsCleared& clear) { readClear(now, side, clear); },
                              [](const auto&) {}},
                   happened);

    if (const int pieces = now.games[side]->tally().pieces; pieces != own.landed) { // After an undo.
        own.plays.erase(own.plays.upper_bound(pieces), own.plays.end());
        own.landed = pieces;
        m_compared = std::min(m_compared, pieces);
    }
    constexpr int playsKept = 8;
    own.plays.erase(own.plays.begin(), own.plays.lower_bound(m_compared - playsKept));
}

void PartingWatcher::readStray(const Moment& now, int side, const event::Strayed& stray) {
    const Side& own = m_sides[side];
    const int piece = own.landed + (stray.inPlay ? 1 : 0);
    Play& play = playOf(side, piece);
    if (stray.inPlay)
        play.touchdown.cells = stray.from;
    const bool ofOwnPiece = stray.bodies.size() == 1 && stray.from == play.touchdown.cells;
    const bool afterClear = now.games[side]->board().traits().pileLives
                                ? own.clearTick && now.tick < *own.clearTick + ticksToFall && !ofOwnPiece
                                : play.cleared;
    // A pile may give way one body at a time. But the piece before this one may only be slow to tip.
    const Play& previous = playOf(side, piece - 1);
    const bool isSlow =
        stray.from == previous.touchdown.cells && now.tick < previous.lockTick.value_or(0) + ticksToFall;
    const bool ofPile =
        stray.bodies.size() > 1 || (!ofOwnPiece && !isSlow && stray.how == event::Strayed::How::Tipped);
    const Cause cause = afterClear                                 ? Cause::Fell
                        : play.toppled || ofPile                   ? Cause::Toppled
                        : stray.how == event::Strayed::How::Tipped ? Cause::Tipped
                        : stray.how == event::Strayed::How::Slid   ? Cause::Slid
                                                                   : Cause::Fell;
    propose({.piece = piece,
             .tick = now.tick,
             .cause = cause,
             .side = side,
             .cells = stray.from,
             .bodies = stray.bodies},
            ofOwnPiece);
}

void PartingWatcher::readClear(const Moment& now, int side, const event::RowsCleared& clear) {
    Side& own = m_sides[side];
    own.clearTick = now.tick;
    playOf(side, own.landed).cleared = true;
    m_stillChecksDue = stillChecks;
    // A fall that fills a row is part of the chain, and no parting of its own.
    const bool followsFall =
        std::erase_if(m_candidates, [&](const Candidate& candidate) {
            return candidate.parting.side == side && candidate.parting.cause == Cause::Fell;
        }) > 0;
    const bool chain = followsFall || (clear.chain > 0 && !clear.partial);
    if (!chain && !clear.partial)
        return;
    std::vector<Cell> cells;
    for (const int y : clear.rows)
        for (int x = 0; x < now.games[side]->setup().rules.width; ++x)
            cells.push_back({x, y});
    propose({.piece = own.landed,
             .tick = now.tick,
             .cause = chain ? Cause::Chain : Cause::Sliced,
             .side = side,
             .cells = cells,
             .ownCells = cells});
}

/// One collapse is reported body by body, so each cause is proposed once for a piece.
void PartingWatcher::propose(Parting parting, bool ofOwnPiece) {
    m_stillChecksDue = stillChecks;
    if (playOf(parting.side, parting.piece).causes.insert(parting.cause).second)
        m_candidates.push_back({std::move(parting), ofOwnPiece});
}

/// Notes what first put the piece in play in another column, or at another turn, on one board.
void PartingWatcher::followSteering(const Moment& now) {
    const Game& left = *now.games[0];
    const Game& right = *now.games[1];
    const int piece = std::min(m_sides[0].landed, m_sides[1].landed) + 1;
    const bool known = m_missteer && m_missteer->piece == piece;
    if (left.hasPiece() != right.hasPiece()) {
        if (const int moving = left.hasPiece() ? 0 : 1; !known && hasSteered(now.events[moving]))
            m_missteer = {piece, Cause::Locked, 1 - moving};
        return;
    }
    if (!left.hasPiece())
        return;
    const Placement onLeft = left.board().piece()->placement;
    const Placement onRight = right.board().piece()->placement;
    if (onLeft.box.x == onRight.box.x && onLeft.turns == onRight.turns) {
        if (known)
            m_missteer.reset();
        return;
    }
    if (known)
        return;
    const auto isForced = [](const Game& game) { return game.board().traits().steering == Steering::Force; };
    const bool pressed = now.input && now.input->kind == Input::Kind::Press;
    if (pressed && now.input->action != Action::Left && now.input->action != Action::Right)
        m_missteer = {piece, Cause::Kicked, physicalSide(now)};
    else if (!pressed && isForced(left) != isForced(right))
        m_missteer = {piece, Cause::Pushed, isForced(left) ? 0 : 1};
    else if (hasSteered(now.events[0]) || hasSteered(now.events[1]))
        m_missteer = {piece, Cause::Blocked, physicalSide(now)};
}

// Judging -------------------------------------------------------------------------------------------------

/// Compares where the next piece touched down on the two boards. Returns false if that must wait.
bool PartingWatcher::judgeTouchdown(const Moment& now) {
    const int piece = m_compared + 1;
    const std::array touchdowns{&playOf(0, piece).touchdown, &playOf(1, piece).touchdown};
    if (touchdowns[0]->cells.empty() || touchdowns[1]->cells.empty() ||
        std::max(m_sides[0].landed, m_sides[1].landed) < piece ||
        (!m_candidates.empty() && m_candidates.front().parting.piece < piece))
        return false;
    m_compared = piece;
    if (m_apart || *touchdowns[0] == *touchdowns[1])
        return true;

    Parting parting{.piece = piece, .cause = Cause::Steered, .side = physicalSide(now)};
    if (m_missteer && m_missteer->piece == piece) {
        parting.cause = m_missteer->cause;
        parting.side = m_missteer->side;
    } else if (m_bothStrayed) {
        parting.cause = Cause::Settled;
    } else if (m_sharesKeys && touchdowns[0]->askew != touchdowns[1]->askew) {
        parting.cause = Cause::Pushed;
        parting.side = touchdowns[0]->askew ? 0 : 1;
    } else if (m_sharesKeys) {
        parting.cause = Cause::Caught;
        parting.side = touchdowns[0]->cells.front().y > touchdowns[1]->cells.front().y ? 0 : 1;
    }
    parting.cells = touchdowns[1 - parting.side]->cells;
    parting.ownCells = touchdowns[parting.side]->cells;
    part(std::move(parting), now.tick);
    return true;
}

/// Judges the oldest candidate. Returns false if that must wait.
bool PartingWatcher::judgeCandidate(const Moment& now) {
    if (m_candidates.empty() || !canJudge(now, m_candidates.front().parting))
        return false;
    Candidate candidate = std::move(m_candidates.front());
    m_candidates.erase(m_candidates.begin());
    const Parting& parting = candidate.parting;
    const Game& other = *now.games[1 - parting.side];
    const bool matched =
        std::ranges::any_of(playOf(1 - parting.side, parting.piece).causes, [&](Cause cause) {
            return cause == parting.cause || (isStraying(cause) && isStraying(parting.cause));
        });
    if (matched)
        m_bothStrayed = true;
    else if (m_apart ? countsWhenApart(candidate)
                     : !other.ending() || m_sides[1 - parting.side].landed >= parting.piece)
        part(placed(std::move(candidate)), now.tick);
    return true;
}

/// On a different pile, the other board's piece lies elsewhere than where this one strayed from.
Parting PartingWatcher::placed(Candidate candidate) {
    Parting& parting = candidate.parting;
    if (m_apart && candidate.ofOwnPiece)
        parting.cells = playOf(1 - parting.side, parting.piece).touchdown.cells;
    return std::move(parting);
}

bool PartingWatcher::canJudge(const Moment& now, const Parting& parting) {
    const Game& own = *now.games[parting.side];
    const Game& other = *now.games[1 - parting.side];
    const bool mayChain =
        own.board().traits().pileLives ? now.tick < parting.tick + ticksToFollow : isSettling(own);
    if (parting.cause == Cause::Fell && mayChain && !own.ending())
        return false;
    if (other.ending() || (m_apart && !m_sharesKeys)) // A racer may be far behind.
        return true;
    if (parting.piece > m_compared)
        return false;
    if (!other.board().traits().rigidBodies)
        return true;
    const int since = std::max(parting.tick, playOf(1 - parting.side, parting.piece).lockTick.value_or(0));
    return other.board().traits().pileLives
               ? now.tick >= since + ticksToFollow
               : m_sides[1 - parting.side].landed >= parting.piece && !isSettling(other);
}

/// A piece that tips or slides on a different pile is named only the first time, or if it touched down on
/// the same cells on both boards. Blocks that fall after a clear are not named again at all.
bool PartingWatcher::countsWhenApart(const Candidate& candidate) {
    const Parting& parting = candidate.parting;
    if (!isStraying(parting.cause))
        return true;
    const bool followsAnother = !m_partings.empty() && isStraying(m_partings.back().cause) &&
                                !m_partings.back().bodies.empty() &&
                                parting.tick < m_partings.back().tick + ticksToFall;
    if (parting.cause == Cause::Toppled) // A piece that tips may take the pile with it.
        return !followsAnother || m_partings.back().cause != Cause::Toppled;
    if (parting.cause == Cause::Fell || followsAnother)
        return false;
    const bool samePlace = playOf(0, parting.piece).touchdown == playOf(1, parting.piece).touchdown;
    return candidate.ofOwnPiece && (samePlace || isFresh(parting.cause));
}

void PartingWatcher::judgeTopOut(const Moment& now) {
    for (const int side : {0, 1})
        if (!m_apart && now.games[1 - side]->ending() == Ending::ToppedOut && now.games[side]->hasPiece() &&
            m_sides[side].landed >= m_sides[1 - side].landed && m_sides[side].landed > 0)
            part({.piece = m_sides[side].landed, .cause = Cause::Spared, .side = side}, now.tick);
}

/// Compares the piles whenever they have come to rest. This finds what no event has explained, and also
/// boards that have come together again.
void PartingWatcher::judgePiles(const Moment& now) {
    const bool over = now.games[0]->ending() && now.games[1]->ending();
    if (m_stillChecksDue == 0 || (!over && (now.input || now.tick % ticksPerStillCheck != 0)) ||
        !m_candidates.empty() || m_sides[0].landed != m_compared || m_sides[1].landed != m_compared ||
        (m_apart && !m_sharesKeys))
        return;
    std::array<BoardView, 2> views;
    for (const int side : {0, 1}) {
        now.games[side]->board().describe(views[side]);
        if (!isStill(*now.games[side], views[side])) {
            m_stillChecksDue = stillChecks;
            return;
        }
    }
    m_stillChecksDue = over ? 0 : m_stillChecksDue - 1;
    if (m_stillChecksDue > 0)
        return;

    const int side = physicalSide(now);
    const Occupancy& own = views[side].occupancy;
    const Occupancy& other = views[1 - side].occupancy;
    if (!m_apart && own != other) {
        part({.piece = m_compared,
              .cause = Cause::Settled,
              .side = side,
              .cells = cellsOnlyIn(other, own),
              .ownCells = cellsOnlyIn(own, other)},
             now.tick);
    } else if (own == other && now.games[0]->ending() == now.games[1]->ending() &&
               liesOnCells(views[0].pile) && liesOnCells(views[1].pile)) {
        // What rocked and came back to its cells has not parted the boards after all.
        while (!m_partings.empty() && !m_partings.back().mended && m_partings.back().piece == m_compared &&
               apartSince(m_partings, now.tick)->piece == m_compared)
            m_partings.pop_back();
        mend(now.tick);
    }
}

// The list ------------------------------------------------------------------------------------------------

bool PartingWatcher::isFresh(Cause cause) const {
    return std::ranges::none_of(
        m_partings, [&](const Parting& earlier) { return earlier.cause == cause && !earlier.mended; });
}

void PartingWatcher::part(Parting parting, int tick) {
    parting.piece = std::max(parting.piece, 1); // A starting field can give way before any piece has landed.
    parting.tick = tick;
    parting.fresh = isFresh(parting.cause);
    m_partings.push_back(std::move(parting));
    m_apart = true;
}

void PartingWatcher::mend(int tick) {
    for (auto parting = m_partings.rbegin(); parting != m_partings.rend() && !parting->mended; ++parting)
        parting->mended = tick;
    m_apart = false;
    m_bothStrayed = false;
}

} // namespace tumblegrid::inline grid

#include "tests/support/grid/lattice_game.hpp"

#include "libgrid/board/block_files.hpp"
#include "libgrid/bot/stack.hpp"

namespace tumblegrid {

LatticeGame::LatticeGame(std::uint64_t seed, const Rules& rules)
    : m_position{{.canHold = rules.hold}, rules, standardShapes(), Occupancy(rules.width)},
      m_pieceRandom(seed, Stream::Pieces), m_holeRandom(seed, Stream::Garbage) {
    refill();
}

void LatticeGame::refill() {
    std::string& bag = m_position.bag;
    while (std::ssize(m_position.queue) <= m_position.rules.previews) {
        if (bag.empty())
            bag = "IJLOSTZ";
        const int drawn = m_pieceRandom.below(static_cast<int>(bag.size()));
        m_position.queue += bag[drawn];
        bag.erase(drawn, 1);
    }
}

char LatticeGame::takePiece() {
    const char letter = m_position.queue.front();
    m_position.queue.erase(0, 1);
    refill();
    return letter;
}

/// Oldest first. Gives the number of lines taken.
int LatticeGame::takeWaiting(int most, bool entering) {
    Occupancy& field = m_position.field;
    const int lines = std::min(most, m_position.waiting);
    for (int line = 0; line < lines; ++line) {
        if (entering) {
            for (int y = field.stackHeight(); y > 0; --y)
                field.setRow(y, field.row(y - 1));
            field.setRow(0, field.fullRow() & ~(1U << m_waiting.front().hole));
        }
        if (--m_waiting.front().lines == 0)
            m_waiting.pop_front();
    }
    m_position.waiting -= lines;
    return lines;
}

int LatticeGame::play(const Plan& plan, int pressure) {
    Position& now = m_position;
    if (const char current = takePiece(); plan.hold && std::exchange(now.held, current) == 0)
        takePiece();
    const Shape& shape = *findShape(now.shapes, plan.letter);
    Stack stack(now.field);
    const int rows = stack.play(shape, plan.landing);
    now.field = stack.field;
    ++m_pieces;

    int attack = 0;
    if (rows > 0) {
        const bool difficult = isDifficult(rows, plan.spin);
        attack = attackOf({rows, plan.spin, now.streak++, difficult && now.backToBack, stack.height == 0},
                          now.table, pressure);
        now.backToBack = difficult;
    } else {
        now.streak = 0;
        takeWaiting(maxRowsPerLock, true);
    }
    m_attack += attack;

    const Shape& next = *findShape(now.shapes, now.queue.front());
    const int lowest = plan.landing.box.y + std::ranges::min(shape.cells(plan.landing.turns), {}, &Cell::y).y;
    m_lost = lowest >= now.rules.height || !now.field.fits(next, now.rules.spawn(next));
    return attack - takeWaiting(attack, false);
}

int LatticeGame::play(AttackSearch& attackSearch, const SearchLimits& limits, int pressure) {
    const std::vector<Plan> plans = attackSearch.rank(m_position, limits);
    m_lost = plans.empty();
    return m_lost ? 0 : play(plans.front(), pressure);
}

void LatticeGame::receive(int lines) {
    if (lines > 0)
        m_waiting.push_back({lines, m_holeRandom.below(m_position.rules.width)});
    m_position.waiting += lines;
}

void LatticeGame::watch(const LatticeGame& rival) {
    m_position.rivalLoad = rival.m_position.field.stackHeight() + rival.m_position.waiting;
}

LatticeGame playAlone(AttackSearch& attackSearch, const SearchLimits& limits, std::uint64_t seed, int pieces,
                      const Rules& rules) {
    LatticeGame game(seed, rules);
    while (game.pieces() < pieces && !game.lost())
        game.play(attackSearch, limits);
    return game;
}

std::array<LatticeGame, 2> playRound(const std::array<Duellist, 2>& duellists, std::uint64_t seed) {
    constexpr int ticksAPiece = 24;
    static_assert(ticksAPiece >= garbageDelayTicks, "an attack can enter with the next piece");
    std::array games{LatticeGame(seed), LatticeGame(seed)};
    for (int tick = 0;; tick += ticksAPiece) {
        std::array<int, 2> sent{};
        for (const int side : {0, 1})
            games[side].watch(games[1 - side]);
        for (const int side : {0, 1}) {
            sent[side] =
                games[side].play(duellists[side].attackSearch, duellists[side].limits, pressureAt(tick));
            if (games[side].lost())
                return games;
        }
        for (const int side : {0, 1})
            games[side].receive(sent[1 - side]);
    }
}

} // namespace tumblegrid

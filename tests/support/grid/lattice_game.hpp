#pragma once

#include "libgrid/bot/attack_search.hpp"
#include "libpuzzle/base/random.hpp"

#include <deque>

/// A quick referee for bots: bags of the standard shapes on the bare lattice, a piece at a time, with no keys
/// and no clock. It trusts the plans that it is given.
namespace tumblegrid {

class LatticeGame {
public:
    explicit LatticeGame(std::uint64_t seed, const Rules& rules = Rules::of(Ruleset::Modern));

    const Position& position() const { return m_position; }
    bool lost() const { return m_lost; }
    int pieces() const { return m_pieces; }
    double attackAPiece() const { return static_cast<double>(m_attack) / m_pieces; }

    /// Gives the lines that are left to send after cancelling.
    int play(const Plan& plan, int pressure = pressureAt(0));

    /// Plays the tactician's first choice, or loses if it has none.
    int play(AttackSearch& attackSearch, const SearchLimits& limits, int pressure = pressureAt(0));

    /// The lines enter from the next piece on.
    void receive(int lines);
    void watch(const LatticeGame& rival);

private:
    struct Attack {
        int lines;
        int hole;
    };

    char takePiece();
    void refill();
    int takeWaiting(int most, bool entering);

    Position m_position;
    Random m_pieceRandom;
    Random m_holeRandom;
    std::deque<Attack> m_waiting;
    int m_pieces = 0;
    int m_attack = 0;
    bool m_lost = false;
};

LatticeGame playAlone(AttackSearch& attackSearch, const SearchLimits& limits, std::uint64_t seed, int pieces,
                      const Rules& rules = Rules::of(Ruleset::Modern));

struct Duellist {
    AttackSearch& attackSearch;
    SearchLimits limits;
};

/// A round at 2.5 pieces a second each, with the same pieces for both. It ends as soon as one has lost.
std::array<LatticeGame, 2> playRound(const std::array<Duellist, 2>& duellists, std::uint64_t seed);

} // namespace tumblegrid

#pragma once

#include "libgrid/bot/attack_search.hpp"
#include "libgrid/bot/planner.hpp"
#include "libgrid/replay/landings.hpp"

#include <cstddef>
#include <string>
#include <vector>

namespace tumblegrid::inline grid {

/// A placement that the bot would have made otherwise.
struct Mistake {
    int number = 0; ///< Of the piece, from 0.
    int tick = 0;
    Plan played;
    Plan better;
    double cost = 0;    ///< 1 is the least that is worth a mention.
    std::string reason; ///< A sentence.
};

/// Goes over one side of a replay, which is a grid, for the placements that cost most. The cost of one is
/// what the bot could make of the position after its own move, less what it could after the player's. Where
/// spins score and the goal is no race, the tactician judges; elsewhere the planner, which only wants rows.
class Review {
public:
    static constexpr std::size_t maxMistakes = 5;

    /// The replay must outlive it. Throws what the maker throws.
    Review(const Replay& replay, const BoardMaker& makeBoard, int side);

    /// One tick more, and a few milliseconds if a piece lands in it.
    void step();
    bool done() const { return m_done; }
    int tick() const { return m_landings.tick(); }

    /// Once done. In the order of play.
    const std::vector<Mistake>& mistakes() const { return m_mistakes; }

private:
    void judge(const Landing& landing);
    void keepWorst();

    Landings m_landings;
    bool m_attacks;
    Planner m_planner;
    AttackSearch m_attackSearch;
    std::vector<Mistake> m_mistakes;
    bool m_done = false;
};

} // namespace tumblegrid::inline grid

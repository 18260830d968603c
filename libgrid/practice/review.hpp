#pragma once

#include "libgrid/bot/attack_search.hpp"
#include "libgrid/bot/planner.hpp"
#include "libgrid/match/landings.hpp"

#include <cstddef>
#include <string>
#include <vector>

namespace tumblegrid::inline grid {

/// A placement that the bot would have made otherwise.
struct Mistake {
    int number = 0; ///< The piece's number, from 0.
    int tick = 0;
    Plan played;
    Plan better;
    double cost = 0; ///< 1 is the least that is worth a mention.
    /// What is worse about the move, each as one sentence. The first is one that no earlier mistake gives, if
    /// there is such a one.
    std::vector<std::string> reasons;

    /// The first reason, after a word on the hold if that made the difference.
    std::string explanation() const;
};

/// Finds the costliest placements on one side of a replay, which must be a grid. A placement's cost is the
/// bot's value for the position after its own move, less its value after the player's move. Where spins score
/// and the goal is not a race, AttackSearch gives the values; elsewhere Planner does, which cares only about
/// rows.
class Review {
public:
    static constexpr std::size_t maxMistakes = 5;

    /// The replay must outlive this object. Throws whatever `makeBoard` throws.
    Review(const Replay& replay, const BoardMaker& makeBoard, int side);

    /// Reviews one more tick. This takes a few milliseconds if a piece lands in it.
    void step();
    bool done() const { return m_done; }
    int tick() const { return m_landings.tick(); }

    /// The mistakes in the order of play. Valid once done().
    const std::vector<Mistake>& mistakes() const { return m_mistakes; }

private:
    void reviewLanding(const Landing& landing);
    void keepWorst();

    Landings m_landings;
    bool m_attacks;
    Planner m_planner;
    AttackSearch m_attackSearch;
    std::vector<Mistake> m_mistakes;
    bool m_done = false;
};

} // namespace tumblegrid::inline grid

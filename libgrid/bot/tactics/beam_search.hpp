#pragma once

#include "libgrid/bot/tactics/budget.hpp"
#include "libgrid/bot/tactics/mover.hpp"
#include "libgrid/bot/tactics/shortlist.hpp"

#include <map>
#include <optional>
#include <string_view>
#include <vector>

namespace tumblegrid::inline grid::tactics {

/// Searches through the queue and hold, one piece at a time. At each depth it extends the best lines of play
/// first, for as long as that depth's share of the budget lasts.
class BeamSearch {
public:
    /// The position, the movers (by letter) and the weights must outlive it.
    BeamSearch(const Position& position, const Thinking& thinking, std::map<char, Mover>& movers,
               const Weights& weights, Instructions instructions);

    /// The first moves, by how deep a line that begins with each stayed among the best, and then by its
    /// value.
    std::vector<Plan> run();

    /// In place of run(): see Tactician::worthOf().
    std::optional<int> worthOf(const Plan& move);

private:
    struct FirstMove {
        Plan plan;
        int depth = 0;
        int value = 0;
    };

    void judgeFirstMoves();
    int movesAPiece() const;
    int depthsInReach() const;
    bool deepen(int depthsLeft);
    void judgeMoves(const Stack& stack, const Standing& standing);

    const Position& m_position;
    Thinking m_thinking;
    std::string_view m_queue;
    std::map<char, Mover>& m_movers;
    Budget m_budget;
    Judge m_judge;

    std::vector<Verdict> m_verdicts;     ///< On the moves from one field.
    std::vector<Candidate> m_candidates; ///< Of the last depth, best first.
    std::vector<Stack> m_parents;        ///< The fields that they are played on.
    Shortlist m_shortlist;
};

} // namespace tumblegrid::inline grid::tactics

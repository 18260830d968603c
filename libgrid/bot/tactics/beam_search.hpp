#pragma once

#include "libgrid/bot/tactics/budget.hpp"
#include "libgrid/bot/tactics/move_generator.hpp"
#include "libgrid/bot/tactics/shortlist.hpp"

#include <map>
#include <optional>
#include <string_view>
#include <vector>

namespace tumblegrid::inline grid::tactics {

/// Searches through the queue and hold, one piece at a time. At each depth it extends the best lines of play
/// first, for as long as that depth's part of the budget lasts.
class BeamSearch {
public:
    /// The position, the move generators (by letter) and the weights must outlive the search.
    BeamSearch(const Position& position, const SearchLimits& limits,
               std::map<char, MoveGenerator>& generators, const Weights& weights, Instructions instructions);

    /// Returns the first moves, best first. They are ranked by the depth to which a line that begins with
    /// each stayed in the beam, and then by that line's value.
    std::vector<Plan> run();

    /// Call this instead of run(): see AttackSearch::worthOf().
    std::optional<int> worthOf(const Plan& move);

private:
    struct FirstMove {
        Plan plan;
        int depth = 0;
        int value = 0;
    };

    void evaluateFirstMoves();
    int movesPerPiece() const;
    int depthsInReach() const;
    bool deepen(int depthsLeft);
    void evaluateMoves(const Stack& stack, const SearchState& state);

    const Position& m_position;
    SearchLimits m_limits;
    std::string_view m_queue;
    std::map<char, MoveGenerator>& m_generators;
    Budget m_budget;
    Evaluator m_evaluator;

    std::vector<ScoredMove> m_moves;     ///< The scored moves from one field.
    std::vector<Candidate> m_candidates; ///< The best moves at the latest depth, best first.
    std::vector<Stack> m_parents;        ///< The fields that the candidates are played on.
    Shortlist m_shortlist;
};

} // namespace tumblegrid::inline grid::tactics

#pragma once

#include "libgrid/bot/move_search.hpp"
#include "libgrid/bot/position.hpp"
#include "libgrid/bot/stack.hpp"

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string_view>

namespace tumblegrid::inline grid {

/// Chooses a landing by a beam search through the previews and the hold. It serves one game.
class Planner {
public:
    /// Whether the player can really bring a shape to a landing. It is asked only about the first move.
    using Feasible = std::function<bool(const Shape&, Placement)>;

    /// The best move. Empty if the piece has nowhere to go.
    std::optional<Plan> plan(const Position& position, const Feasible& feasible = {});

    /// The value of the best line of play that begins with this move. Empty if the search cannot make the
    /// move.
    std::optional<int> worthOf(const Position& position, const Plan& move);

private:
    struct Line {
        Stack stack;
        Plan first;
        char held = 0;
        std::size_t taken = 0; ///< How many of the pieces in sight have been used.
        int rows = 0;
        int movesValue = 0;
        int value = 0;
    };
    class Beam;

    Line bestLine(const Position& position, const Feasible& feasible);
    void extend(const Position& position, const Line& line, std::string_view inSight,
                const Feasible& feasible, Beam& beam);

    Rules m_rules; ///< The searches hold references to the rules and the shapes.
    ShapeSet m_shapes;
    std::map<char, MoveSearch> m_searches;
};

} // namespace tumblegrid::inline grid

#pragma once

#include "libgrid/bot/instructions.hpp"
#include "libgrid/bot/position.hpp"
#include "libgrid/bot/tactics/weights.hpp"

#include <chrono>
#include <cstddef>
#include <memory>
#include <optional>
#include <stop_token>
#include <vector>

namespace tumblegrid::inline grid {

/// How hard to think about one move.
struct SearchLimits {
    int nodes = 0; ///< Placements to judge. The same positions in the same order then get the same plans.
    std::optional<std::chrono::microseconds> time; ///< In place of `nodes`.
    std::size_t previews = 5;                      ///< The most that it looks at.
    bool spins = true;                             ///< Otherwise it neither builds nor plays them.
    bool dropsOnly = false; ///< For rigid bodies: only straight drops, on which the piece does not tip.
    std::stop_token stop;   ///< Makes it hurry to an end.
};

/// What the strongest level judges for a move.
inline constexpr int maxNodes = 60'000;

/// Chooses moves to win a fight: it builds T-spins, keeps back-to-back, digs, and times its attacks.
/// It serves one game, on any field and with any shapes, from one thread at a time.
class AttackSearch {
public:
    AttackSearch();
    explicit AttackSearch(const tactics::Weights& weights, Instructions instructions = bestInstructions());
    ~AttackSearch();

    /// Different first moves, best first. Empty if the piece has nowhere to go.
    std::vector<Plan> rank(const Position& position, const SearchLimits& thinking);

    /// The value of the best short line that begins with this move. Empty if the search cannot make it.
    std::optional<int> worthOf(const Position& position, const Plan& move, const SearchLimits& thinking);

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace tumblegrid::inline grid

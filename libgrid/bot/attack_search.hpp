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

/// Limits on the search for one move.
struct SearchLimits {
    /// The placements to evaluate. With this limit, the same positions in the same order get the same plans.
    int nodes = 0;
    std::optional<std::chrono::microseconds> time; ///< If set, replaces the limit on `nodes`.
    std::size_t previews = 5;                      ///< The most preview pieces to look at.
    bool spins = true;                             ///< If false, the search neither builds nor plays T-spins.
    bool dropsOnly = false; ///< For rigid bodies: only straight drops, on which the piece does not tip.
    std::stop_token stop;   ///< A stop request makes the search finish early.
};

/// The placements that the strongest level evaluates for a move.
inline constexpr int maxNodes = 60'000;

/// Chooses moves to win in versus: it builds T-spins, keeps back-to-back, digs, and times its attacks. It
/// serves one game, on any field and with any shapes, from one thread at a time.
class AttackSearch {
public:
    AttackSearch();
    explicit AttackSearch(const tactics::Weights& weights, Instructions instructions = bestInstructions());
    ~AttackSearch();

    /// Returns different first moves, best first. Empty if the piece has nowhere to go.
    std::vector<Plan> rank(const Position& position, const SearchLimits& limits);

    /// The value of the best short line of play that begins with this move. Empty if the search cannot make
    /// the move.
    std::optional<int> worthOf(const Position& position, const Plan& move, const SearchLimits& limits);

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace tumblegrid::inline grid

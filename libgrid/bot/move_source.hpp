#pragma once

#include "libgrid/bot/position.hpp"

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <vector>

namespace tumblegrid::inline grid {

/// A player has broken down, and loses the match. The message names it and the cause.
struct Forfeit : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Whether the game's clock waits for a player that thinks, as it does without a window.
enum class ClockMode : std::uint8_t { Waits, Runs };

/// The head of a bot on the lattice, ours or another program's. A pilot is its hands.
/// Both calls may throw Forfeit.
class MoveSource {
public:
    MoveSource() = default;
    MoveSource(const MoveSource&) = delete;
    MoveSource& operator=(const MoveSource&) = delete;
    virtual ~MoveSource() = default;

    /// Starts on a position, and drops any earlier one. It need not follow from the last plan.
    virtual void ask(const Position& position) = 0;

    /// Call after ask() until it answers: with plans that are legal in the position, best first, or with none
    /// if it gives the round up. While the clock runs it returns at once, empty if the thinking goes on.
    virtual std::optional<std::vector<Plan>> answer(ClockMode clock) = 0;
};

} // namespace tumblegrid::inline grid

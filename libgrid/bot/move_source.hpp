#pragma once

#include "libgrid/bot/position.hpp"

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <vector>

namespace tumblegrid::inline grid {

/// Thrown when a player has failed, and so loses the match. The message names the player and the cause.
struct Forfeit : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Whether the game's clock waits for a player that thinks, as it does without a window.
enum class ClockMode : std::uint8_t { Waits, Runs };

/// Chooses the moves of a bot on the lattice, by our own search or by another program. A BotController
/// presses the keys for them. Both calls may throw Forfeit.
class MoveSource {
public:
    MoveSource() = default;
    MoveSource(const MoveSource&) = delete;
    MoveSource& operator=(const MoveSource&) = delete;
    virtual ~MoveSource() = default;

    /// Starts thinking about a position, and drops any earlier one. The position need not follow from the
    /// last plan.
    virtual void ask(const Position& position) = 0;

    /// Call after ask() until it returns a list: plans that are legal in the position, best first, or an
    /// empty list if the bot gives the round up. With ClockMode::Runs it does not block, and returns nullopt
    /// while it is still thinking.
    virtual std::optional<std::vector<Plan>> answer(ClockMode clock) = 0;
};

} // namespace tumblegrid::inline grid

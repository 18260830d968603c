#pragma once

#include "apps/blocks/tbp/move.hpp"
#include "libgrid/bot/position.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace tumblegrid::blocks::tbp {

inline constexpr int columns = 10;
inline constexpr int rows = 40;
inline constexpr std::string_view wholeBag = "IJLOSTZ";

/// What a bot knows of the game. `start` sends it, and both sides then keep it up to date.
struct State {
    Occupancy field{columns};
    std::string queue; ///< The piece in play, then the previews.
    char held = 0;
    /// The pieces left in the bag after the queue, sorted and never an empty string. No value if the bag is
    /// unknown.
    std::optional<std::string> bag;
    int combo = 0; ///< How many pieces in a row have cleared lines.
    bool backToBack = false;

    static State of(const Position& position);
    Position position() const;

    /// Applies a move. Throws InputError if the piece is not available, or its cells are not free. Another
    /// game may have other kicks, so the route to the cells is not checked.
    void play(const Move& move);

    /// Appends a piece to the queue. A piece that the bag does not hold makes the bag unknown.
    void add(char piece);

    bool operator==(const State&) const = default;
};

} // namespace tumblegrid::blocks::tbp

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
    std::optional<std::string> bag; ///< After the queue: sorted, and never empty. None if it is not known.
    int combo = 0;                  ///< Clearing pieces in a row so far.
    bool backToBack = false;

    static State of(const Position& position);
    Position position() const;

    /// Throws InputError if the piece is not at hand, or its cells are not free. Another game may have other
    /// kicks, so the way there is not checked.
    void play(const Move& move);

    /// A piece that the bag does not hold makes the bag unknown.
    void add(char piece);

    bool operator==(const State&) const = default;
};

} // namespace tumblegrid::blocks::tbp

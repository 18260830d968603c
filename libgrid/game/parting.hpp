#pragma once

#include "libgrid/board/shape.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace tumblegrid::inline grid {

/// Why two boards parted. It is an index into the table of causes, and replays store it, so new ones go at
/// the end.
enum class Cause : std::uint8_t {
    Tipped,
    Toppled,
    Chain,
    Sliced,
    Slid,
    Fell,
    Settled,
    Caught,
    Pushed,
    Kicked,
    Blocked,
    Locked,
    Spared,
    Steered,
    Garbage
};

/// One row of the table of causes. The texts are in English.
struct CauseTexts {
    std::string_view name;      ///< In JSON.
    std::string_view spot;      ///< Shown on the board on which it happened.
    std::string_view elsewhere; ///< Shown on the other board.
    std::string_view plural;    ///< Labels a count of them.
    std::string_view once;      ///< The sentence for a game with one of them.
    std::string_view often;     ///< The same for several. The placeholder takes their number.
};

/// The table, in the order of Cause.
std::span<const CauseTexts> causes();
const CauseTexts& textsOf(Cause cause);

/// A moment at which one board of a comparison did something that the other did not.
struct Parting {
    int piece = 0; ///< The latest piece to have landed or touched down, counting from 1.
    int tick = 0;  ///< Of the match.
    Cause cause = Cause::Tipped;
    int side = 0; ///< The board on which it happened.

    std::vector<Cell> cells{};           ///< The place on the other board.
    std::vector<Cell> ownCells{};        ///< The place on this board, if it is not that of `bodies`.
    std::vector<std::uint32_t> bodies{}; ///< The ids of the bodies that moved on this board.

    bool fresh = false;          ///< It is the first of its cause since the boards were last equal.
    std::optional<int> mended{}; ///< The tick at which the boards were equal again.

    bool operator==(const Parting&) const = default;
};

/// In order of time.
using Partings = std::vector<Parting>;

/// The parting that ended the boards' latest spell of agreement. Null if they agree at that tick.
const Parting* apartSince(std::span<const Parting> partings, int tick);

/// For how long a parting is shown.
inline constexpr int partingShownTicks = 150;

/// The parting to show at that tick, if any. Only a fresh one displaces another.
const Parting* partingShownAt(std::span<const Parting> partings, int tick);

/// How fast to play the match at that tick, where 1 is real time. Only a fresh parting slows it.
double slowMotionAt(std::span<const Parting> partings, int tick);

} // namespace tumblegrid::inline grid

#pragma once

#include "libpuzzle/base/tick_clock.hpp"

#include "libgrid/board/shape.hpp"
#include "libpuzzle/base/setting.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace tumblegrid::inline grid {

inline constexpr int minFieldSide = 4;
inline constexpr int maxFieldWidth = 32;
inline constexpr int maxFieldHeight = 60;
inline constexpr int maxHiddenRows = 20;

/// A speed in millionths of a row a second. It is an integer, so that a grid game is the same on every
/// machine.
using FallSpeed = std::int64_t;
inline constexpr FallSpeed rowPerSecond = 1'000'000;

enum class Ruleset : std::uint8_t { Classic, Modern };
inline const Names<Ruleset> rulesetNames{
    "ruleset",
    {{"classic", "Classic", "18 by 19, random pieces, one preview, no kicks."},
     {"modern", "Modern", "10 by 20 with kicks, hold, five previews, lock delay, T-spins and combos."}}};

/// How a piece came to rest; only a T can spin.
enum class Spin : std::uint8_t { None, Mini, Full };

/// What a ruleset is made of. The defaults are the classic rules; every field works at any field size.
struct Rules {
    Ruleset ruleset = Ruleset::Classic;
    int width = 18;
    int height = 19;
    int hiddenRows = 4;

    bool kicks = false; ///< A blocked turn tries other places.
    /// Pieces appear just above the field, and a piece that locks wholly above it loses the game.
    bool spawnAbove = false;
    int lockDelay = 0;      ///< Ticks that a grounded piece may rest. 0: it locks when due to fall.
    int lockResets = 0;     ///< Moves that restart the lock delay before a new lowest row is needed.
    int clearTicks = 12;    ///< How long full rows take to vanish.
    bool smoothFall = true; ///< The piece is drawn between rows.
    bool falls = true;      ///< If false, only a drop brings a piece down.
    bool locksAlone = true; ///< If false, only a hard drop locks a piece.
    bool bearsLoad = true;  ///< In the snap style, a pile that cannot carry its weight topples.

    bool bag = false; ///< Shuffled bags of all shapes, instead of uniform draws.
    bool hold = false;
    int previews = 1;

    bool bonuses = false;               ///< Points for spins, back-to-back, combos, perfect clears and drops.
    int marathonRows = 0;               ///< Rows that end a marathon. 0: endless.
    std::span<const FallSpeed> gravity; ///< By level, from level 1. Later levels keep the last.

    static Rules of(Ruleset ruleset);

    FallSpeed fallSpeed(int level) const;

    /// Where a new piece appears, before any fall.
    Placement spawn(const Shape& shape) const;

    /// The shifts to try, in order, after turning the box by 1 (clockwise), 2 or 3 quarters from `from`.
    std::span<const Cell> kickTests(const Shape& shape, int from, int quarters) const;

    /// Whether this shape can score spins: it is the standard T, under rules with bonuses.
    bool spins(const Shape& shape) const;
};

/// The parts of the rules that a player can choose.
struct RulesChoice {
    Ruleset ruleset = Ruleset::Classic;
    std::optional<int> width;
    std::optional<int> height;
    bool falls = true;
    bool locksAlone = true;

    static const SettingGroup& settings();
    static RulesChoice of(const Rules& rules) {
        return {rules.ruleset, rules.width, rules.height, rules.falls, rules.locksAlone};
    }
    Rules rules() const;
};

/// The spin of a T that has just turned into `at`. `usedLastKick`: a quarter turn took its fifth test.
/// `filled(cell)` must count walls and floor as filled.
template <class Filled>
Spin spinAt(Placement at, bool usedLastKick, Filled filled) {
    // Clockwise from the top left, so that corners `turns` and `turns + 1` flank the T's point.
    constexpr std::array<Cell, 4> boxCorners{{{0, 2}, {2, 2}, {2, 0}, {0, 0}}};
    const auto taken = [&](int corner) {
        return filled(at.box + boxCorners[(at.turns + corner) & 3]) ? 1 : 0;
    };
    const int front = taken(0) + taken(1);
    if (front + taken(2) + taken(3) < 3)
        return Spin::None;
    return front == 2 || usedLastKick ? Spin::Full : Spin::Mini;
}

} // namespace tumblegrid::inline grid

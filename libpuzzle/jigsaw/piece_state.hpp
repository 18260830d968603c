#pragma once

#include "libpuzzle/base/pose.hpp"
#include "libpuzzle/base/rect.hpp"
#include "libpuzzle/jigsaw/cut_plan.hpp"

#include <array>
#include <span>
#include <string>
#include <vector>

namespace tumblegrid::inline puzzle {

/// The number of trays. Tray 0 is the table itself. A piece in another tray keeps the pose that it last had
/// on the table.
inline constexpr int trayCount = 7;
/// A tray that has not been named has an empty name.
using TrayNames = std::array<std::string, trayCount>;
inline constexpr int highestLayer = (1 << 30) - 1;

/// How far a piece turns at one press. The value is in twelfths of a turn.
enum class TurnStep { Sixth = 2, Quarter = 3 };

/// Where a group of pieces lies: the whole picture is turned about its origin, then shifted. Joined pieces
/// therefore have the same pose, and a piece at home has the default one.
struct PiecePose {
    Vec2 shift;
    int turns = 0; ///< Quarter turns, clockwise on the screen, from 0 to 3.
    /// An extra turn in radians, from -pi to pi. Zero except for a solid piece that has slid.
    double tilt = 0;
    int twelfths = 0; ///< Twelfths of a turn on top of `turns`, from 0 to 2. Only hexagons have any.

    /// The pose that is turned about the origin by any number of twelfths.
    static constexpr PiecePose ofTwelfths(int count) {
        const int within = (count % 12 + 12) % 12;
        return {.turns = within / 3, .twelfths = within % 3};
    }
    constexpr int inTwelfths() const { return 3 * turns + twelfths; }
    /// The radians by which it is turned beyond its quarter turns.
    constexpr double slant() const { return tilt + twelfths * (quarterTurn / 3); }

    /// Both counts as one number, as files and messages have them.
    constexpr int turnCode() const { return turns + 4 * twelfths; }
    constexpr void setTurnCode(int code) {
        turns = code % 4;
        twelfths = code / 4;
    }

    static constexpr Vec2 turned(Vec2 v, int quarters) {
        const Vec2 half = (quarters & 2) != 0 ? -v : v;
        return (quarters & 1) != 0 ? perpendicular(half) : half;
    }

    static constexpr Vec2 tilted(Vec2 v, double radians) {
        return radians == 0 ? v : Rotation::of(radians)(v);
    }

    constexpr Vec2 toTable(Vec2 home) const { return tilted(turned(home, turns), slant()) + shift; }
    constexpr Vec2 toHome(Vec2 table) const { return turned(tilted(table - shift, -slant()), -turns); }
    constexpr Rect toTable(const Rect& home) const {
        const Rect box = Rect::at(toTable(home.min), {}).including(toTable(home.max));
        return slant() == 0 ? box
                            : box.including(toTable(Vec2{home.min.x, home.max.y}))
                                  .including(toTable(Vec2{home.max.x, home.min.y}));
    }

    constexpr PiecePose moved(Vec2 by) const { return {shift + by, turns, tilt, twelfths}; }
    constexpr PiecePose turnedAbout(Vec2 pivot, int quarters) const {
        return {turned(shift - pivot, quarters) + pivot, (turns + quarters) & 3, tilt, twelfths};
    }
    /// Turns it by whole steps. From between two steps, the first goes only as far as the next.
    constexpr PiecePose steppedAbout(Vec2 pivot, int steps, TurnStep step) const {
        if (step == TurnStep::Quarter)
            return turnedAbout(pivot, steps);
        const int size = static_cast<int>(step);
        const PiecePose next =
            ofTwelfths(((inTwelfths() + (steps < 0 ? size - 1 : 0)) / size + steps) * size);
        return next.moved(pivot - next.toTable(toHome(pivot)));
    }
    constexpr PiecePose straightenedAbout(Vec2 pivot) const {
        return tilt == 0 ? *this : PiecePose{tilted(shift - pivot, -tilt) + pivot, turns, 0, twelfths};
    }

    constexpr bool operator==(const PiecePose&) const = default;
};

/// All that play changes about a piece. Every member of a group has the same state.
struct PieceState {
    PiecePose at;
    PieceId group = 0; ///< The group's id, which is the id of one of its members.
    int layer = 0;     ///< Higher lies on top.
    int tray = 0;
    bool placed = false; ///< Whether it is fixed at its home in the frame.

    constexpr bool operator==(const PieceState&) const = default;
};

struct PieceChange {
    PieceId piece = 0;
    PieceState state;
};

/// The changes that give every piece its state in the list.
inline std::vector<PieceChange> changesToAll(std::span<const PieceState> states) {
    std::vector<PieceChange> changes;
    changes.reserve(states.size());
    for (const PieceState& state : states)
        changes.push_back({static_cast<PieceId>(changes.size()), state});
    return changes;
}

} // namespace tumblegrid::inline puzzle

#pragma once

#include "libpuzzle/base/pose.hpp"
#include "libpuzzle/base/rect.hpp"
#include "libpuzzle/jigsaw/cut_plan.hpp"

#include <span>
#include <vector>

namespace tumblegrid::inline puzzle {

/// The number of trays. Tray 0 is the table itself. A piece in another tray keeps the pose that it last had
/// on the table.
inline constexpr int trayCount = 7;
inline constexpr int highestLayer = (1 << 30) - 1;

/// Where a group of pieces lies: the whole picture is turned about its origin, then shifted. Joined pieces
/// therefore have the same pose, and a piece at home has the default one.
struct QuarterPose {
    Vec2 shift;
    int turns = 0; ///< Quarter turns, clockwise on the screen, from 0 to 3.
    /// An extra turn in radians, from -pi to pi. Zero except for a solid piece that has slid.
    double tilt = 0;

    static constexpr Vec2 turned(Vec2 v, int quarters) {
        const Vec2 half = (quarters & 2) != 0 ? -v : v;
        return (quarters & 1) != 0 ? perpendicular(half) : half;
    }

    static constexpr Vec2 tilted(Vec2 v, double radians) {
        return radians == 0 ? v : Rotation::of(radians)(v);
    }

    constexpr Vec2 toTable(Vec2 home) const { return tilted(turned(home, turns), tilt) + shift; }
    constexpr Vec2 toHome(Vec2 table) const { return turned(tilted(table - shift, -tilt), -turns); }
    constexpr Rect toTable(const Rect& home) const {
        const Rect box = Rect::at(toTable(home.min), {}).including(toTable(home.max));
        return tilt == 0 ? box
                         : box.including(toTable(Vec2{home.min.x, home.max.y}))
                               .including(toTable(Vec2{home.max.x, home.min.y}));
    }

    constexpr QuarterPose moved(Vec2 by) const { return {shift + by, turns, tilt}; }
    constexpr QuarterPose turnedAbout(Vec2 pivot, int quarters) const {
        return {turned(shift - pivot, quarters) + pivot, (turns + quarters) & 3, tilt};
    }
    constexpr QuarterPose straightenedAbout(Vec2 pivot) const {
        return tilt == 0 ? *this : QuarterPose{tilted(shift - pivot, -tilt) + pivot, turns};
    }

    constexpr bool operator==(const QuarterPose&) const = default;
};

/// All that play changes about a piece. Every member of a group has the same state.
struct PieceState {
    QuarterPose at;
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

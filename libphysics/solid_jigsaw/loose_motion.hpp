#pragma once

#include "libpuzzle/base/tick_clock.hpp"
#include "libpuzzle/jigsaw/table.hpp"

namespace tumblegrid::physics {

/// Something other than the player that moves loose pieces, through Table::slide.
class LooseMotion {
public:
    LooseMotion() = default;
    LooseMotion(const LooseMotion&) = delete;
    LooseMotion& operator=(const LooseMotion&) = delete;
    virtual ~LooseMotion() = default;

    /// One fixed tick. The player may have made any move since the last. Gives whether anything still
    /// moves; once nothing does, ticks stop until the player next acts.
    virtual bool tick(Table& table) = 0;

    /// The player has asked to shake the table.
    virtual void shake() = 0;

    /// The box that pieces are pouring from, while they are.
    virtual std::optional<Rect> box() const = 0;
};

} // namespace tumblegrid::physics

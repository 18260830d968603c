#pragma once

#include "libpuzzle/base/vec2.hpp"

namespace tumblegrid::inline puzzle {

/// One drag gesture. It remembers where the piece was grabbed, so that the piece never jumps. It only
/// computes a target: the owner decides whether the piece may go there.
class Drag {
public:
    /// To centre the piece on the pointer instead, pass the pointer twice.
    constexpr Drag(Vec2 piece, Vec2 pointer) : m_offset(piece - pointer) {}

    /// Where the piece belongs with the pointer here.
    constexpr Vec2 target(Vec2 pointer) const { return pointer + m_offset; }

private:
    Vec2 m_offset;
};

/// For pieces that must not teleport: the velocity that closes the gap in `seconds`, at most `maxSpeed`.
inline Vec2 dragVelocity(Vec2 piece, Vec2 target, double seconds, double maxSpeed) {
    return capped((target - piece) / seconds, maxSpeed);
}

} // namespace tumblegrid::inline puzzle

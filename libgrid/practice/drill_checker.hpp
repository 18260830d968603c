#pragma once

#include "libgrid/game/game.hpp"
#include "libgrid/practice/drill.hpp"

#include <cstddef>
#include <cstdint>

namespace tumblegrid::inline grid {

/// Grades one attempt at a drill.
class DrillChecker {
public:
    enum class Grade : std::uint8_t { Open, Passed, OffShape, WastedKey, OutOfPieces, NoSpin };

    /// The aim must outlive the checker.
    explicit DrillChecker(const Drill::Aim& aim) : m_aim(&aim), m_shapeBuilt(aim.shape.empty()) {}

    /// Call after each input and each batch of ticks, with the events since the last call.
    void watch(const Game& game, const GameEvents& events);

    /// The grade so far. Once it is not Open, it never changes.
    Grade grade() const { return m_grade; }
    bool shapeBuilt() const { return m_shapeBuilt; }
    /// The steps of the aim's blueprint that have been played.
    Blueprint::Placed placed() const { return m_placed; }

private:
    void count(const Award& award);
    void follow(const event::Locked& lock);
    Grade currentGrade(const Game& game);

    const Drill::Aim* m_aim;
    Grade m_grade = Grade::Open;
    bool m_shapeBuilt;
    Blueprint::Placed m_placed;
    std::size_t m_spins = 0;
    int m_combo = 0;
    int m_chain = 0;
    bool m_perfect = false;
};

} // namespace tumblegrid::inline grid

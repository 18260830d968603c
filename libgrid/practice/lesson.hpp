#pragma once

#include "libgrid/game/parting.hpp"
#include "libgrid/practice/exercise.hpp"

#include <span>
#include <string>
#include <vector>

namespace tumblegrid::inline grid {

/// An exercise on two boards with shared keys, which shows one way in which they part.
struct Lesson : Exercise {
    std::string after;           ///< What the player reads once the boards have parted as they should.
    Cause cause = Cause::Tipped; ///< Of the first parting.
};

/// The names of all the lessons in assets/lessons, in order.
std::vector<std::string> lessonNames();

/// Returns the lessons that can be played with these engines, which must have dynamics. The first engine
/// runs them. The second runs the left board of a lesson that compares two engines.
std::vector<Lesson> lessonsOn(std::span<const std::string> engines);

} // namespace tumblegrid::inline grid

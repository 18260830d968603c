#pragma once

#include "apps/options/options.hpp"
#include "libgrid/practice/lesson.hpp"

#include <optional>
#include <vector>

namespace tumblegrid::blocks {

/// Returns the lessons that this build can play, on the options' engine if that has dynamics.
std::vector<Lesson> lessonsFor(const Options& options);

/// Returns the lesson that --lesson names, if it is given. Throws InputError if the chosen engine or this
/// build cannot play it.
std::optional<Lesson> lessonOf(const Options& options);

} // namespace tumblegrid::blocks

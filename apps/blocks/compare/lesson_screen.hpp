#pragma once

#include "apps/ui/widgets/screen.hpp"
#include "libgrid/practice/lesson.hpp"

#include <memory>
#include <string>

namespace tumblegrid::blocks {

/// Opens a lesson for the player to play or to watch. `options` are the settings, under the command line's
/// options if that named the lesson.
std::unique_ptr<Screen> openLesson(Shell& shell, Lesson lesson, const Options& options);

/// The name under which a lesson that has been seen through is stored, among the drills that were passed.
inline std::string progressKeyOf(const Lesson& lesson) {
    return "lesson:" + lesson.name;
}

} // namespace tumblegrid::blocks

#pragma once

#include <span>
#include <string>
#include <string_view>

namespace tumblegrid::inline puzzle {

/// Returns text such as "; did you mean 'grid'?" if `typed` looks like a typo for one of the names, and
/// otherwise an empty string.
std::string suggestion(std::string_view typed, std::span<const std::string_view> names,
                       std::string_view prefix = {});

/// Joins names as "a, b or c".
std::string alternatives(std::span<const std::string_view> names);

} // namespace tumblegrid::inline puzzle

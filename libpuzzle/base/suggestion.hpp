#pragma once

#include <span>
#include <string>
#include <string_view>

namespace tumblegrid::inline puzzle {

/// "; did you mean 'grid'?" if one of the names is a slip of the fingers away, and otherwise nothing.
std::string suggestion(std::string_view typed, std::span<const std::string_view> names,
                       std::string_view prefix = {});

/// "a, b or c"
std::string alternatives(std::span<const std::string_view> names);

} // namespace tumblegrid::inline puzzle

#pragma once

#include "libpuzzle/base/vec2.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

/// Whole numbers as bytes: seven bits a byte, so that small ones of either sign take one.
namespace tumblegrid::inline puzzle {

using Numbers = std::vector<std::int64_t>;

void appendNumber(std::string& bytes, std::int64_t number);

/// Takes one off the front. Throws InputError if it is cut short or lies outside the bounds.
std::int64_t takeNumber(std::string_view& bytes, std::int64_t least = INT64_MIN,
                        std::int64_t most = INT64_MAX);

/// To the last bit. What is taken may be any double, a NaN too.
void appendExact(std::string& bytes, double value);
void appendExact(std::string& bytes, Vec2 point);
double takeExact(std::string_view& bytes);
Vec2 takePoint(std::string_view& bytes);

/// With their number before them.
void appendCounted(std::string& bytes, std::string_view part);
std::string_view takeCounted(std::string_view& bytes);

/// Appends what it takes to turn `before` into `after`: two bytes if nothing changed.
void appendChanges(std::string& bytes, const Numbers& before, const Numbers& after);

/// The reverse. Throws InputError if the bytes make no sense.
void takeChanges(std::string_view& bytes, Numbers& numbers);

} // namespace tumblegrid::inline puzzle

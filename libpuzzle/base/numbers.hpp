#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

/// A list of integers. This file stores each as a varint (seven bits a byte, zigzag coded), so a small number
/// of either sign takes one byte.
namespace tumblegrid::inline puzzle {

using Numbers = std::vector<std::int64_t>;

void appendNumber(std::string& bytes, std::int64_t number);

/// Reads a number and removes it from the front of `bytes`. Throws InputError if it is cut short or lies
/// outside the bounds.
std::int64_t takeNumber(std::string_view& bytes, std::int64_t least = INT64_MIN,
                        std::int64_t most = INT64_MAX);

/// Appends the difference between `before` and `after`, which takes two bytes if nothing changed.
void appendChanges(std::string& bytes, const Numbers& before, const Numbers& after);

/// Reads a difference that appendChanges() wrote, and applies it to `numbers`. Throws InputError if the bytes
/// are not valid.
void takeChanges(std::string_view& bytes, Numbers& numbers);

} // namespace tumblegrid::inline puzzle

#include "libpuzzle/base/numbers.hpp"

#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/translate.hpp"

#include <algorithm>

namespace tumblegrid::inline puzzle {
namespace {

/// Wraps around instead of overflowing.
std::int64_t plus(std::int64_t a, std::uint64_t b) {
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(a) + b);
}

} // namespace

void appendNumber(std::string& bytes, std::int64_t number) {
    auto bits = static_cast<std::uint64_t>(number) << 1 ^ static_cast<std::uint64_t>(number >> 63);
    for (; bits >= 0x80; bits >>= 7)
        bytes += static_cast<char>(bits | 0x80);
    bytes += static_cast<char>(bits);
}

std::int64_t takeNumber(std::string_view& bytes, std::int64_t least, std::int64_t most) {
    std::uint64_t bits = 0;
    for (int shift = 0; shift < 64 && !bytes.empty(); shift += 7) {
        const auto byte = static_cast<unsigned char>(bytes.front());
        bytes.remove_prefix(1);
        bits |= std::uint64_t{byte & 0x7FU} << shift;
        if (byte >= 0x80)
            continue;
        const auto number = static_cast<std::int64_t>(bits >> 1 ^ (0 - (bits & 1)));
        if (number < least || number > most)
            throw InputError(tr("a number is out of range"));
        return number;
    }
    throw InputError(tr("a number is cut short"));
}

void appendChanges(std::string& bytes, const Numbers& before, const Numbers& after) {
    const std::int64_t kept = std::min(std::ssize(before), std::ssize(after));
    appendNumber(bytes, std::ssize(after) - std::ssize(before));
    for (std::int64_t i = 0, last = -1; i < kept; ++i) {
        if (after[i] == before[i])
            continue;
        appendNumber(bytes, i - last);
        appendNumber(bytes, plus(after[i], 0 - static_cast<std::uint64_t>(before[i])));
        last = i;
    }
    appendNumber(bytes, 0);
    for (std::int64_t i = kept; i < std::ssize(after); ++i)
        appendNumber(bytes, after[i]);
}

void takeChanges(std::string_view& bytes, Numbers& numbers) {
    constexpr std::int64_t longestList = 1 << 20;
    const std::int64_t growth = takeNumber(bytes, -std::ssize(numbers), longestList - std::ssize(numbers));
    if (growth < 0)
        numbers.resize(numbers.size() + growth);
    for (std::int64_t i = -1;;) {
        const std::int64_t gap = takeNumber(bytes, 0, std::ssize(numbers) - 1 - i);
        if (gap == 0)
            break;
        i += gap;
        numbers[i] = plus(numbers[i], takeNumber(bytes));
    }
    for (std::int64_t i = 0; i < growth; ++i)
        numbers.push_back(takeNumber(bytes));
}

} // namespace tumblegrid::inline puzzle

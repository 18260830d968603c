#include "libpuzzle/base/names.hpp"

#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/lines.hpp"
#include "libpuzzle/base/suggestion.hpp"
#include "libpuzzle/base/translate.hpp"

#include <algorithm>

namespace tumblegrid::inline puzzle {

std::vector<std::string_view> valuesOf(std::span<const Choice> choices) {
    std::vector<std::string_view> values;
    for (const Choice& choice : choices)
        values.emplace_back(choice.value);
    return values;
}

std::size_t indexOfName(std::string_view word, std::span<const Choice> choices, std::string_view what) {
    const auto found = std::ranges::find(choices, lowerCase(word), &Choice::value);
    if (found == choices.end())
        throw InputError(tr("unknown {} {}; it can be {}", what, inQuotes(lowerCase(word)),
                            alternatives(valuesOf(choices))));
    return found - choices.begin();
}

} // namespace tumblegrid::inline puzzle

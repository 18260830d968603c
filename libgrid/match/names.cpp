#include "libgrid/match/names.hpp"

#include "libpuzzle/base/input_error.hpp"

namespace tumblegrid::inline grid {

std::string foldedName(std::string_view word) {
    constexpr std::size_t longest = 40;
    std::string folded(word.substr(0, longest));
    for (char& letter : folded) {
        if (letter >= 'A' && letter <= 'Z')
            letter = static_cast<char>(letter - 'A' + 'a');
        else if (letter < ' ' || letter > '~')
            letter = '?';
    }
    return folded;
}

std::size_t indexOfName(std::string_view word, std::span<const std::string_view> words,
                        std::string_view what) {
    const std::string folded = foldedName(word);
    if (const auto found = std::ranges::find(words, folded); found != words.end())
        return found - words.begin();
    std::string message = "unknown " + std::string(what) + " '" + folded + "'; it can be ";
    for (std::size_t i = 0; i < words.size(); ++i)
        message.append(i == 0 ? "" : i + 1 == words.size() ? " or " : ", ").append(words[i]);
    throw InputError(message);
}

} // namespace tumblegrid::inline grid

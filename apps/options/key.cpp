#include "apps/options/key.hpp"

#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/lines.hpp"
#include "libpuzzle/base/suggestion.hpp"

#include <algorithm>

namespace tumblegrid::inline options {

std::string Key::label() const {
    struct Cap {
        Key key;
        std::string_view text;
    };
    static constexpr auto capLabels =
        std::to_array<Cap>({{"escape", "Esc"},      {"left-ctrl", "Ctrl"},    {"left-shift", "Shift"},
                            {"left-alt", "Alt"},    {"right-ctrl", "R Ctrl"}, {"right-shift", "R Shift"},
                            {"right-alt", "R Alt"}, {"left-bracket", "["},    {"right-bracket", "]"},
                            {"semicolon", ";"},     {"comma", ","},           {"period", "."},
                            {"quote", "'"},         {"slash", "/"},           {"backslash", "\\"},
                            {"grave", "`"},         {"equals", "="},          {"minus", "−"},
                            {"left", "←"},          {"right", "→"},           {"up", "↑"},
                            {"down", "↓"},          {"pad-left", "Pad ←"},    {"pad-right", "Pad →"},
                            {"pad-up", "Pad ↑"},    {"pad-down", "Pad ↓"},    {"pad-lb", "Pad LB"},
                            {"pad-rb", "Pad RB"}});
    for (const auto& [key, text] : capLabels)
        if (key == *this)
            return std::string(text);

    std::string words;
    for (const std::string_view word : wordsOf(name(), "-"))
        words += (words.empty() ? "" : " ") + upperCase(word.substr(0, 1)) + std::string(word.substr(1));
    return words;
}

std::vector<Key> parseKeys(std::string_view text) {
    std::vector<Key> keys;
    const std::string lowered = lowerCase(text);
    for (const std::string_view word : wordsOf(lowered, " \t,")) {
        if (word == "none")
            continue;
        const std::optional<Key> key = Key::named(word);
        if (!key)
            throw InputError("there is no key called " + inQuotes(word) + suggestion(word, Key::names));
        if (std::ranges::find(keys, *key) == keys.end())
            keys.push_back(*key);
    }
    return keys;
}

std::string formatKeys(const std::vector<Key>& keys) {
    std::string text;
    for (const Key key : keys)
        text += (text.empty() ? "" : " ") + std::string(key.name());
    return text.empty() ? "none" : text;
}

} // namespace tumblegrid::inline options

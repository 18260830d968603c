#include "apps/platform/keys/key.hpp"

#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/lines.hpp"
#include "libpuzzle/base/suggestion.hpp"
#include "libpuzzle/base/translate.hpp"

#include <algorithm>

namespace tumblegrid::inline keys {

std::vector<Key> parseKeys(std::string_view text) {
    std::vector<Key> keys;
    const std::string lowered = lowerCase(text);
    for (const std::string_view word : wordsOf(lowered, " \t,")) {
        if (word == "none")
            continue;
        const std::optional<Key> key = Key::named(word);
        if (!key)
            throw InputError(tr("there is no key called {}{}", inQuotes(word), suggestion(word, Key::names)));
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

} // namespace tumblegrid::inline keys

#pragma once

#include "libpuzzle/base/lines.hpp"

#include <map>

namespace tumblegrid {

inline std::string replacedAll(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

/// The bytes of an ASCII text as different people and editors would save it, by name.
inline std::map<std::string, std::string> savingsOf(const std::string& text) {
    const std::string windows = replacedAll(text, "\n", "\r\n");
    std::string little;
    std::string big;
    for (const char letter : windows) {
        little += {letter, '\0'};
        big += {'\0', letter};
    }
    return {{"plain", text},
            {"Windows", windows},
            {"old Mac", replacedAll(text, "\n", "\r")},
            {"byte-order mark", "\xEF\xBB\xBF" + windows},
            {"UTF-16 from Notepad", "\xFF\xFE" + little},
            {"UTF-16, big-endian", "\xFE\xFF" + big},
            {"UTF-16, unmarked", little},
            {"capitals", upperCase(text)},
            {"small letters", lowerCase(text)},
            {"no last line end", std::string(trimmed(text))},
            {"blank lines", "\n\n" + replacedAll(text, "\n", "\n\n")},
            {"stray spaces", "  " + replacedAll(replacedAll(text, " ", " \t "), "\n", " \t\n  ")},
            {"from a web page", replacedAll(replacedAll(text, " ", "\xC2\xA0"), "\n", "\xC2\xA0\n")}};
}

} // namespace tumblegrid

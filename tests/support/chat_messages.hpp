#pragma once

#include "libpuzzle/base/random.hpp"
#include "tests/support/savings.hpp"

#include <fmt/format.h>

#include <array>
#include <cctype>
#include <cstddef>
#include <string>
#include <string_view>

namespace tumblegrid {

template <std::size_t Count>
std::string anyOf(Random& random, const std::array<const char*, Count>& choices) {
    return choices[random.below(static_cast<int>(Count))];
}

/// Breaks each line that is longer than `width` bytes, though never inside a character.
inline std::string hardWrapped(std::string_view text, std::size_t width) {
    std::string wrapped;
    for (std::size_t column = 0; const char byte : text) {
        if (byte != '\n' && column >= width && (byte & 0xC0) != 0x80) {
            wrapped += '\n';
            column = 0;
        }
        wrapped += byte;
        column = byte == '\n' ? 0 : column + 1;
    }
    return wrapped;
}

/// A code as someone might send it: wrapped, escaped, marked up, in a sentence and quoted, each by chance.
inline std::string inAChatMessage(std::string code, Random& random) {
    constexpr std::array markups{"{0}",
                                 "{0}",
                                 "`{0}`",
                                 "```\n{0}\n```",
                                 "```text\n{0}\n```",
                                 "**{0}**",
                                 "_{0}_",
                                 "||{0}||",
                                 "\"{0}\"",
                                 "“{0}”",
                                 "«{0}»",
                                 "'{0}'",
                                 "({0})",
                                 "<{0}>",
                                 "[code]{0}[/code]",
                                 "[b]{0}[/b]",
                                 "<code>{0}</code>",
                                 "<p class=\"x\">{0}</p>",
                                 "&quot;{0}&quot;",
                                 "「{0}」",
                                 "\u200E{0}\u200B"};
    constexpr std::array links{"http://{0}",
                               "<https://example.org/?{0}>",
                               "[my stack](https://example.org/?{0})",
                               "[url=https://example.org/#?d={0}&lng=en]this[/url]",
                               "[{0}](http://{0})",
                               "<a href=\"http://{0}\">{0}</a>",
                               "<http://{0}|{0}>"};
    constexpr std::array before{"",
                                "",
                                "Have a look at ",
                                "Join me at 8: ",
                                "Ada, 12:30/13:00\n",
                                "見て ",
                                "mail david123@example.org or use ",
                                "tumblegrid: hosting until Ctrl-C; the invitation is ",
                                "Hello,\n\n"};
    constexpr std::array after{"",
                               "",
                               ".",
                               "!",
                               "?",
                               "? Any ideas?",
                               ", thanks",
                               "…",
                               " see you",
                               " with the TSD first",
                               " lol",
                               " I think",
                               " — Ada",
                               "—Ada",
                               " 🙂",
                               "\nthe best there is",
                               "\n\nBye,\nAda",
                               " PCO2 on my iPhone",
                               "\nhttps://example.org/aB3dE5gH7jK9",
                               "です。"};
    const bool oneLine = code.find('\n') == std::string::npos;
    switch (random.below(8)) {
    case 0: {
        std::string escaped;
        for (const unsigned char byte : code)
            escaped += std::isalnum(byte) != 0 ? std::string(1, static_cast<char>(byte))
                                               : fmt::format("%{:02X}", byte);
        code = escaped;
        break;
    }
    case 1:
        code.insert(random.below(static_cast<int>(code.size())),
                    anyOf(random, std::array{"\u200B", "\u00AD", "\uFEFF", "<wbr>"}));
        break;
    case 2:
        code = replacedAll(replacedAll(replacedAll(code, "/", "&#x2F;"), "@", "&#64;"), "\n", "<br>\n");
        break;
    case 3:
    case 4:
        code = hardWrapped(code, (oneLine ? 12 : 60) + random.below(oneLine ? 68 : 20));
        break;
    case 5:
        code = replacedAll(hardWrapped(code, 60 + random.below(20)), "\n", " ");
        break;
    default:
        break;
    }
    const bool linked = oneLine && code.find_first_of("< ") == std::string::npos && random.below(3) == 0;
    std::string message = anyOf(random, before);
    message += fmt::format(fmt::runtime(linked ? anyOf(random, links) : anyOf(random, markups)), code);
    message += anyOf(random, after);
    const std::string margin = anyOf(random, std::array{"", "", "> ", ">> ", "> > ", "&gt; ", "    ", "| "});
    const std::string lineEnd = anyOf(random, std::array{"\n", "\r\n"});
    return margin + replacedAll(message, "\n", lineEnd + margin);
}

} // namespace tumblegrid

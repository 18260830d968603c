#include "libpuzzle/base/plain_text.hpp"

#include "libpuzzle/base/lines.hpp"
#include "libpuzzle/base/text_file.hpp"

#include <glib.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <map>
#include <optional>

namespace tumblegrid::inline puzzle {
namespace {

/// The first `size` bytes of some text stand for `meaning`.
struct Markup {
    std::size_t size = 0;
    std::string meaning;
};

std::string utf8Of(gunichar character) {
    std::array<char, 6> bytes{};
    return {bytes.data(), static_cast<std::size_t>(g_unichar_to_utf8(character, bytes.data()))};
}

std::optional<Markup> percentEscapeAt(std::string_view text) {
    const auto byte = text.size() < 3 ? std::nullopt : toNumber<unsigned char>(text.substr(1, 2), 16);
    return byte ? std::optional(Markup{3, {static_cast<char>(*byte)}}) : std::nullopt;
}

/// Reads a backslash escape of Markdown or JSON.
std::optional<Markup> backslashEscapeAt(std::string_view text) {
    if (text.starts_with("\\n") || text.starts_with("\\r"))
        return Markup{2, text[1] == 'n' ? "\n" : "\r"};
    if (text.size() > 1 && std::string_view("/+-.:@?[]()_*\"").find(text[1]) != std::string_view::npos)
        return Markup{2, {text[1]}};
    return std::nullopt;
}

std::optional<Markup> entityAt(std::string_view text) {
    static const std::map<std::string_view, std::string_view> named{
        {"amp", "&"},   {"lt", "<"},    {"gt", ">"},     {"quot", "\""}, {"apos", "'"}, {"nbsp", " "},
        {"shy", ""},    {"zwj", ""},    {"zwnj", ""},    {"ndash", "-"}, {"plus", "+"}, {"sol", "/"},
        {"colon", ":"}, {"quest", "?"}, {"commat", "@"}, {"lsqb", "["},  {"rsqb", "]"}, {"period", "."}};
    constexpr std::size_t longest = 10;
    const std::size_t end = text.substr(0, longest).find(';');
    if (end == std::string_view::npos)
        return std::nullopt;
    const std::string name = lowerCase(text.substr(1, end - 1));
    if (const auto found = named.find(name); found != named.end())
        return Markup{end + 1, std::string(found->second)};
    const auto number = name.starts_with("#x")  ? toNumber<gunichar>(name.substr(2), 16)
                        : name.starts_with('#') ? toNumber<gunichar>(name.substr(1))
                                                : std::nullopt;
    return number ? std::optional(Markup{end + 1, utf8Of(*number)}) : std::nullopt;
}

/// Reads an HTML tag, which becomes a space or a line break; a link's tag becomes its address. `<https://…>`
/// and `<v115@…>` are not tags.
std::optional<Markup> tagAt(std::string_view text) {
    constexpr auto blocks = std::to_array<std::string_view>({"br", "p", "div", "li", "tr", "blockquote"});
    const std::size_t end = text.find_first_of("<>", 1);
    if (end == std::string_view::npos || text[end] != '>')
        return std::nullopt;
    const std::size_t start = text[1] == '/' ? 2 : 1;
    const std::string tag = lowerCase(text.substr(start, end - start));
    const std::string name = tag.substr(0, tag.find_first_not_of("abcdefghijklmnopqrstuvwxyz"));
    const std::string_view rest = std::string_view(tag).substr(name.size());
    const bool hasAttributes = rest.find_first_of(" \n") == 0 && rest.find('=') != std::string_view::npos;
    if (name.empty() || !(hasAttributes || rest.find_first_not_of(" /") == std::string_view::npos))
        return std::nullopt;
    if (std::ranges::count(blocks, name) > 0)
        return Markup{end + 1, "\n"};
    if (const std::size_t link = tag.find("href="); link != std::string::npos)
        return Markup{end + 1, " (" + std::string(text.substr(start + link, tag.size() - link)) + ") "};
    return Markup{end + 1, name == "wbr" ? "" : " "};
}

std::string withoutMarkup(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const std::optional<Markup> markup = text[0] == '%'    ? percentEscapeAt(text)
                                             : text[0] == '\\' ? backslashEscapeAt(text)
                                             : text[0] == '&'  ? entityAt(text)
                                             : text[0] == '<'  ? tagAt(text)
                                                               : std::nullopt;
        plain += markup ? std::string_view(markup->meaning) : text.substr(0, 1);
        text.remove_prefix(markup ? markup->size : 1);
    }
    return plain;
}

std::string asciiFor(gunichar character) {
    constexpr gunichar fullWidthShift = 0xFEE0;
    constexpr std::u32string_view quotes = U"‚„「」『』〝〞";
    const GUnicodeType type = g_unichar_type(character);
    const bool variationSelector = character >= 0xFE00 && character <= 0xFE0F;
    if (type == G_UNICODE_FORMAT || variationSelector)
        return "";
    if (character > fullWidthShift + ' ' && character <= fullWidthShift + '~')
        return utf8Of(character - fullWidthShift);
    if (g_unichar_isspace(character) != 0)
        return type == G_UNICODE_SPACE_SEPARATOR ? " " : "\n";
    if (type == G_UNICODE_DASH_PUNCTUATION || character == U'−')
        return character == U'—' ? " - " : "-";
    const bool quote = type == G_UNICODE_INITIAL_PUNCTUATION || type == G_UNICODE_FINAL_PUNCTUATION ||
                       quotes.find(character) != std::u32string_view::npos;
    return quote ? "\"" : utf8Of(character);
}

/// `text` is valid UTF-8.
std::string withoutTypography(const std::string& text) {
    std::string plain;
    for (const char* at = text.c_str(); *at != '\0'; at = g_utf8_next_char(at))
        plain += (*at & 0x80) == 0 ? std::string(1, *at) : asciiFor(g_utf8_get_char(at));
    return plain;
}

/// Strips quoting and emphasis from the ends of each line. Also strips a final backslash or equals sign, with
/// which a shell or a mail program marks a continued line.
std::string withoutMargins(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(text.size(), line.size() + 1));
        line.remove_prefix(std::min(line.size(), line.find_first_not_of(" \t`*_~\"|>#")));
        plain.append(line.substr(0, line.find_last_not_of(" \t`*_~\"|\\=") + 1)) += '\n';
    }
    return plain;
}

} // namespace

std::string plainText(std::string_view message) {
    // A link may be wrapped in another link, which is then quoted in HTML.
    constexpr int maxLayers = 3;
    std::string text(message);
    const auto holds = [&](std::string_view marks) {
        return std::ranges::any_of(marks, [&](char mark) { return text.find(mark) != std::string::npos; });
    };
    for (int layer = 0; layer < maxLayers && holds("%\\&<"); ++layer)
        text = withoutMarkup(text);
    if (std::ranges::any_of(text, [](char byte) { return byte == '\r' || (byte & 0x80) != 0; }))
        text = withoutTypography(decodeText(text));
    return withoutMargins(text);
}

} // namespace tumblegrid::inline puzzle

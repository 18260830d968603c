#include "libpuzzle/base/text_file.hpp"

#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/lines.hpp"

#include <fmt/format.h>
#include <rapidjson/encodedstream.h>
#include <rapidjson/memorystream.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

namespace tumblegrid::inline puzzle {

std::string readBytes(const std::filesystem::path& file, std::size_t maxBytes) {
    std::ifstream in(file, std::ios::binary);
    std::string bytes;
    for (std::array<char, 65536> block{}; in && bytes.size() <= maxBytes;)
        bytes.append(block.data(), in.read(block.data(), block.size()).gcount());
    if (!in && !in.eof())
        throw InputError(
            fmt::format("{}: cannot read it: {}", file.string(), std::generic_category().message(errno)));
    if (bytes.size() > maxBytes) {
        const bool megabytes = maxBytes >> 20 != 0;
        throw InputError(fmt::format("{}: too large: the limit is {} {}", file.string(),
                                     maxBytes >> (megabytes ? 20 : 10), megabytes ? "MB" : "KB"));
    }
    return bytes;
}

std::string decodeText(std::string_view bytes) {
    // RapidJSON tells the encoding from four bytes, by the rule of RFC 4627. Only our first character is
    // sure to be ASCII or a mark, so it sees that twice. ICU's own detector goes by statistics, and takes a
    // short file in UTF-8 for Latin-1.
    constexpr std::array encodings{"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"};
    const std::string first = fmt::format("{0}{0}", bytes.substr(0, 2));
    rapidjson::MemoryStream start(first.data(), first.size());
    const auto type = rapidjson::AutoUTFInputStream<unsigned, rapidjson::MemoryStream>(start).GetType();
    std::string utf8;
    icu::UnicodeString(bytes.data(), static_cast<int>(bytes.size()), encodings[type]).toUTF8String(utf8);

    std::string text;
    for (std::size_t i = utf8.starts_with("\xEF\xBB\xBF") ? 3 : 0; i < utf8.size(); ++i)
        if (utf8[i] != '\r' || utf8[i + 1] != '\n')
            text += utf8[i] == '\r' ? '\n' : utf8[i];
    return text;
}

std::string printable(std::string_view name) {
    icu::UnicodeString letters = icu::UnicodeString::fromUTF8({name.data(), static_cast<int>(name.size())});
    for (int i = 0; i < letters.length(); ++i)
        if (u_charType(letters[i]) == U_CONTROL_CHAR || letters[i] >= 0xFFFE)
            letters.setCharAt(i, 0xFFFD);
    std::string text;
    return letters.toUTF8String(text);
}

std::string shortName(std::string_view name) {
    std::string shown = printable(trimmed(name.substr(0, 1000)));
    int characters = 0;
    shown.erase(
        std::ranges::find_if(
            shown, [&](char byte) { return (byte & 0xC0) != 0x80 && ++characters > mostNameCharacters; }),
        shown.end());
    return shown;
}

} // namespace tumblegrid::inline puzzle

#include "libpuzzle/base/text_file.hpp"

#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/lines.hpp"
#include "libpuzzle/base/translate.hpp"

#include <glib.h>
#include <rapidjson/encodedstream.h>
#include <rapidjson/memorystream.h>

#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

namespace tumblegrid::inline puzzle {
namespace {

/// An output stream for RapidJSON, whose own StringBuffer does arithmetic on a null pointer.
struct StringSink {
    using Ch = char;
    void Put(char byte) { text += byte; } // NOLINT(readability-identifier-naming): RapidJSON's name

    std::string text;
};

} // namespace

std::string readBytes(const std::filesystem::path& file, std::size_t maxBytes) {
    std::ifstream in(file, std::ios::binary);
    std::string bytes;
    std::error_code unknown; // A pipe has no size, and then this gives the largest number.
    if (const std::uintmax_t size = file_size(file, unknown); size <= maxBytes)
        bytes.reserve(size);
    for (std::array<char, 65536> block{}; in && bytes.size() <= maxBytes;)
        bytes.append(block.data(), in.read(block.data(), block.size()).gcount());
    if (const int cause = errno; !in && !in.eof()) {
        std::error_code ignored; // Windows would say of a folder that permission is denied.
        throw InputError(tr("{}: cannot read it: {}", file.string(),
                            std::generic_category().message(is_directory(file, ignored) ? EISDIR : cause)));
    }
    if (bytes.size() > maxBytes) {
        const bool megabytes = maxBytes >> 20 != 0;
        throw InputError(tr("{}: too large: the limit is {} {}", file.string(),
                            maxBytes >> (megabytes ? 20 : 10), megabytes ? "MB" : "KB"));
    }
    return bytes;
}

std::string decodeText(std::string_view bytes) {
    // The stream reads up to four bytes ahead.
    const std::string padded = std::string(bytes) + "    ";
    rapidjson::MemoryStream raw(padded.data(), padded.size());
    rapidjson::AutoUTFInputStream<unsigned, rapidjson::MemoryStream> in(raw);
    StringSink utf8;
    while (in.Tell() <= bytes.size())
        if (in.GetType() == rapidjson::kUTF8) // Transcoding would swallow what follows a stray byte.
            utf8.Put(static_cast<char>(in.Take()));
        else if (!rapidjson::Transcoder<rapidjson::AutoUTF<unsigned>, rapidjson::UTF8<>>::Transcode(in, utf8))
            utf8.Put('\xFF');

    std::string text;
    g_autofree char* valid = g_utf8_make_valid(utf8.text.c_str(), std::ssize(utf8.text));
    for (const char* byte = valid; *byte != '\0'; ++byte)
        if (byte[0] != '\r' || byte[1] != '\n')
            text += *byte == '\r' ? '\n' : *byte;
    return text;
}

std::string printable(std::string_view name) {
    std::string text;
    g_autofree char* valid = g_utf8_make_valid(std::string(name).c_str(), std::ssize(name));
    for (const char* at = valid; *at != '\0'; at = g_utf8_next_char(at)) {
        const gunichar letter = g_utf8_get_char(at);
        const bool harmful = g_unichar_iscntrl(letter) != 0 || letter == 0xFFFE || letter == 0xFFFF;
        text += harmful ? "\uFFFD" : std::string_view(at, g_utf8_next_char(at));
    }
    return text;
}

std::string shortName(std::string_view name) {
    std::string shown = printable(trimmed(name.substr(0, 1000)));
    int characters = 0;
    shown.erase(
        std::ranges::find_if(
            shown, [&](char byte) { return (byte & 0xC0) != 0x80 && ++characters > maxNameCharacters; }),
        shown.end());
    return shown;
}

} // namespace tumblegrid::inline puzzle

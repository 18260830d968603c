#include "libgrid/replay/file/container.hpp"

#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/plain_text.hpp"
#include "libpuzzle/base/translate.hpp"

#include <fmt/format.h>

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <sstream>
#include <utility>

namespace tumblegrid::inline grid {
namespace {

constexpr std::string_view base32Digits = "0123456789abcdefghjkmnpqrstvwxyz";
constexpr std::string_view sealKey = "seal";

const Bytef* zlibBytes(std::string_view bytes) {
    return reinterpret_cast<const Bytef*>(bytes.data());
}

std::string deflated(std::string_view bytes) {
    const auto length = static_cast<uLong>(bytes.size());
    uLongf size = compressBound(length);
    std::string packed(size, '\0');
    if (compress(reinterpret_cast<Bytef*>(packed.data()), &size, zlibBytes(bytes), length) != Z_OK)
        throw std::bad_alloc();
    packed.resize(size);
    return packed;
}

std::string inflated(std::string_view packed, std::size_t limit, const Line& heading) {
    z_stream stream{.next_in = zlibBytes(packed), .avail_in = static_cast<uInt>(packed.size())};
    if (inflateInit(&stream) != Z_OK)
        throw std::bad_alloc();
    const std::unique_ptr<z_stream, int (*)(z_stream*)> cleanUp(&stream, inflateEnd);
    std::string bytes;
    std::array<char, 65536> block{};
    for (int status = Z_OK; status != Z_STREAM_END;) {
        stream.next_out = reinterpret_cast<Bytef*>(block.data());
        stream.avail_out = block.size();
        status = inflate(&stream, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END)
            heading.refuse(tr("this section is damaged"));
        if (stream.total_out > limit)
            heading.refuse(tr("too large: a replay may unpack to {} MB", maxInflatedBytes >> 20));
        bytes.append(block.data(), block.size() - stream.avail_out);
    }
    return bytes;
}

std::string toBase32(std::string_view bytes) {
    std::string digits;
    unsigned bits = 0;
    int count = 0;
    for (const unsigned char byte : bytes) {
        bits = bits << 8 | byte;
        for (count += 8; count >= 5; count -= 5)
            digits += base32Digits[bits >> (count - 5) & 31];
    }
    if (count > 0)
        digits += base32Digits[bits << (5 - count) & 31];
    return digits;
}

/// A line's text in lower case and without spaces.
std::string normalisedText(const Line& line) {
    std::string normalisedLine;
    for (const std::string_view word : wordsOf(line.text))
        normalisedLine += lowerCase(word);
    return normalisedLine;
}

std::string fromBase32(std::span<const Line> lines) {
    std::string bytes;
    unsigned bits = 0;
    int count = 0;
    for (const Line& line : lines)
        for (const char digit : normalisedText(line)) {
            const std::size_t value = base32Digits.find(digit);
            if (value == std::string_view::npos)
                line.refuse(tr("this line is damaged"));
            bits = bits << 5 | static_cast<unsigned>(value);
            if (count += 5; count >= 8)
                bytes += static_cast<char>(bits >> (count -= 8));
        }
    return bytes;
}

std::string sealOver(std::span<const Line> lines) {
    uLong crc = crc32(0, nullptr, 0);
    for (const Line& line : lines) {
        const std::string normalisedLine = normalisedText(line);
        crc = crc32_z(crc, zlibBytes(normalisedLine), normalisedLine.size());
    }
    return fmt::format("{:08x}", crc);
}

bool isSeal(const Line& line) {
    // No line of a section starts like this, since base 32 has no L.
    return normalisedText(line).starts_with(sealKey);
}

bool isHeading(const Line& line) {
    return line.text.starts_with('[');
}

/// Where a replay begins in a line, and the word that the line has after its version.
struct Opening {
    std::size_t at = 0;
    std::string more;
};

std::optional<Opening> openingIn(std::string_view line) {
    const std::string lower = lowerCase(line);
    const std::size_t at = lower.rfind(replayMagic);
    if (at == std::string::npos)
        return std::nullopt;
    std::istringstream words(lower.substr(at + replayMagic.size()));
    std::int64_t version = 0;
    if (!(words >> version))
        return std::nullopt;
    Opening opening{at};
    words >> opening.more;
    return opening.more.empty() || opening.more == "rules-version" ? std::optional(opening) : std::nullopt;
}

} // namespace

bool looksLikeReplay(std::string_view message) {
    constexpr std::size_t longestGreeting = 1 << 16;
    const std::string text = plainText(message.substr(0, longestGreeting));
    return std::ranges::any_of(linesOf(text, {}),
                               [](const Line& line) { return openingIn(line.text).has_value(); });
}

std::string withLinesRestored(std::string text) {
    std::istringstream words(text);
    std::optional<Opening> opening;
    std::size_t start = 0;
    for (std::string line; std::getline(words, line) && !(opening = openingIn(line));)
        start += line.size() + 1;
    if (!opening || opening->more.empty())
        return text;
    text.erase(start);
    words.clear();
    words.seekg(static_cast<std::streamoff>(start + opening->at));
    bool inSections = false;
    for (std::string word, value; words >> word; text += '\n') {
        text += word;
        inSections = (inSections || word.starts_with('[')) && lowerCase(word) != sealKey;
        if (!inSections && words >> value)
            text += ' ' + value;
    }
    return text;
}

std::vector<Line> replayLinesOf(std::string_view text, std::string_view source) {
    std::vector<Line> lines;
    bool begun = false;
    for (Line line : linesOf(text, source)) {
        if (const std::optional<Opening> opening = openingIn(line.text)) {
            if (std::exchange(begun, true))
                line.refuse(tr("a second replay begins here: a file can hold only one"));
            lines.clear();
            line.text.remove_prefix(opening->at);
        }
        lines.push_back(line);
    }
    if (lines.empty() ||
        !replayMagic.starts_with(lowerCase(lines.front().text.substr(0, replayMagic.size()))))
        throw InputError(
            tr("{}: not a Tumblegrid replay: no line has '{}' and a version", source, replayMagic));
    return lines;
}

void ContainerWriter::entry(std::string_view key, std::string_view value) {
    m_text += fmt::format("{} {}\n", key, value);
}

void ContainerWriter::section(std::string_view name, std::string_view bytes) {
    constexpr std::size_t lineLength = 100;
    if (bytes.empty())
        return;
    m_text += fmt::format("\n[{}]\n", name);
    const std::string digits = toBase32(deflated(bytes));
    for (std::size_t at = 0; at < digits.size(); at += lineLength)
        m_text.append(digits, at, lineLength) += '\n';
}

std::string withSeal(std::string_view text) {
    return fmt::format("{}\n{} {}\n", text, sealKey, sealOver(linesOf(text, {})));
}

Container openContainer(const std::vector<Line>& lines) {
    const auto seal = std::ranges::find_if(lines, isSeal);
    const std::string expected = std::string(sealKey) + sealOver({lines.begin(), seal});
    if (seal == lines.end() &&
        normalisedText(lines.back())
            .ends_with(std::string(sealKey) + std::string(wordsOf(lines.back().text).back())))
        lines.back().refuse(tr("the replay has been edited or damaged: something stands before its seal"));
    if (seal == lines.end() || normalisedText(*seal).size() < expected.size())
        lines.back().refuse(tr("the replay is truncated: it ends before its seal"));
    if (!normalisedText(*seal).starts_with(expected))
        seal->refuse(tr("the replay has been edited or damaged: it does not match its seal"));

    Container container;
    auto line = lines.begin();
    for (; line != seal && !isHeading(*line); ++line) {
        const std::string_view key = wordsOf(line->text).front();
        const Line value{line->source, line->number, trimmed(line->text.substr(key.size()))};
        if (!container.entries.emplace(lowerCase(key), value).second)
            line->refuse(tr("{} is given twice", inQuotes(key)));
    }
    for (std::size_t room = maxInflatedBytes; line != seal;) {
        const auto end = std::find_if(line + 1, seal, isHeading);
        const std::string heading = normalisedText(*line);
        std::string bytes = inflated(fromBase32({line + 1, end}), room, *line);
        room -= bytes.size();
        container.sections[heading.substr(1, heading.size() - 2)] = std::move(bytes);
        line = end;
    }
    return container;
}

} // namespace tumblegrid::inline grid

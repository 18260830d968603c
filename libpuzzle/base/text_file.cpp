#include "libpuzzle/base/text_file.hpp"

#include "libpuzzle/base/input_error.hpp"

#include <fmt/format.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <unistd.h>

namespace tumblegrid::inline puzzle {
namespace {

struct FileCloser {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, FileCloser>;

std::string lastSystemError() {
    return std::generic_category().message(errno);
}

void appendUtf8(std::string& text, char32_t code) {
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    const int tail = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    text += static_cast<char>((0xFF80U >> tail) | (code >> (6 * tail)));
    for (int i = tail - 1; i >= 0; --i)
        text += static_cast<char>(0x80U | ((code >> (6 * i)) & 0x3FU));
}

std::string fromUtf16(std::string_view bytes, bool bigEndian) {
    const auto unit = [&](std::size_t at) -> char32_t {
        const auto byte = [&](std::size_t i) { return static_cast<unsigned char>(bytes[at + i]); };
        return bigEndian ? byte(0) << 8 | byte(1) : byte(1) << 8 | byte(0);
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t code = unit(at);
        if (code >> 10 == 0x36 && at + 3 < bytes.size() && unit(at + 2) >> 10 == 0x37) {
            at += 2;
            code = 0x10000 + ((code & 0x3FFU) << 10 | (unit(at) & 0x3FFU));
        }
        appendUtf8(text, code);
    }
    return text;
}

std::string toUtf8(std::string_view bytes) {
    // Without a mark, UTF-16 still shows: all our formats begin with an ASCII character.
    const bool twoBytes = bytes.size() >= 2;
    if (bytes.starts_with("\xFF\xFE") || (twoBytes && bytes[0] != 0 && bytes[1] == 0))
        return fromUtf16(bytes, false);
    if (bytes.starts_with("\xFE\xFF") || (twoBytes && bytes[0] == 0 && bytes[1] != 0))
        return fromUtf16(bytes, true);
    return std::string(bytes);
}

bool writeWhole(const std::filesystem::path& file, std::string_view bytes, bool durable) {
    const OpenFile out(std::fopen(file.c_str(), "wb"));
    return out && std::fwrite(bytes.data(), 1, bytes.size(), out.get()) == bytes.size() &&
           std::fflush(out.get()) == 0 && (!durable || fsync(fileno(out.get())) == 0);
}

} // namespace

std::string readBytes(const std::filesystem::path& file, std::size_t maxBytes) {
    const OpenFile in(std::fopen(file.c_str(), "rb"));
    std::string bytes;
    std::array<char, 65536> block{};
    while (in && std::feof(in.get()) == 0 && std::ferror(in.get()) == 0 && bytes.size() <= maxBytes)
        bytes.append(block.data(), std::fread(block.data(), 1, block.size(), in.get()));
    if (!in || std::ferror(in.get()) != 0)
        throw InputError(fmt::format("{}: cannot read it: {}", file.string(), lastSystemError()));
    if (bytes.size() > maxBytes) {
        const bool megabytes = maxBytes >> 20 != 0;
        throw InputError(fmt::format("{}: too large: the limit is {} {}", file.string(),
                                     maxBytes >> (megabytes ? 20 : 10), megabytes ? "MB" : "KB"));
    }
    return bytes;
}

std::string decodeText(std::string_view bytes) {
    const std::string utf8 = toUtf8(bytes);
    std::string text;
    text.reserve(utf8.size());
    for (std::size_t i = utf8.starts_with("\xEF\xBB\xBF") ? 3 : 0; i < utf8.size(); ++i) {
        if (utf8[i] != '\r')
            text += utf8[i];
        else if (utf8[i + 1] != '\n')
            text += '\n';
    }
    return text;
}

void writeAtomically(const std::filesystem::path& file, std::string_view bytes, bool durable) {
    const auto failure = [&](const std::string& cause) {
        return std::runtime_error(fmt::format("{}: cannot write it: {}", file.string(), cause));
    };
    std::error_code ignored;
    if (std::filesystem::is_other(file, ignored)) { // A pipe or a device is written to, never replaced.
        if (!writeWhole(file, bytes, false))
            throw failure(lastSystemError());
        return;
    }
    std::filesystem::path target = std::filesystem::canonical(file, ignored); // A link stays a link.
    if (target.empty())
        target = file;
    static std::atomic<unsigned> serial;
    const auto temporary = target.parent_path() / fmt::format(".tumblegrid-{}-{}.part", getpid(), serial++);
    if (!writeWhole(temporary, bytes, durable) || std::rename(temporary.c_str(), target.c_str()) != 0) {
        const std::string cause = lastSystemError();
        std::filesystem::remove(temporary, ignored);
        throw failure(cause);
    }
}

} // namespace tumblegrid::inline puzzle

#pragma once

#include "libpuzzle/base/lines.hpp"

#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

/// The container format of a replay: lines of `key value`, then `[named]` sections of deflated bytes in base
/// 32, then a "seal", which is a CRC-32 of both. Letter case and spacing carry no meaning, so mail programs
/// and editors cannot damage a file.
namespace tumblegrid::inline grid {

/// The limit on the inflated size of all of a file's sections together.
inline constexpr std::size_t maxInflatedBytes = 128 << 20;

inline constexpr std::string_view replayMagic = "tumblegrid-replay";

/// The prefix of one side's keys and sections. Empty if there is only one side.
inline std::string sidePrefix(std::size_t side, std::size_t sides) {
    return sides == 1 ? "" : side == 0 ? "left-" : "right-";
}

/// Returns the text with its seal appended as the last line.
std::string withSeal(std::string_view text);

class ContainerWriter {
public:
    void entry(std::string_view key, std::string_view value);

    /// Adds a section. Call this after all the entries. An empty section is left out.
    void section(std::string_view name, std::string_view bytes);

    std::string sealed() const { return withSeal(m_text); }

private:
    std::string m_text;
};

/// A parsed container. Its Lines point into the text that it was opened from.
struct Container {
    std::map<std::string, Line, std::less<>> entries; ///< Each line's text is the value alone.
    std::map<std::string, std::string, std::less<>> sections;
};

/// Whether a replay, valid or not, begins anywhere in a message.
bool looksLikeReplay(std::string_view message);

/// Gives a replay's entries and headings a line each again, if a web page or a mail has run them together.
std::string withLinesRestored(std::string text);

/// The lines of a message's plainText(), from the replay's first line on. Throws InputError unless the text
/// holds exactly one replay.
std::vector<Line> replayLinesOf(std::string_view text, std::string_view source);

/// Parses a container from at least one line. Throws InputError if the seal is missing or does not match, or
/// a part is damaged.
Container openContainer(const std::vector<Line>& lines);

} // namespace tumblegrid::inline grid

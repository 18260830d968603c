#pragma once

#include "libpuzzle/base/lines.hpp"

#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

/// The envelope of a replay: lines of `key value`, then `[named]` sections of deflated bytes in base 32,
/// then a seal over both. It has one letter case and no meaningful spaces, so mail and editors cannot hurt
/// it.
namespace tumblegrid::inline grid {

/// What all of a file's sections together may inflate to.
inline constexpr std::size_t maxInflatedBytes = 128 << 20;

inline constexpr std::string_view replayMagic = "tumblegrid-replay";

/// What the keys and sections of one side begin with: nothing if it is the only one.
inline std::string sidePrefix(std::size_t side, std::size_t sides) {
    return sides == 1 ? "" : side == 0 ? "left-" : "right-";
}

/// Adds the last line.
std::string withSeal(std::string_view text);

class ContainerWriter {
public:
    void entry(std::string_view key, std::string_view value);

    /// After the entries. An empty section is left out.
    void section(std::string_view name, std::string_view bytes);

    std::string sealed() const { return withSeal(m_text); }

private:
    std::string m_text;
};

/// Its lines point into the text that it was opened from.
struct Container {
    std::map<std::string, Line, std::less<>> entries; ///< Each line's text is the value alone.
    std::map<std::string, std::string, std::less<>> sections;
};

/// Whether a replay begins anywhere in a message, sound or not.
bool looksLikeReplay(std::string_view message);

/// Gives a replay's entries and headings a line each again, if a web page or a mail has run them together.
std::string withLinesRestored(std::string text);

/// The lines of a message's plainText(), from the replay's first on. Throws InputError unless it holds one.
std::vector<Line> replayLinesOf(std::string_view text, std::string_view source);

/// `lines` holds at least one. Throws InputError if the seal is missing or broken, or a part is damaged.
Container openContainer(const std::vector<Line>& lines);

} // namespace tumblegrid::inline grid

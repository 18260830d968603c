#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tumblegrid::inline puzzle {

/// A chat message in which to search for a code, such as a fumen or an invitation. A line may have been
/// wrapped anywhere, so the search runs over letters(): the message's plainText() without its white space.
/// All positions are indices into letters().
class ChatMessage {
public:
    enum class Gap : char { Nothing, Space, Line };

    explicit ChatMessage(std::string_view raw);

    std::string_view letters() const { return m_letters; }
    /// The kind of white space that stood before a position. The position after the last letter counts as a
    /// line break.
    Gap gapBefore(std::size_t at) const { return m_gaps[at]; }

    /// The characters of `alphabet` from `start` on, across any gaps.
    std::string_view runAt(std::size_t start, std::string_view alphabet) const;

    /// Finds where a code that has no length or checksum ends, by telling its wrapped lines from the words
    /// that follow it. `wholeAt` lists, in order, the positions up to which the code would be well formed.
    /// Returns one of those positions, or nothing if the code is damaged or cut short. `usualEndings` lists
    /// common endings of codes that would otherwise be taken for words.
    std::optional<std::size_t> endOfCode(std::size_t start, std::string_view alphabet,
                                         std::span<const std::size_t> wholeAt,
                                         std::span<const std::string_view> usualEndings = {}) const;

private:
    std::string_view wordAt(std::size_t start, std::string_view alphabet) const;
    bool hasGap(std::size_t from, std::size_t to, Gap gap) const;
    bool isMostlyCode(std::size_t from, std::size_t to, std::string_view alphabet) const;
    bool endsInProse(std::size_t start, std::size_t end) const;
    bool continuesAfter(std::size_t start, std::size_t end, std::string_view alphabet) const;

    std::string m_letters;
    std::vector<Gap> m_gaps;
};

/// Calls `read` at the positions in `starts`, which must not be empty, and returns the one code that they
/// hold. A link often holds the same code twice, perhaps once shortened. Throws the first InputError of
/// `read` if no position has a valid code. If two codes differ, throws an InputError that names `kind`, such
/// as "fumen".
std::string onlyCode(std::string_view kind, std::span<const std::size_t> starts,
                     const std::function<std::string(std::size_t start)>& read);

} // namespace tumblegrid::inline puzzle

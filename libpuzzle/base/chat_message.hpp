#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tumblegrid::inline puzzle {

/// A chat message in which to find a code, such as a fumen or an invitation. A line may have been wrapped
/// anywhere, so the search is in the message's plainText() without its white space. Positions are in that.
class ChatMessage {
public:
    enum class Gap : char { Nothing, Space, Line };

    explicit ChatMessage(std::string_view raw);

    std::string_view letters() const { return m_letters; }
    /// The white space that stood before a position. A line ends after the last letter.
    Gap gapBefore(std::size_t at) const { return m_gaps[at]; }

    /// The characters of `alphabet` from `start` on, across any gaps.
    std::string_view runAt(std::size_t start, std::string_view alphabet) const;

    /// For a code that has no length or checksum: tells its wrapped lines from the words after it.
    /// `wholeAt` lists, in order, the positions up to which it would be well formed. Gives the one at which
    /// it ends, or nothing if it is damaged or cut short. `usualEndings` are codes' endings that look like
    /// words.
    std::optional<std::size_t> endOfCode(std::size_t start, std::string_view alphabet,
                                         std::span<const std::size_t> wholeAt,
                                         std::span<const std::string_view> usualEndings = {}) const;

private:
    std::string_view wordAt(std::size_t start, std::string_view alphabet) const;
    bool hasGap(std::size_t from, std::size_t to, Gap gap) const;
    bool isMostlyCode(std::size_t from, std::size_t to, std::string_view alphabet) const;
    bool endsInProse(std::size_t start, std::size_t end) const;
    bool goesOn(std::size_t start, std::size_t end, std::string_view alphabet) const;

    std::string m_letters;
    std::vector<Gap> m_gaps;
};

/// The one code that `read` finds at the places in `starts`, of which there is at least one. A link often has
/// it twice, and perhaps shortened once. Throws the first InputError of `read` if no place has a sound one,
/// and one that names `kind`, such as "fumen", if two of them differ.
std::string onlyCode(std::string_view kind, std::span<const std::size_t> starts,
                     const std::function<std::string(std::size_t start)>& read);

} // namespace tumblegrid::inline puzzle

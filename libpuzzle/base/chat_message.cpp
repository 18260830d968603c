#include "libpuzzle/base/chat_message.hpp"

#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/lines.hpp"
#include "libpuzzle/base/plain_text.hpp"
#include "libpuzzle/base/translate.hpp"

#include <algorithm>
#include <regex>
#include <utility>

namespace tumblegrid::inline puzzle {
namespace {

/// After this many letters, a space may be the end of a wrapped line, as a web page shows it.
constexpr std::size_t longLine = 32;

/// Whether a word looks like one that people write: "nice", "Nice", "TSDs", "40L", "and/or". A code, by
/// contrast, changes case and has digits anywhere.
bool isProse(std::string_view word) {
    constexpr std::string_view digits = "0123456789";
    constexpr std::size_t longest = 20;
    word = word.substr(0, word.find_last_not_of('?') + 1);
    return word.find('?') == std::string_view::npos &&
           std::ranges::all_of(wordsOf(word, "/+"), [&](std::string_view part) {
               part.remove_prefix(std::min(part.size(), part.find_first_not_of(digits)));
               part = part.substr(0, part.find_last_not_of(digits) + 1);
               if (part.size() > longest || part.find_first_of(digits) != std::string_view::npos)
                   return false;
               const std::string_view singular = part.substr(0, part.size() - (part.ends_with('s') ? 1 : 0));
               return part.empty() || part.substr(1) == lowerCase(part.substr(1)) ||
                      singular == upperCase(singular);
           });
}

/// Whether a word is made of words run together, as a user's name often is: "AliceInChains", "iPhone".
bool isCamelCase(std::string_view word) {
    static const std::regex pattern("[A-Z]?[a-z]+([A-Z][a-z]+)+[0-9]*");
    constexpr std::size_t longest = 32;
    const auto count = [&](std::string_view letters) {
        return static_cast<std::size_t>(
            std::ranges::count_if(word, [&](char letter) { return letters.find(letter) != letters.npos; }));
    };
    // Few of a code's letters are vowels.
    return word.size() >= 6 && word.size() <= longest && 4 * count("aeiouAEIOU") >= word.size() &&
           std::regex_match(word.begin(), word.end(), pattern);
}

} // namespace

ChatMessage::ChatMessage(std::string_view raw) {
    Gap gap = Gap::Line;
    for (const char letter : plainText(raw)) {
        if (static_cast<unsigned char>(letter) <= ' ') {
            gap = std::max(gap, letter == '\n' ? Gap::Line : Gap::Space);
        } else {
            m_letters += letter;
            m_gaps.push_back(std::exchange(gap, Gap::Nothing));
        }
    }
    m_gaps.push_back(Gap::Line);
}

std::string_view ChatMessage::runAt(std::size_t start, std::string_view alphabet) const {
    return letters().substr(start, letters().find_first_not_of(alphabet, start) - start);
}

std::string_view ChatMessage::wordAt(std::size_t start, std::string_view alphabet) const {
    std::size_t end = start;
    while (end < m_letters.size() && alphabet.find(m_letters[end]) != std::string_view::npos &&
           (end == start || m_gaps[end] == Gap::Nothing))
        ++end;
    return letters().substr(start, end - start);
}

bool ChatMessage::hasGap(std::size_t from, std::size_t to, Gap gap) const {
    return from < to && std::ranges::count(std::span(m_gaps).subspan(from + 1, to - from - 1), gap) > 0;
}

bool ChatMessage::isMostlyCode(std::size_t from, std::size_t to, std::string_view alphabet) const {
    std::size_t code = 0;
    for (std::size_t at = from; at < to;) {
        const std::string_view word = wordAt(at, alphabet);
        code += isProse(word) ? 0 : word.size();
        at += word.size();
    }
    return 3 * code >= to - from;
}

/// Whether the code was cut short, and the next word happens to complete it.
bool ChatMessage::endsInProse(std::size_t start, std::size_t end) const {
    std::size_t last = end - 1;
    while (last > start && m_gaps[last] == Gap::Nothing)
        --last;
    const std::string_view word = letters().substr(last, end - last);
    if (last == start || !isProse(word))
        return false;
    const bool wrapped = m_gaps[last] == Gap::Line || hasGap(start, last, Gap::Space);
    if (const std::string_view ending = word.substr(word.find_last_of("/+") + 1); ending != upperCase(ending))
        return !wrapped || word.size() > 1;
    return !wrapped && m_gaps[end] == Gap::Space && (word == "I" || last - start < longLine);
}

/// Whether more of the code follows `end`, though it could not be read.
bool ChatMessage::continuesAfter(std::size_t start, std::size_t end, std::string_view alphabet) const {
    constexpr std::size_t surelyCode = 12;
    constexpr std::size_t longestCharacter = 3;
    // These characters begin the rest of a link, or someone's name.
    if (end == m_letters.size() || std::string_view("&#@").find(m_letters[end]) != std::string_view::npos)
        return false;
    const std::size_t next = std::min(m_letters.size(), m_letters.find_first_of(alphabet, end));
    std::string word(wordAt(next, alphabet));
    std::size_t after = next + word.size();
    if (isProse(word) && after + 1 < m_letters.size() && m_gaps[after] != Gap::Space &&
        m_gaps[after + 1] != Gap::Space) {
        // A narrow wrap or a wrong character may have left too short a word to classify, so look at the next
        // word too.
        const std::size_t second = after + (wordAt(after, alphabet).empty() ? 1 : 0);
        const std::string_view more = wordAt(second, alphabet);
        if (std::string_view(":@").find(m_letters[after]) == std::string_view::npos && !isProse(more)) {
            word = more;
            after = second + more.size();
        }
    }
    const bool standsApart = m_gaps[end] != Gap::Nothing || m_gaps[next] != Gap::Nothing;
    if (isProse(word) || (standsApart && isCamelCase(word)) || next - end > longestCharacter)
        return false;
    if (word.size() >= surelyCode)
        return true;
    if (m_gaps[next] == Gap::Line)
        return m_gaps[after] != Gap::Space;
    if (next > end)
        return m_gaps[end] != Gap::Space && m_gaps[next] == Gap::Nothing;
    return hasGap(start, end, Gap::Space) || (end - start >= longLine && m_gaps[after] != Gap::Space);
}

std::optional<std::size_t> ChatMessage::endOfCode(std::size_t start, std::string_view alphabet,
                                                  std::span<const std::size_t> wholeAt,
                                                  std::span<const std::string_view> usualEndings) const {
    const std::size_t endOfRun = start + runAt(start, alphabet).size();
    std::optional<std::size_t> found;
    const auto endsWord = [&](std::size_t at) { return at == endOfRun || m_gaps[at] != Gap::Nothing; };
    for (const std::size_t end : wholeAt) {
        // A link may end in a slash, which is also a digit of some codes. Only plain words may follow it.
        if (!endsWord(end) &&
            !(m_letters[end] == '/' && endsWord(end + 1) && isProse(wordAt(end + 1, alphabet))))
            continue;
        const bool usual = std::ranges::any_of(usualEndings, [&](std::string_view ending) {
            return letters().substr(0, end).ends_with(ending);
        });
        if ((usual || !endsInProse(start, end)) && (!found || isMostlyCode(*found, end, alphabet)))
            found = end;
    }
    return found && !continuesAfter(start, *found, alphabet) ? found : std::nullopt;
}

std::string onlyCode(std::string_view kind, std::span<const std::size_t> starts,
                     const std::function<std::string(std::size_t start)>& read) {
    constexpr std::size_t maxTried = 100;
    std::string code;
    std::string firstError;
    bool several = false;
    for (const std::size_t start : starts.first(std::min(starts.size(), maxTried))) {
        try {
            if (std::string other = read(start); other.starts_with(code))
                code = std::move(other);
            else
                several = several || !code.starts_with(other);
        } catch (const InputError& error) {
            firstError = firstError.empty() ? error.what() : firstError;
        }
    }
    if (several)
        throw InputError(tr("the text holds more than one {}: give only the one that you mean", kind));
    if (code.empty())
        throw InputError(firstError);
    return code;
}

} // namespace tumblegrid::inline puzzle

#include "libgrid/fumen/codes.hpp"
#include "libpuzzle/base/chat_message.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/lines.hpp"
#include "libpuzzle/base/text_file.hpp"
#include "libpuzzle/base/translate.hpp"

#include <algorithm>
#include <array>
#include <cctype>

namespace tumblegrid::inline grid {
namespace {

/// Undoes JavaScript's escape(). An escape that is cut short stays as it is.
std::string unescaped(std::string_view text) {
    std::string utf16 = "\xFF\xFE";
    while (!text.empty()) {
        const std::size_t start = text.starts_with("%u") ? 2 : 1;
        const std::size_t end = 3 * start;
        const auto escaped = text.front() == '%' && text.size() >= end
                                 ? toNumber<unsigned>(text.substr(start, end - start), 16)
                                 : std::nullopt;
        const unsigned unit = escaped.value_or(static_cast<unsigned char>(text.front()));
        utf16 += {static_cast<char>(unit), static_cast<char>(unit >> 8)};
        text.remove_prefix(escaped ? end : 1);
    }
    return decodeText(utf16);
}

/// A prefix is a letter that selects the viewer, three digits of the version, and an @.
constexpr std::size_t prefixSize = 5;

bool isReadable(std::string_view version) {
    return version == "115" || version == "110";
}

/// The position of each prefix. The prefixes of versions that we can read come first.
std::vector<std::size_t> prefixesIn(const ChatMessage& message) {
    const std::string_view text = message.letters();
    std::vector<std::size_t> starts;
    for (std::size_t at = 0; at + prefixSize <= text.size(); ++at) {
        const std::string_view version = text.substr(at + 1, 3);
        if (text[at + 4] != '@' || std::string_view("vmdVMD").find(text[at]) == std::string_view::npos ||
            !toNumber<unsigned>(version))
            continue;
        // A mail address such as david123@example.org is no fumen of version 123.
        if (isReadable(version) || message.gapBefore(at) != ChatMessage::Gap::Nothing ||
            std::isalnum(static_cast<unsigned char>(text[at - 1])) == 0)
            starts.push_back(at);
    }
    std::ranges::stable_partition(starts, [&](std::size_t at) { return isReadable(text.substr(at + 1, 3)); });
    return starts;
}

class FumenReader {
public:
    /// `data` is digits, with a ? here and there. `foreign` is the invalid character that cut the digits
    /// short, if there was one.
    FumenReader(std::string_view version, std::string_view data, std::string_view foreign = {})
        : m_data(data), m_size(data.size()), m_foreign(foreign),
          m_cells(FumenPage::width * (FumenPage::height + (version == "115" ? 1 : -1))) {}

    /// Reads all of the data.
    std::vector<FumenPage> pages() {
        do {
            if (m_pages.size() == maxFumenPages)
                throw InputError(tr("the fumen is too long: the limit is {} pages", maxFumenPages));
            FumenPage page = m_pages.empty() ? FumenPage{} : m_pages.back().next();
            if (m_repeats > 0)
                --m_repeats;
            else
                readChanges(page);
            readAction(page);
            m_pages.push_back(std::move(page));
            do {
                if (m_repeats == 0)
                    m_wholeAt.push_back(m_size - m_data.size());
            } while (skipSeparator());
        } while (!m_data.empty() || m_repeats > 0);
        return std::move(m_pages);
    }

    /// Each length of the data read so far at which it is a complete fumen.
    const std::vector<std::size_t>& wholeAt() const { return m_wholeAt; }

private:
    bool skipSeparator() {
        const bool there = m_data.starts_with('?');
        m_data.remove_prefix(there ? 1 : 0);
        return there;
    }

    [[noreturn]] void refuse(std::string_view cause) const {
        throw InputError(tr("page {} of the fumen is damaged: {}", m_pages.size() + 1, cause));
    }

    int take(int count, std::string_view part) {
        int number = 0;
        for (int weight = 1; count > 0; --count, weight *= fumen::base) {
            while (skipSeparator()) {
            }
            if (m_data.empty() && !m_foreign.empty())
                refuse(tr("{} is not one of its characters", inQuotes(m_foreign)));
            if (m_data.empty())
                refuse(tr("it ends early, in the {}", part));
            number += weight * static_cast<int>(fumen::digits.find(m_data.front()));
            m_data.remove_prefix(1);
        }
        return number;
    }

    /// Version 110 lacks the top rows.
    int firstCell() const { return FumenPage::width * (FumenPage::height + 1) - m_cells; }

    void readChanges(FumenPage& page) {
        for (int done = 0; done < m_cells;) {
            const int run = take(2, "field");
            const int length = run % m_cells + 1;
            const int change = run / m_cells - fumen::noChange;
            // Some writers make the closing run of unchanged cells too long.
            if (done + length > m_cells && change != 0)
                refuse(tr("a run of cells goes past the end of the field"));
            if (length == m_cells && change == 0)
                m_repeats = take(1, "field");
            for (char& cell :
                 std::span(page.cells).subspan(firstCell() + done, std::min(length, m_cells - done))) {
                const int code = static_cast<int>(fumen::cellCodes.find(cell)) + change;
                if (code < 0 || code >= std::ssize(fumen::cellCodes))
                    refuse(tr("a cell has no known colour"));
                cell = fumen::cellCodes[code];
            }
            done += length;
        }
    }

    void readAction(FumenPage& page) {
        const int action = take(3, "piece");
        const int flags = action / 32 / m_cells;
        page.rises = (flags & fumen::risesFlag) != 0;
        page.mirrors = (flags & fumen::mirrorsFlag) != 0;
        page.locks = (flags & fumen::unlockedFlag) == 0;
        if (action % 8 != 0) {
            const char letter = fumen::cellCodes[action % 8];
            const int turns = fumen::turnCodes[action / 8 % 4];
            const Cell stored = FumenPage::cellAt(firstCell() + action / 32 % m_cells);
            page.piece = {letter, {stored + fumen::boxFromStored(letter, turns), turns}};
            if (!std::ranges::all_of(page.piece->cells(), FumenPage::holds))
                refuse(tr("its piece lies outside the field"));
        }
        if ((flags & fumen::commentFlag) != 0)
            page.comment = readComment();
    }

    std::string readComment() {
        const int length = take(2, "comment");
        std::string text;
        while (std::ssize(text) < length) {
            int group = take(fumen::commentDigits, "comment");
            for (int each = 0; each < fumen::commentGroup; ++each, group /= fumen::commentBase)
                text += static_cast<char>(' ' + group % fumen::commentBase);
            if (group != 0)
                refuse(tr("its comment has digits that stand for no letters"));
        }
        return unescaped(std::string_view(text).substr(0, length));
    }

    std::string_view m_data;
    std::size_t m_size;
    std::string_view m_foreign;
    int m_cells;
    int m_repeats = 0; ///< The pages to come that have no changes.
    std::vector<FumenPage> m_pages;
    std::vector<std::size_t> m_wholeAt;
};

/// The invalid character at `at`, if more digits follow right after it. Otherwise empty.
std::string foreignAt(const ChatMessage& message, std::size_t at) {
    const std::string_view text = message.letters();
    std::size_t next = at + 1;
    while (next < text.size() && (text[next] & 0xC0) == 0x80)
        ++next;
    const bool inside = next < text.size() && message.gapBefore(next) == ChatMessage::Gap::Nothing &&
                        fumen::digits.find(text[next]) != std::string_view::npos &&
                        std::string_view("&#[").find(text[at]) == std::string_view::npos;
    return inside ? printable(text.substr(at, next - at)) : "";
}

/// The version and the digits of the fumen whose prefix is at `prefix`.
std::string fumenAt(const ChatMessage& message, std::size_t prefix) {
    // The usual endings of a last page that has no piece and does not lock.
    constexpr auto usualEndings = std::to_array<std::string_view>({"Agl", "AAe"});
    static const std::string alphabet = std::string(fumen::digits) + '?';
    const std::string_view version = message.letters().substr(prefix + 1, 3);
    if (!isReadable(version))
        throw InputError(tr("the fumen is of version {}; only 115 and 110 can be read", version));
    const std::size_t start = prefix + prefixSize;
    const std::string_view run = message.runAt(start, alphabet);
    const std::string foreign = foreignAt(message, start + run.size());
    if (run.empty() && foreign.empty())
        throw InputError(tr("the fumen has no pages"));

    // The run of digits includes any words that follow the fumen, so an error matters only if the fumen does
    // not end before the error.
    FumenReader reader(version, run, foreign);
    std::string refusal;
    try {
        const std::size_t pages = reader.pages().size();
        refusal = foreign.empty()
                      ? tr("page {} of the fumen is damaged: it ends early, in what looks like a word", pages)
                      : tr("page {} of the fumen is damaged: {} is not one of its characters", pages + 1,
                           inQuotes(foreign));
    } catch (const InputError& error) {
        refusal = error.what();
    }
    std::vector<std::size_t> wholeAt = reader.wholeAt();
    for (std::size_t& end : wholeAt)
        end += start;
    const std::optional<std::size_t> end = message.endOfCode(start, alphabet, wholeAt, usualEndings);
    if (!end)
        throw InputError(refusal);
    std::string code = std::string(version).append(run, 0, *end - start);
    std::erase(code, '?');
    return code;
}

} // namespace

bool looksLikeFumen(std::string_view text) {
    return !prefixesIn(ChatMessage(text.substr(0, maxFumenBytes))).empty();
}

std::vector<FumenPage> parseFumen(std::string_view text) {
    if (text.size() > maxFumenBytes)
        throw InputError(tr("the fumen is too large: the limit is {} MB", maxFumenBytes >> 20));
    const ChatMessage message(text);
    const std::vector<std::size_t> prefixes = prefixesIn(message);
    if (prefixes.empty())
        throw InputError(tr("that is no fumen: it has no v115@ in it"));
    const std::string code =
        onlyCode("fumen", prefixes, [&](std::size_t prefix) { return fumenAt(message, prefix); });
    return FumenReader(code.substr(0, 3), std::string_view(code).substr(3)).pages();
}

} // namespace tumblegrid::inline grid

#include "libgrid/fumen/codes.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/lines.hpp"
#include "libpuzzle/base/text_file.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tumblegrid::inline grid {
namespace {

/// Undoes JavaScript's escape(), and so also a URL's %40. An escape that is cut short stays as it is.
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

struct Prefix {
    std::string version;
    std::size_t end = 0;
};

/// A letter for the viewer, three digits and an @.
std::optional<Prefix> findPrefix(std::string_view text) {
    for (std::size_t at = 4; at < text.size(); ++at)
        if ((text[at] == '@' || text.substr(at).starts_with("%40")) &&
            std::string_view("vmdVMD").find(text[at - 4]) != std::string_view::npos &&
            toNumber<unsigned>(text.substr(at - 3, 3)))
            return Prefix{std::string(text.substr(at - 3, 3)), at + (text[at] == '@' ? 1 : 3)};
    return std::nullopt;
}

class FumenReader {
public:
    FumenReader(std::string_view data, int rows) : m_data(data), m_cells(FumenPage::width * (rows + 1)) {}

    std::vector<FumenPage> pages() {
        do {
            if (m_pages.size() == maxFumenPages)
                throw InputError(fmt::format("the fumen is too long: the limit is {} pages", maxFumenPages));
            FumenPage page = m_pages.empty() ? FumenPage{} : m_pages.back().next();
            if (m_repeats > 0)
                --m_repeats;
            else
                readChanges(page);
            readAction(page);
            m_pages.push_back(std::move(page));
        } while (!m_data.empty());
        return std::move(m_pages);
    }

private:
    [[noreturn]] void refuse(std::string_view cause) const {
        throw InputError(fmt::format("page {} of the fumen is damaged: {}", m_pages.size() + 1, cause));
    }

    int take(int count, std::string_view part) {
        int number = 0;
        for (int weight = 1; count > 0; --count, weight *= fumen::base) {
            if (m_data.empty())
                refuse(fmt::format("it ends early, in the {}", part));
            const std::size_t digit = fumen::digits.find(m_data.front());
            if (digit == std::string_view::npos)
                refuse(
                    fmt::format("{} is not one of its characters", inQuotes(printable(m_data.substr(0, 1)))));
            number += weight * static_cast<int>(digit);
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
            if (done + length > m_cells)
                refuse("a run of cells goes past the end of the field");
            if (length == m_cells && change == 0)
                m_repeats = take(1, "field");
            for (char& cell : std::span(page.cells).subspan(firstCell() + done, length)) {
                const int code = static_cast<int>(fumen::cellCodes.find(cell)) + change;
                if (code < 0 || code >= std::ssize(fumen::cellCodes))
                    refuse("a cell has no known colour");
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
                refuse("its piece lies outside the field");
        }
        if ((flags & fumen::commentFlag) != 0)
            page.comment = readComment();
    }

    std::string readComment() {
        const int length = take(2, "comment");
        std::string text;
        while (std::ssize(text) < length)
            for (int group = take(fumen::commentDigits, "comment"), each = 0; each < fumen::commentGroup;
                 ++each, group /= fumen::commentBase)
                text += static_cast<char>(' ' + group % fumen::commentBase);
        return unescaped(std::string_view(text).substr(0, length));
    }

    std::string_view m_data;
    int m_cells;
    int m_repeats = 0; ///< The pages to come that have no changes.
    std::vector<FumenPage> m_pages;
};

} // namespace

bool looksLikeFumen(std::string_view text) {
    return findPrefix(text.substr(0, maxFumenBytes)).has_value();
}

std::vector<FumenPage> parseFumen(std::string_view text) {
    if (text.size() > maxFumenBytes)
        throw InputError(fmt::format("the fumen is too large: the limit is {} MB", maxFumenBytes >> 20));
    const std::optional<Prefix> prefix = findPrefix(text);
    if (!prefix)
        throw InputError("that is no fumen: it has no v115@ in it");
    if (prefix->version != "115" && prefix->version != "110")
        throw InputError(
            fmt::format("the fumen is of version {}; only 115 and 110 can be read", prefix->version));

    text.remove_prefix(prefix->end);
    std::string data = unescaped(text.substr(0, text.find_first_of("&#")));
    std::erase_if(data, [](char each) { return each == '?' || each == ' ' || each == '\t' || each == '\n'; });
    if (data.empty())
        throw InputError("the fumen has no pages");
    return FumenReader(data, prefix->version == "115" ? FumenPage::height : FumenPage::height - 2).pages();
}

} // namespace tumblegrid::inline grid

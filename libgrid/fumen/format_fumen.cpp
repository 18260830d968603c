#include "libgrid/fumen/codes.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tumblegrid::inline grid {
namespace {

constexpr int pageCells = FumenPage::width * (FumenPage::height + 1);

void appendDigits(std::string& data, int number, int count) {
    for (; count > 0; --count, number /= fumen::base)
        data += fumen::digits[number % fumen::base];
}

void appendChanges(std::string& data, const std::string& from, const std::string& to) {
    const auto changeAt = [&](int index) {
        return static_cast<int>(fumen::cellCodes.find(to[index]) + fumen::noChange -
                                fumen::cellCodes.find(from[index]));
    };
    for (int start = 0, end = 0; start < pageCells; start = end) {
        while (end < pageCells && changeAt(end) == changeAt(start))
            ++end;
        appendDigits(data, changeAt(start) * pageCells + end - start - 1, 2);
    }
}

void appendAction(std::string& data, const FumenPage& page, int flags) {
    flags += (page.rises ? fumen::risesFlag : 0) + (page.mirrors ? fumen::mirrorsFlag : 0) +
             (page.locks ? 0 : fumen::unlockedFlag);
    int action = 32 * pageCells * flags;
    if (page.piece) {
        const auto [letter, at] = *page.piece;
        action += static_cast<int>(fumen::cellCodes.find(letter)) + 8 * fumen::turnCodes[at.turns] +
                  32 * FumenPage::indexOf(at.box - fumen::boxFromStored(letter, at.turns));
    }
    appendDigits(data, action, 3);
}

void appendComment(std::string& data, std::string_view comment) {
    constexpr std::size_t longest = fumen::base * fumen::base - 1;
    std::string text;
    for (const char each : comment)
        text += fumen::digits.find(each) != std::string_view::npos ||
                        std::string_view("@*_-.").find(each) != std::string_view::npos
                    ? std::string(1, each)
                    : fmt::format("%{:02X}", static_cast<unsigned char>(each));
    text.resize(std::min(text.size(), longest));
    appendDigits(data, static_cast<int>(text.size()), 2);
    for (std::size_t start = 0; start < text.size(); start += fumen::commentGroup) {
        int group = 0;
        for (std::size_t at = std::min(start + fumen::commentGroup, text.size()); at-- > start;)
            group = group * fumen::commentBase + text[at] - ' ';
        appendDigits(data, group, fumen::commentDigits);
    }
}

} // namespace

std::string formatFumen(std::span<const FumenPage> pages) {
    std::string data = "v115@";
    FumenPage expected;
    std::size_t repeatsAt = 0; // The digit that counts the pages without changes, while it can count more.
    for (const FumenPage& page : pages) {
        const bool same = page.cells == expected.cells;
        if (same && repeatsAt != 0 && data[repeatsAt] != fumen::digits.back()) {
            data[repeatsAt] = fumen::digits[fumen::digits.find(data[repeatsAt]) + 1];
        } else {
            appendChanges(data, expected.cells, page.cells);
            repeatsAt = same ? data.size() : 0;
            appendDigits(data, 0, same ? 1 : 0);
        }
        const bool comments = page.comment != expected.comment;
        appendAction(data, page,
                     (&page == pages.data() ? fumen::coloursFlag : 0) + (comments ? fumen::commentFlag : 0));
        if (comments)
            appendComment(data, page.comment);
        expected = page.next();
    }

    constexpr std::size_t stretch = 47;
    std::string text;
    for (std::size_t start = 0; start < data.size(); start += stretch)
        text += (start > 0 ? "?" : "") + data.substr(start, stretch);
    return text;
}

} // namespace tumblegrid::inline grid

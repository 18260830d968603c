#include "libgrid/fumen/quiz.hpp"

#include "libgrid/board/shape.hpp"
#include "libpuzzle/base/lines.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace tumblegrid::inline grid {

std::optional<Quiz> Quiz::in(std::string_view comment) {
    if (!comment.starts_with("#Q="))
        return std::nullopt;
    const std::size_t end = comment.find(';');
    std::string own = upperCase(comment.substr(0, end));
    std::erase_if(own, [](char each) { return each == ' ' || each == '\t' || each == '\n'; });

    std::string_view left = own;
    const auto take = [&](std::string_view before, std::size_t most) -> std::optional<std::string_view> {
        if (!left.starts_with(before))
            return std::nullopt;
        left.remove_prefix(before.size());
        const std::string_view letters =
            left.substr(0, std::min(most, left.find_first_not_of(standardLetters)));
        left.remove_prefix(letters.size());
        return letters;
    };
    const auto held = take("#Q=[", 1);
    const auto current = take("](", 1);
    const auto next = take(")", own.size());
    if (!held || !current || !next || !left.empty())
        return std::nullopt;
    return Quiz{held->empty() ? '\0' : held->front(), fmt::format("{}{}", *current, *next),
                std::string(end == std::string_view::npos ? "" : comment.substr(end + 1))};
}

bool Quiz::play(char letter) {
    if (queue.starts_with(letter)) {
        queue.erase(0, 1);
    } else if (held == letter || (held == 0 && queue.size() > 1 && queue[1] == letter)) {
        const std::size_t taken = held == 0 ? 2 : 1;
        held = queue[0];
        queue.erase(0, taken);
    } else {
        return false;
    }
    if (queue.empty() && held != 0)
        queue = std::exchange(held, 0);
    return true;
}

std::string Quiz::text() const {
    if (queue.empty())
        return rest;
    return fmt::format("#Q=[{}]({}){}{}{}", std::string(held != 0 ? 1 : 0, held), queue.front(),
                       queue.substr(1), rest.empty() ? "" : ";", rest);
}

} // namespace tumblegrid::inline grid

#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace tumblegrid::inline grid {

/// A comment of the form `#Q=[HELD](CURRENT)NEXT;REST`, which is a fumen's only place for a queue.
struct Quiz {
    char held = 0;
    std::string queue; ///< From the current piece on.
    std::string rest;  ///< The comment once no piece is left.

    static std::optional<Quiz> in(std::string_view comment);

    /// Takes a piece from the quiz, by hold if need be. If the piece is not available, returns false and
    /// changes nothing.
    bool play(char letter);

    std::string text() const;
};

} // namespace tumblegrid::inline grid

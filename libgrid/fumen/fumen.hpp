#pragma once

#include "libgrid/board/shape.hpp"

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

/// Fumen, the diagrams that players swap as text. docs/reference/formats.md says what we read and write.
namespace tumblegrid::inline grid {

inline constexpr std::size_t maxFumenBytes = 1 << 20;
inline constexpr int maxFumenPages = 10'000;

struct FumenPage {
    static constexpr int width = 10;
    static constexpr int height = 23;
    static constexpr char empty = '_';
    static constexpr char grey = 'X';

    struct Piece {
        char letter = 0; ///< The letter of a standard shape.
        Placement at;

        std::vector<Cell> cells() const;
        bool operator==(const Piece&) const = default;
    };

    /// A piece's letter, `grey` or `empty` for each cell, by rows from the top. The last row is under the
    /// floor, waiting to rise.
    std::string cells = std::string(std::size_t{width} * (height + 1), empty);
    std::optional<Piece> piece; ///< The page's piece, which is not yet in `cells`.
    std::string comment;
    bool locks = true; ///< If false, the next page starts from the same cells.
    bool rises = false;
    bool mirrors = false;

    static constexpr int indexOf(Cell cell) { return (height - 1 - cell.y) * width + cell.x; }
    static constexpr Cell cellAt(int index) { return {index % width, height - 1 - index / width}; }
    static constexpr bool holds(Cell cell) {
        return cell.x >= 0 && cell.x < width && cell.y >= 0 && cell.y < height;
    }

    /// The page that follows, before its own changes.
    FumenPage next() const;

    bool operator==(const FumenPage&) const = default;
};

/// Whether the text has a fumen's prefix anywhere, even if the fumen is not valid.
bool looksLikeFumen(std::string_view text);

/// Finds and parses a fumen of version 115 or 110 in a URL or any other ChatMessage. Returns at least one
/// page. Throws InputError with the cause.
std::vector<FumenPage> parseFumen(std::string_view text);

/// Writes a fumen of version 115. The comments must be ASCII, and the pieces must be in the field.
std::string formatFumen(std::span<const FumenPage> pages);

} // namespace tumblegrid::inline grid

#pragma once

#include "libgrid/board/block_files.hpp"
#include "libgrid/fumen/fumen.hpp"

#include <array>
#include <string_view>

/// The constants of the fumen format, which its reader and its writer share.
namespace tumblegrid::inline grid::fumen {

/// The base-64 digits. A number has a fixed count of them, the least significant first.
inline constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
inline constexpr int base = 64;

inline constexpr std::string_view cellCodes = "_ILOZTJSX";
/// A run of cells stores its change in cell code plus this offset.
inline constexpr int noChange = 8;

/// Maps a rotation code to quarter turns. The table is its own inverse, so it also maps turns to codes.
inline constexpr std::array turnCodes{2, 1, 0, 3};

inline constexpr int risesFlag = 1;
inline constexpr int mirrorsFlag = 2;
inline constexpr int coloursFlag = 4;
inline constexpr int commentFlag = 8;
inline constexpr int unlockedFlag = 16;

/// A comment is stored as numbers of five digits, each of which holds four characters.
inline constexpr int commentBase = 96;
inline constexpr int commentGroup = 4;
inline constexpr int commentDigits = 5;

/// The offset from the cell that a fumen stores for a piece to the piece's box. Orientations that look the
/// same share a stored cell.
inline Cell boxFromStored(char letter, int turns) {
    using Shifts = std::array<Cell, 4>;
    const Shifts toPivot = letter == 'O'   ? Shifts{{{0, -1}, {}, {1, 0}, {1, -1}}}
                           : letter == 'I' ? Shifts{{{}, {}, {1, 0}, {0, -1}}}
                           : letter == 'S' ? Shifts{{{0, -1}, {-1, 0}, {}, {}}}
                           : letter == 'Z' ? Shifts{{{0, -1}, {}, {}, {1, 0}}}
                                           : Shifts{};
    return toPivot[turns] - pivotOf(*findShape(standardShapes(), letter), turns);
}

} // namespace tumblegrid::inline grid::fumen

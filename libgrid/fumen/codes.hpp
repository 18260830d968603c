#pragma once

#include "libgrid/board/block_files.hpp"
#include "libgrid/fumen/fumen.hpp"

#include <array>
#include <string_view>

/// The numbers of the format, which its reader and its writer share.
namespace tumblegrid::inline grid::fumen {

/// A number has a fixed count of these, the least significant first.
inline constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
inline constexpr int base = 64;

inline constexpr std::string_view cellCodes = "_ILOZTJSX";
/// A run of cells holds its change plus this.
inline constexpr int noChange = 8;

/// Quarter turns by their code, and likewise the other way.
inline constexpr std::array turnCodes{2, 1, 0, 3};

inline constexpr int risesFlag = 1;
inline constexpr int mirrorsFlag = 2;
inline constexpr int coloursFlag = 4;
inline constexpr int commentFlag = 8;
inline constexpr int unlockedFlag = 16;

/// A comment goes four characters to a number of five digits.
inline constexpr int commentBase = 96;
inline constexpr int commentGroup = 4;
inline constexpr int commentDigits = 5;

/// From the cell that is stored for a piece to its box. Shapes that look the same when turned share a cell.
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

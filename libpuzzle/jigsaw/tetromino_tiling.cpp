#include "libpuzzle/jigsaw/tetromino_tiling.hpp"

#include <array>
#include <bit>

// The method: start from any tiling, then many times over merge two touching pieces and split them in another
// way.

namespace tumblegrid::inline puzzle {
namespace {

constexpr int retilingsPerPiece = 12;

struct TilingCell {
    int x = 0;
    int y = 0;
};

using Tetromino = std::array<TilingCell, 4>;

/// For each of eight cells, a bit for each of the others that it touches.
using Touching = std::array<unsigned, 8>;

bool isConnected(unsigned cells, const Touching& touching) {
    unsigned reached = 1U << std::countr_zero(cells);
    for (unsigned todo = reached; todo != 0;) {
        const unsigned found = touching[std::countr_zero(todo)] & cells & ~reached;
        todo = (todo & (todo - 1)) | found;
        reached |= found;
    }
    return reached == cells;
}

void resplit(Tetromino& first, Tetromino& second, Random& random) {
    const std::array cells{first[0],  first[1],  first[2],  first[3],
                           second[0], second[1], second[2], second[3]};
    Touching touching{};
    for (int i = 0; i < 8; ++i) {
        for (int j = 0; j < 8; ++j)
            touching[i] |=
                std::abs(cells[i].x - cells[j].x) + std::abs(cells[i].y - cells[j].y) == 1 ? 1U << j : 0;
    }
    static constexpr auto halves = [] {
        std::array<unsigned, 35> masks{};
        for (unsigned mask = 1, found = 0; mask < 256; mask += 2) {
            if (std::popcount(mask) == 4)
                masks[found++] = mask;
        }
        return masks;
    }();
    unsigned chosen = 0;
    int ways = 0;
    for (const unsigned half : halves) {
        if (isConnected(half, touching) && isConnected(half ^ 0xFF, touching) && random.below(++ways) == 0)
            chosen = half;
    }
    for (int i = 0, inFirst = 0; i < 8; ++i)
        ((chosen >> i & 1) != 0 ? first[inFirst++] : second[i - inFirst]) = cells[i];
}

/// A path that snakes through every cell, cut into fours.
std::vector<Tetromino> snakeTiling(CutLattice lattice) {
    std::vector<Tetromino> pieces(lattice.cellCount() / 4);
    for (int step = 0; step < lattice.cellCount(); ++step) {
        const int y = step / lattice.columns;
        const int along = step % lattice.columns;
        pieces[step / 4][step % 4] = {y % 2 == 0 ? along : lattice.columns - 1 - along, y};
    }
    return pieces;
}

} // namespace

std::vector<PieceId> tileWithTetrominoes(CutLattice lattice, Random& random) {
    std::vector<Tetromino> pieces = snakeTiling(lattice);
    const int count = static_cast<int>(pieces.size());
    std::vector<PieceId> owners(lattice.cellCount());
    const auto claim = [&](PieceId piece) {
        for (const TilingCell cell : pieces[piece])
            owners[lattice.cell(cell.x, cell.y)] = piece;
    };
    for (PieceId piece = 0; piece < count; ++piece)
        claim(piece);

    for (int round = 0; round < count * retilingsPerPiece; ++round) {
        const PieceId piece = round % count;
        TilingCell beside = pieces[piece][random.below(4)];
        const int direction = random.below(4);
        (direction < 2 ? beside.x : beside.y) += direction % 2 == 0 ? 1 : -1;
        if (!lattice.hasCell(beside.x, beside.y))
            continue;
        if (const PieceId other = owners[lattice.cell(beside.x, beside.y)]; other != piece) {
            resplit(pieces[piece], pieces[other], random);
            claim(piece);
            claim(other);
        }
    }
    return owners;
}

} // namespace tumblegrid::inline puzzle

#include "libgrid/bot/evaluation.hpp"

#include "libgrid/bot/bit_count.hpp"

namespace tumblegrid::inline grid {
namespace {

constexpr int landingHeightWeight = -1263;
constexpr int erodedCellWeight = 660;
constexpr int rowTransitionWeight = -922;
constexpr int columnTransitionWeight = -1977;
constexpr int holeWeight = -1308;
constexpr int wellWeight = -1049;
constexpr int holeDepthWeight = -161;
constexpr int holedRowWeight = -2404;

} // namespace

int stackValue(const Stack& stack) {
    using Row = Occupancy::Row;
    const Occupancy& field = stack.field;
    const Row full = field.fullRow();
    const std::uint64_t walls = std::uint64_t{2} << field.width() | 1;
    const auto wellsIn = [&](int y) {
        const std::uint64_t walled = std::uint64_t{field.row(y)} << 1 | walls;
        return static_cast<Row>(walled & walled >> 2) & ~field.row(y) & full;
    };

    int value = 0;
    Row above = 0;
    Row covered = 0;
    for (int y = stack.height - 1; y >= 0; --y) {
        const Row row = field.row(y);
        const std::uint64_t walled = std::uint64_t{row} << 1 | walls;
        // An empty row has two transitions, and the top bit of the word makes a third.
        value += rowTransitionWeight * (bitCount(walled ^ walled >> 1) - 3);
        value += columnTransitionWeight * bitCount(row ^ above);

        Row well = wellsIn(y);
        for (int below = y - 1; well != 0; --below) { // Deeper cells of a well count 1, 2, 3...
            value += wellWeight * bitCount(well);
            well &= below >= 0 ? ~field.row(below) : 0;
        }
        if (const Row holes = covered & ~row; holes != 0) {
            value += holedRowWeight + holeWeight * bitCount(holes);
            for (int over = y + 1; over < stack.height; ++over)
                value += holeDepthWeight * bitCount(holes & field.row(over));
        }
        covered |= row;
        above = row;
    }
    return value + columnTransitionWeight * bitCount(above ^ full);
}

int playAndValue(Stack& stack, const Shape& shape, Placement at, int& rowsCleared) {
    std::array<Occupancy::Row, Shape::maxSide> added{};
    int low = Shape::maxSide;
    int high = 0;
    for (const Cell cell : shape.cells(at.turns)) {
        added[cell.y] |= Occupancy::Row{1} << (at.box.x + cell.x);
        low = std::min(low, cell.y);
        high = std::max(high, cell.y);
    }
    int ownCellsCleared = 0;
    for (int y = low; y <= high; ++y)
        if ((stack.field.row(at.box.y + y) | added[y]) == stack.field.fullRow())
            ownCellsCleared += bitCount(added[y]);
    rowsCleared = stack.play(shape, at);
    return landingHeightWeight * (2 * at.box.y + low + high) / 2 +
           erodedCellWeight * rowsCleared * ownCellsCleared;
}

} // namespace tumblegrid::inline grid

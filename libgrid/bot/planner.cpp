#include "libgrid/bot/planner.hpp"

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

/// Evaluates a stack; higher is better. Integers keep the bot's choices the same on every machine. The
/// features and weights are those that Thiery and Scherrer published in 2009, which extend Pierre
/// Dellacherie's.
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

/// Plays the piece, and gives the value of the move itself: low landings and cleared rows are good.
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

struct Effort {
    std::size_t width;
    int depth;
};
constexpr Effort defaultEffort{6, 3};
constexpr Effort finishingEffort{48, 6};

/// With this few rows to go, clearing them soon matters more than a tidy stack.
constexpr int finishingRows = 8;
constexpr int finishingRowValue = 6000;
constexpr int nearTopValue = -50'000;

bool finishing(const Position& position) {
    return position.rowsToGoal.value_or(finishingRows + 1) <= finishingRows;
}

} // namespace

/// The best lines of one depth, best first.
class Planner::Beam {
public:
    explicit Beam(std::size_t width) : m_width(width) {}

    void offer(const Line& line) {
        if (lines.size() == m_width && line.value <= lines.back().value)
            return;
        const auto same = std::ranges::find_if(lines, [&](const Line& other) {
            return other.held == line.held && other.stack.height == line.stack.height &&
                   other.stack.field == line.stack.field;
        });
        if (same != lines.end() && same->value >= line.value)
            return;
        if (same != lines.end())
            lines.erase(same);
        lines.insert(std::ranges::upper_bound(lines, line.value, std::greater(), &Line::value), line);
        if (lines.size() > m_width)
            lines.pop_back();
    }

    std::vector<Line> lines;

private:
    std::size_t m_width;
};

std::optional<Plan> Planner::plan(const Position& position, const Feasible& feasible) {
    const Line best = bestLine(position, feasible);
    return best.taken > 0 ? std::optional(best.first) : std::nullopt;
}

std::optional<int> Planner::worthOf(const Position& position, const Plan& move) {
    const Line best = bestLine(position, [&](const Shape& shape, Placement landing) {
        return shape.letter() == move.letter && cellsAt(shape, landing) == cellsAt(shape, move.landing);
    });
    return best.taken > 0 ? std::optional(best.value) : std::nullopt;
}

Planner::Line Planner::bestLine(const Position& position, const Feasible& feasible) {
    if (m_shapes.empty()) {
        m_rules = position.rules;
        m_shapes = position.shapes;
    }
    const std::string& inSight = position.queue;
    const Effort effort = finishing(position) ? finishingEffort : defaultEffort;
    std::vector<Line> lines{{.stack = Stack(position.field), .held = position.held}};
    for (int depth = 0; depth < effort.depth; ++depth) {
        Beam beam(effort.width);
        for (const Line& line : lines)
            extend(position, line, inSight, feasible, beam);
        if (beam.lines.empty())
            break;
        lines = std::move(beam.lines);
        const auto winning = std::ranges::find_if(lines, [&](const Line& line) {
            return position.rowsToGoal && line.rows >= *position.rowsToGoal;
        });
        if (winning != lines.end())
            return *winning;
    }
    return lines.front();
}

void Planner::extend(const Position& position, const Line& line, std::string_view inSight,
                     const Feasible& feasible, Beam& beam) {
    const Rules& rules = position.rules;
    const bool isFirst = line.taken == 0;
    const auto tryPiece = [&](char letter, bool hold, std::size_t taken) {
        const Shape& shape = *findShape(m_shapes, letter);
        MoveSearch& search = m_searches.try_emplace(letter, m_rules, shape).first->second;
        search.run(line.stack.field, line.stack.height,
                   isFirst && !hold && position.at ? *position.at : rules.spawn(shape));
        search.forEachLanding([&](Placement landing) {
            if (isFirst && feasible && !feasible(shape, landing))
                return;
            Line next = line;
            if (isFirst)
                next.first = {hold, letter, landing};
            next.held = hold ? inSight[line.taken] : line.held;
            next.taken = taken;
            int rows = 0;
            next.movesValue += playAndValue(next.stack, shape, landing, rows);
            next.movesValue += finishing(position) ? finishingRowValue * rows : 0;
            next.movesValue += nearTopValue * std::max(0, next.stack.height - (rules.height - 2));
            next.rows += rows;
            next.value = next.movesValue + stackValue(next.stack);
            beam.offer(next);
        });
    };

    if (line.taken >= inSight.size())
        return;
    const char current = inSight[line.taken];
    tryPiece(current, false, line.taken + 1);
    if (!(isFirst ? position.canHold : rules.hold) || line.held == current)
        return;
    if (line.held != 0)
        tryPiece(line.held, true, line.taken + 1);
    else if (line.taken + 1 < inSight.size())
        tryPiece(inSight[line.taken + 1], true, line.taken + 2);
}

} // namespace tumblegrid::inline grid

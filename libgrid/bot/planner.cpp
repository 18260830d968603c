#include "libgrid/bot/planner.hpp"

#include "libgrid/bot/evaluation.hpp"

namespace tumblegrid::inline grid {
namespace {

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

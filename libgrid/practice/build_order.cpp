#include "libgrid/practice/build_order.hpp"

#include "libgrid/board/moves.hpp"
#include "libgrid/bot/route.hpp"
#include "libgrid/practice/solver.hpp"

#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

namespace tumblegrid::inline grid {

namespace {

using Placed = Blueprint::Placed;

constexpr std::size_t maxPositions = 3000;

std::optional<Placement> placementOn(const Shape& shape, const std::vector<Cell>& cells) {
    for (int turns = 0; turns < 4; ++turns)
        if (const Placement at{cells.front() - shape.cells(turns).front(), turns};
            cellsAt(shape, at) == cells)
            return at;
    return std::nullopt;
}

/// A depth-first search that visits each position once.
struct OrderSearch {
    const GameSetup& game;
    const Blueprint& blueprint;
    std::set<std::tuple<unsigned long, std::size_t, char>> seen{};

    bool isNew(Placed placed, std::size_t taken = 0, char held = 0) {
        return seen.size() < maxPositions && seen.emplace(placed.to_ulong(), taken, held).second;
    }

    /// Extends `order` to the end, if that can be done.
    bool extend(Placed placed, std::vector<std::size_t>& order) {
        if (placed == blueprint.all())
            return true;
        if (!isNew(placed))
            return false;
        for (std::size_t step = 0; step < blueprint.steps.size(); ++step) {
            if (placed[step] || !keysFor(game, blueprint, step, placed))
                continue;
            order.push_back(step);
            if (extend(Placed(placed).set(step), order))
                return true;
            order.pop_back();
        }
        return false;
    }

    /// `taken` counts the pieces that have left the queue. After the last of them, the held piece comes by
    /// itself.
    std::optional<std::string> solveFrom(Placed placed, std::size_t taken, char held) {
        const std::string& queue = game.queue;
        if (placed == blueprint.all())
            return "";
        if (!isNew(placed, taken, held))
            return std::nullopt;
        if (taken == queue.size())
            return play(held, placed, taken, 0);
        if (std::optional<std::string> rest = play(queue[taken], placed, taken + 1, held))
            return rest;
        if (!game.rules.hold || (held == 0 && taken + 1 == queue.size()))
            return std::nullopt;
        const std::optional<std::string> rest = held != 0
                                                    ? play(held, placed, taken + 1, queue[taken])
                                                    : play(queue[taken + 1], placed, taken + 2, queue[taken]);
        return rest ? std::optional("hold " + *rest) : std::nullopt;
    }

    std::optional<std::string> play(char letter, Placed placed, std::size_t taken, char held) {
        for (std::size_t step = 0; step < blueprint.steps.size(); ++step)
            if (!placed[step] && blueprint.steps[step].letter == letter)
                if (const std::optional<std::string> keys = keysFor(game, blueprint, step, placed))
                    if (const std::optional<std::string> rest =
                            solveFrom(Placed(placed).set(step), taken, held))
                        return *keys + *rest;
        return std::nullopt;
    }
};

} // namespace

std::optional<std::string> keysFor(const GameSetup& game, const Blueprint& blueprint, std::size_t step,
                                   Placed placed) {
    const Blueprint::Step& wanted = blueprint.steps[step];
    const Shape& shape = *findShape(game.shapes, wanted.letter);
    const Occupancy field = blueprint.fieldAfter(placed);
    const auto fits = [&](Placement at) { return field.fits(shape, at); };
    const std::vector<Cell> cells = blueprint.cellsOf(step, placed);
    const std::optional<Placement> landing = placementOn(shape, cells);
    const bool spins = wanted.spin != Spin::None;
    if (!landing || !fits(*landing) || fits(landing->moved(oneDown)) ||
        (spins && blueprint.rowsClearedBy(step, placed) != wanted.rows))
        return std::nullopt;

    // A piece that drops straight in from over the stack gets the keys of good finesse.
    const Placement spawn = game.rules.spawn(shape);
    if (!spins && field.stackHeight() < spawn.box.y &&
        slid({{landing->box.x, spawn.box.y}, landing->turns}, oneDown, fits) == landing)
        if (const auto keys = fewestPresses(game.rules, shape, cells, false))
            return solutionText(*keys);

    const auto route = findRoute(game.rules, field, shape, spawn, *landing,
                                 spins ? std::optional(wanted.spin) : std::nullopt);
    if (!route)
        return std::nullopt;
    std::vector<Keystroke> keys;
    for (const RouteStep& move : *route) {
        if (move.action == Action::SoftDrop && fits(move.to.moved(oneDown)))
            return std::nullopt; // It would have to be let go in mid-air, to the row.
        keys.push_back({move.action, move.action == Action::SoftDrop});
    }
    return solutionText(keys);
}

std::optional<std::vector<std::size_t>> anyOrder(const GameSetup& game, const Blueprint& blueprint,
                                                 Placed placed) {
    std::vector<std::size_t> order;
    return OrderSearch{game, blueprint}.extend(placed, order) ? std::optional(std::move(order))
                                                              : std::nullopt;
}

std::optional<std::string> solve(const GameSetup& game, const Blueprint& blueprint) {
    return OrderSearch{game, blueprint}.solveFrom({}, 0, game.held);
}

} // namespace tumblegrid::inline grid

#include "libgrid/practice/fumen_drill.hpp"

#include "libgrid/practice/build_order.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/translate.hpp"

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

namespace tumblegrid::inline grid {

namespace {

using Steps = std::vector<Blueprint::Step>;
using Letters = std::map<Cell, char>;

Letters cellsOn(const FumenPage& page) {
    Letters cells;
    for (int index = 0; index < FumenPage::width * FumenPage::height; ++index)
        if (page.cells[index] != FumenPage::empty)
            cells[FumenPage::cellAt(index)] = page.cells[index];
    return cells;
}

/// Rows that may be cleared before a piece is played across them, as the first and how many.
using Band = std::pair<int, int>;

/// No band at all comes first.
std::vector<Band> fullBandsOf(const FumenPage& page) {
    const auto isFull = [&](int y) {
        return y < FumenPage::height &&
               page.cells.substr(FumenPage::indexOf({0, y}), FumenPage::width).find(FumenPage::empty) ==
                   std::string::npos;
    };
    std::vector<Band> bands{{0, 0}};
    for (int first = 1; first < FumenPage::height; ++first)
        for (int count = 1; count < 3 && isFull(first + count - 1); ++count)
            bands.emplace_back(first, count);
    return bands;
}

/// The cells of a piece whose first is `corner`. Empty if a band is given that does not part them.
std::vector<Cell> cellsAcross(const Shape& shape, int turns, Cell corner, Band band) {
    const auto [first, count] = band;
    corner.y -= corner.y >= first ? count : 0;
    std::vector<Cell> cells = cellsAt(shape, {corner - shape.cells(turns).front(), turns});
    const auto above = std::ranges::count_if(cells, [from = first](Cell cell) { return cell.y >= from; });
    if (count > 0 && (above == 0 || above == std::ssize(cells)))
        return {};
    for (Cell& cell : cells)
        cell.y += cell.y >= first ? count : 0;
    return cells;
}

/// Cuts coloured cells into the pieces of their colours. `budget` limits the search.
std::optional<Steps> cutIntoPieces(const Letters& cells, const ShapeSet& shapes,
                                   const std::vector<Band>& bands, int& budget) {
    if (cells.empty())
        return Steps();
    const auto [corner, letter] = *cells.begin();
    const Shape* shape = findShape(shapes, letter);
    for (const Band& band : bands)
        for (int turns = 0; shape != nullptr && turns < 4 && budget > 0; ++turns) {
            const std::vector<Cell> piece = cellsAcross(*shape, turns, corner, band);
            Letters rest = cells;
            if (std::erase_if(rest,
                              [&, own = letter](const auto& cell) {
                                  return cell.second == own && std::ranges::count(piece, cell.first) > 0;
                              }) != piece.size() ||
                rest.contains(corner))
                continue;
            --budget;
            if (std::optional<Steps> steps = cutIntoPieces(rest, shapes, bands, budget)) {
                steps->push_back({letter, piece});
                return steps;
            }
        }
    return std::nullopt;
}

/// The pieces that a page adds to `field`. Empty if play cannot lead from the one to the other.
std::optional<Steps> piecesAddedBy(const FumenPage& page, const Occupancy& field, const ShapeSet& shapes) {
    Letters cells = cellsOn(page);
    for (int y = 0; y < field.stackHeight(); ++y)
        for (int x = 0; x < field.width(); ++x)
            if (field.filled({x, y}) && cells.erase({x, y}) == 0)
                return std::nullopt;
    int budget = 2000;
    std::optional<Steps> steps = cutIntoPieces(cells, shapes, fullBandsOf(page), budget);
    if (!steps)
        return std::nullopt;

    // From the bottom up, and a T last, since it is there to be spun.
    std::ranges::sort(*steps, {}, [](const Blueprint::Step& step) {
        return std::tuple(step.letter == 'T', std::ranges::min(step.cells, {}, &Cell::y).y,
                          step.cells.front());
    });
    if (page.piece && page.locks)
        steps->push_back({page.piece->letter, page.piece->cells()});
    return steps;
}

/// Adds the steps in an order that can be played. Returns false, and adds none, if there is no such order.
bool addPlayable(Blueprint& blueprint, const Steps& steps, const GameSetup& game) {
    if (blueprint.steps.size() + steps.size() > Blueprint::maxSteps)
        return false;
    Blueprint trial = blueprint;
    for (const Blueprint::Step& step : steps)
        trial.add(step, blueprint.all());
    const std::optional<std::vector<std::size_t>> order = anyOrder(game, trial, blueprint.all());
    for (const std::size_t index : order.value_or(std::vector<std::size_t>())) {
        const Blueprint::Placed before = blueprint.all();
        const std::size_t last = blueprint.steps.size();
        Blueprint::Step& step = blueprint.steps.emplace_back(trial.steps[index]);
        step.rows = blueprint.rowsClearedBy(last, before);
        step.spin = Spin::Full;
        if (step.rows == 0 || !keysFor(game, blueprint, last, before))
            step.spin = Spin::None;
    }
    return order.has_value();
}

/// With `builds`, the first page's coloured cells are pieces to play. Otherwise they are there from the
/// start.
Drill drillFrom(std::span<const FumenPage> pages, bool builds) {
    Drill drill = blankDrill();
    GameSetup& game = drill.setup.game;
    Blueprint blueprint{Occupancy(FumenPage::width), {}};
    for (const auto& [cell, letter] : cellsOn(pages.front()))
        if (letter == FumenPage::grey || !builds) {
            blueprint.start.fill(cell);
            game.field.push_back(
                Body::ofCell(cell, letter == FumenPage::grey ? garbageColour : colourOf(letter)));
        }
    for (const FumenPage& page : pages)
        if (const auto steps = piecesAddedBy(page, blueprint.fieldAfter(blueprint.all()), game.shapes);
            !steps || !addPlayable(blueprint, *steps, game))
            break;

    for (const Blueprint::Step& step : blueprint.steps)
        game.queue += step.letter;
    game.maxPieces = game.queue.size();
    drill.solution = solve(game, blueprint).value_or("");
    drill.aim.blueprint = std::move(blueprint);
    return drill;
}

} // namespace

Drill drillOf(std::span<const FumenPage> pages) {
    const bool hasPiece = pages.front().piece.has_value();
    Drill drill = drillFrom(pages, !hasPiece);
    if (drill.solution.empty())
        drill = drillFrom(pages, hasPiece);
    if (drill.solution.empty())
        throw InputError(tr("This page has nothing to drill. It needs a piece, or whole pieces in their "
                            "colours, that can be played where they are"));
    drill.name = "fumen";
    drill.group = "Your own drill";
    drill.title = "Fumen";
    drill.about = "Put each piece where the guide shows it. Once you pass, the pieces come in other orders, "
                  "and mirrored.";
    return drill;
}

} // namespace tumblegrid::inline grid

#include "libgrid/practice/variations.hpp"

#include "libgrid/board/moves.hpp"
#include "libgrid/practice/build_order.hpp"
#include "libgrid/practice/drill_checker.hpp"
#include "libgrid/practice/solver.hpp"
#include "libpuzzle/puzzle/shuffle.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace tumblegrid::inline grid {

namespace {

/// Plays the drill's solution, and returns where its pieces went. Empty if it does not pass.
std::optional<Blueprint> playThrough(const Drill& drill, const BoardMaker& makeBoard) {
    constexpr int longest = 300 * ticksPerSecond;
    Match match = solutionOf(drill, makeBoard);
    DrillChecker checker(drill.aim);
    Blueprint blueprint{Occupancy(drill.setup.game.rules.width), {}};
    for (const Body& cell : drill.setup.game.field)
        blueprint.start.fill(Cell::holding(cell.pose.position));
    match.takeEvents();
    while (checker.grade() == DrillChecker::Grade::Open && match.ticks() < longest) {
        match.tick();
        const GameEvents events = match.takeEvents();
        for (const Event& happened : events.events)
            if (const auto* lock = std::get_if<event::Locked>(&happened)) {
                const Blueprint::Placed before = blueprint.all();
                blueprint.add({standardLetters[lock->colour], lock->cells}, before);
                Blueprint::Step& step = blueprint.steps.back();
                step.rows = blueprint.rowsClearedBy(blueprint.steps.size() - 1, before);
                step.spin = step.rows > 0 ? lock->spin : Spin::None;
            }
        if (!events.events.empty())
            checker.watch(match.game(), events);
    }
    return checker.grade() == DrillChecker::Grade::Passed ? std::optional(blueprint) : std::nullopt;
}

char mirrorOf(char letter) {
    constexpr std::string_view pairs = "JLSZ";
    const std::size_t index = pairs.find(letter);
    return index == std::string_view::npos ? letter : pairs[index ^ 1];
}

void mirror(std::vector<Body>& cells, int width) {
    for (Body& body : cells) {
        const Cell cell = Cell::holding(body.pose.position);
        body = Body::ofCell({width - 1 - cell.x, cell.y},
                            body.colour < pieceColours ? colourOf(mirrorOf(standardLetters[body.colour]))
                                                       : body.colour);
    }
}

Blueprint mirrorOf(const Blueprint& blueprint) {
    const int width = blueprint.start.width();
    Blueprint mirrored{Occupancy(width), blueprint.steps};
    for (int y = 0; y < blueprint.start.stackHeight(); ++y)
        for (int x = 0; x < width; ++x)
            if (blueprint.start.filled({x, y}))
                mirrored.start.fill({width - 1 - x, y});
    for (Blueprint::Step& step : mirrored.steps) {
        step.letter = mirrorOf(step.letter);
        for (Cell& cell : step.cells)
            cell.x = width - 1 - cell.x;
        std::ranges::sort(step.cells);
    }
    return mirrored;
}

/// Its solution is left to be found.
Drill mirrorOf(Drill drill) {
    GameSetup& game = drill.setup.game;
    mirror(game.field, game.rules.width);
    mirror(drill.aim.shape, game.rules.width);
    for (char& letter : game.queue)
        letter = mirrorOf(letter);
    if (drill.aim.blueprint)
        drill.aim.blueprint = mirrorOf(*drill.aim.blueprint);
    drill.mirrored = !drill.mirrored;
    return drill;
}

} // namespace

Drill variationOf(const Drill& drill, Random& random, const BoardMaker& makeBoard) {
    if (drill.setup.hasPhysics())
        return drill;
    Drill dealt = drill;
    const std::optional<Blueprint> played = playThrough(drill, makeBoard);
    if (!played)
        return drill;
    Blueprint blueprint = *played;

    // The search knows only where pieces go. Whether that meets the aim, the game itself must say.
    const auto adopt = [&](Drill other, const Blueprint& places) {
        const std::optional<std::string> solution = solve(other.setup.game, places);
        other.solution = solution.value_or("");
        if (!solution || !playThrough(other, makeBoard))
            return false;
        dealt = std::move(other);
        return true;
    };

    // The I does not kick alike to both sides, so even a mirror image may have no solution.
    if (random.below(2) == 0 && adopt(mirrorOf(drill), mirrorOf(blueprint)))
        blueprint = mirrorOf(blueprint);

    constexpr int tries = 60;
    const std::size_t bagSize = drill.setup.game.shapes.size();
    for (std::size_t from = 0; from < drill.setup.game.queue.size(); from += bagSize)
        for (int attempt = 0; attempt < tries; ++attempt) {
            Drill other = dealt;
            std::string bag = other.setup.game.queue.substr(from, bagSize);
            shuffle(bag, random);
            other.setup.game.queue.replace(from, bag.size(), bag);
            if (adopt(std::move(other), blueprint))
                break;
        }
    return dealt;
}

Drill finesseDrill(Random& random) {
    Drill drill = blankDrill();
    GameSetup& game = drill.setup.game;
    const Shape& shape = game.shapes[random.below(static_cast<int>(game.shapes.size()))];
    const Occupancy open(game.rules.width);
    const auto fits = [&](Placement at) { return open.fits(shape, at); };
    Placement at{{-Shape::maxSide, Shape::maxSide}, random.below(4)};
    while (!fits(at))
        at.box.x = random.below(game.rules.width + 2) - 2;

    const std::vector<Cell> cells = cellsAt(shape, slid(at, oneDown, fits));
    for (const Cell cell : cells)
        drill.aim.shape.push_back(Body::ofCell(cell, shape.colour()));
    drill.aim.finesse = true;
    drill.solution = solutionText(fewestPresses(game.rules, shape, cells, false).value());
    game.queue = shape.letter();
    game.maxPieces = 1;
    game.rules.hold = false;
    return drill;
}

} // namespace tumblegrid::inline grid

#include "apps/blocks/tbp/state.hpp"

#include "libgrid/board/block_files.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/translate.hpp"

#include <algorithm>

namespace tumblegrid::blocks::tbp {
namespace {

int removeFullRows(Occupancy& field) {
    int kept = 0;
    for (int y = 0; y < rows; ++y) {
        const Occupancy::Row row = field.row(y);
        field.setRow(y, 0);
        if (row != field.fullRow())
            field.setRow(kept++, row);
    }
    return rows - kept;
}

} // namespace

State State::of(const Position& position) {
    // The protocol cannot forbid a hold, but one that brings the same piece changes nothing.
    State state{.field = position.field,
                .queue = position.queue,
                .held = position.canHold ? position.held : position.queue[0],
                .combo = position.streak,
                .backToBack = position.backToBack};
    if (position.rules.bag)
        state.bag = position.bag.empty() ? wholeBag : position.bag;
    return state;
}

Position State::position() const {
    Rules rules = Rules::of(Ruleset::Modern);
    rules.bag = bag.has_value();
    const PlayState play{.held = held,
                         .canHold = held != 0 || queue.size() > 1,
                         .bag = bag == wholeBag ? "" : bag.value_or(""),
                         .streak = combo,
                         .backToBack = backToBack};
    return {play, rules, standardShapes(), field, queue};
}

void State::play(const Move& move) {
    const bool holds = !queue.starts_with(move.letter);
    if (queue.empty() || (holds && move.letter != (held != 0 ? held : queue[1])))
        throw InputError(tr("the move is of {}, which is not at hand", move.letter));
    const std::vector<Cell> cells = cellsAt(move.shape(), move.landing());
    if (std::ranges::any_of(cells, [&](Cell cell) { return cell.y >= rows || field.filled(cell); }))
        throw InputError(tr("the move covers a cell that is taken, or outside the field"));

    const std::size_t used = holds && held == 0 ? 2 : 1;
    if (holds)
        held = queue[0];
    queue.erase(0, used);

    for (const Cell cell : cells)
        field.fill(cell);
    const int cleared = removeFullRows(field);
    combo = cleared > 0 ? combo + 1 : 0;
    if (cleared > 0)
        backToBack = isDifficult(cleared, move.spin);
}

void State::add(char piece) {
    queue += piece;
    if (!bag || std::erase(*bag, piece) == 0)
        bag.reset();
    else if (bag->empty())
        bag = wholeBag;
}

} // namespace tumblegrid::blocks::tbp

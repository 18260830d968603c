#include "apps/blocks/tbp/move.hpp"

#include "libgrid/board/block_files.hpp"
#include "libgrid/board/moves.hpp"
#include "libgrid/bot/route.hpp"

namespace tumblegrid::blocks::tbp {
namespace {

/// Returns the letter of the piece in play or, with `hold`, of the piece that a hold brings. 0 if there is
/// none.
char pieceToPlace(const Position& position, bool hold) {
    if (!hold)
        return position.queue[0];
    if (!position.canHold || position.queue.empty())
        return 0;
    return position.held != 0 ? position.held : position.queue[1];
}

} // namespace

Move Move::of(const Plan& plan) {
    Move move{.letter = plan.letter, .turns = plan.landing.turns, .spin = plan.spin};
    move.centre = plan.landing.box + pivotOf(move.shape(), move.turns);
    return move;
}

const Shape& Move::shape() const {
    return *findShape(standardShapes(), letter);
}

Placement Move::landing() const {
    return {centre - pivotOf(shape(), turns), turns};
}

std::optional<Placement> startOf(const Position& position, bool hold) {
    const Shape* shape = findShape(position.shapes, pieceToPlace(position, hold));
    if (shape == nullptr)
        return std::nullopt;
    if (position.at && !hold)
        return position.at;
    const Placement at = position.rules.spawn(*shape);
    if (!position.field.fits(*shape, at))
        return std::nullopt;
    return position.field.fits(*shape, at.moved(oneDown)) ? at.moved(oneDown) : at;
}

std::optional<Plan> planFor(const Move& move, const Position& position) {
    const Shape& shape = move.shape();
    const Placement landing = move.landing();
    if (!position.field.fits(shape, landing) || position.field.fits(shape, landing.moved(oneDown)))
        return std::nullopt;
    for (const bool hold : {false, true}) {
        const std::optional<Placement> start = startOf(position, hold);
        if (start && pieceToPlace(position, hold) == move.letter)
            for (const Spin spin : {move.spin, Spin::Full, Spin::Mini, Spin::None})
                if (findRoute(position.rules, position.field, shape, *start, landing, spin))
                    return Plan{hold, move.letter, landing, spin};
    }
    return std::nullopt;
}

} // namespace tumblegrid::blocks::tbp

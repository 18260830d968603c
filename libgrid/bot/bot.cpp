#include "libgrid/bot/bot.hpp"

#include "libgrid/bot/lattice_pilot.hpp"
#include "libgrid/bot/physics_pilot.hpp"

namespace tumblegrid::inline grid {

std::unique_ptr<Pilot> makeBot(const Board& board) {
    BoardView view;
    board.describe(view);
    if (view.steering == Steering::Exact)
        return std::make_unique<LatticePilot>();
    const bool pileLives = view.tower || view.clearAt < 1;
    return std::make_unique<PhysicsPilot>(pileLives ? skylineAimer() : latticeAimer());
}

} // namespace tumblegrid::inline grid

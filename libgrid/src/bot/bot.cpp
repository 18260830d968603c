#include "bot/bot.hpp"

#include "bot/lattice_pilot.hpp"

namespace tumblegrid {

std::unique_ptr<Pilot> makeBot(const Board& /*board*/) {
    return std::make_unique<LatticePilot>();
}

} // namespace tumblegrid

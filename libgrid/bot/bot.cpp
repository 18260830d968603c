#include "libgrid/bot/bot.hpp"

#include "libgrid/bot/lattice_pilot.hpp"
#include "libgrid/bot/physics_pilot.hpp"

namespace tumblegrid::inline grid {

std::unique_ptr<Pilot> makeBot(const BoardTraits& traits) {
    if (traits.steering == Steering::Exact)
        return std::make_unique<LatticePilot>();
    return std::make_unique<PhysicsPilot>(traits.pileLives ? skylineAimer() : latticeAimer());
}

} // namespace tumblegrid::inline grid

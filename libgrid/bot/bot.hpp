#pragma once

#include "libgrid/bot/pilot.hpp"

#include <memory>

namespace tumblegrid::inline grid {

/// A bot for one game on this board. It plays through the same inputs as a person, and the same
/// situations always get the same inputs.
std::unique_ptr<Pilot> makeBot(const BoardTraits& traits);

} // namespace tumblegrid::inline grid

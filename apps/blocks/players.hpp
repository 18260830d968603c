#pragma once

#include "libgrid/match/match.hpp"

namespace tumblegrid::blocks {

/// The program's players. This alone starts outside bots, and only those whose path the set-up has, which no
/// file can give it. Throws InputError if one cannot be started.
Players playersFor(const MatchSetup& setup, ClockMode clock);

} // namespace tumblegrid::blocks

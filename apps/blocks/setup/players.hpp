#pragma once

#include "libgrid/match/match.hpp"

namespace tumblegrid::blocks {

/// Creates the players of a set-up. Only this function starts outside bots, and only those whose path is in
/// the set-up, which no file can supply. Throws InputError if one cannot be started.
Players playersFor(const MatchSetup& setup, ClockMode clock);

} // namespace tumblegrid::blocks

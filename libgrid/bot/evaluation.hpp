#pragma once

#include "libgrid/bot/stack.hpp"

namespace tumblegrid::inline grid {

/// Evaluates a stack; higher is better. Integers keep the bot's choices the same on every machine. The
/// features and weights are those that Thiery and Scherrer published in 2009, which extend Pierre
/// Dellacherie's.
int stackValue(const Stack& stack);

/// Plays the piece, and gives the value of the move itself: low landings and cleared rows are good.
int playAndValue(Stack& stack, const Shape& shape, Placement at, int& rowsCleared);

} // namespace tumblegrid::inline grid

#pragma once

#include "libgrid/replay/recording.hpp"
#include "libpuzzle/base/coder.hpp"

#include <string>
#include <string_view>
#include <vector>

/// The bytes of a replay's sections. Each reader throws InputError with the cause.
namespace tumblegrid::inline grid {

inline constexpr int maxReplayInputs = 8'000'000;
inline constexpr int maxReplayPartings = 1'000'000;

/// Codes inputs up to the end of the coder's data. `sides` and `ticks` limit what may be read.
void codeInputs(Coder& coder, std::vector<RecordedInput>& inputs, int sides, int ticks);
std::string packInputs(const std::vector<RecordedInput>& inputs);
std::vector<RecordedInput> unpackInputs(std::string_view bytes, int sides, int ticks);

/// Bodies are stored bit for bit, since a simulation starts from them.
std::string packBodies(const std::vector<Body>& bodies);
std::vector<Body> unpackBodies(std::string_view bytes);

std::string packPartings(const Partings& partings);
Partings unpackPartings(std::string_view bytes, int ticks);

std::string packTally(Tally tally);
Tally unpackTally(std::string_view bytes);

} // namespace tumblegrid::inline grid

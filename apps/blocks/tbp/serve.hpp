#pragma once

#include "apps/options/mode.hpp"
#include "libgrid/bot/levels.hpp"

#include <atomic>
#include <cstdint>
#include <iosfwd>

namespace tumblegrid::blocks {

/// Plays as a bot of the Tetris Bot Protocol until `quit` or the end of the input. Throws InputError, with
/// the line and the cause, for a malformed message.
void serveProtocol(std::istream& in, std::ostream& out, const BotLevel& level, std::uint64_t seed);

/// Runs serveProtocol() on standard input and output. The report is empty.
Report runTbp(const Options& options, const std::atomic<bool>& interrupted);

} // namespace tumblegrid::blocks

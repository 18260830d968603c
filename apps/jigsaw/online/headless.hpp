#pragma once

#include "apps/jigsaw/opening.hpp"
#include "apps/net/net_options.hpp"

#include <atomic>

/// A shared jigsaw without a window. These throw std::runtime_error, naming the cause.
namespace tumblegrid::jigsaw {

/// Hosts the table for guests until interrupted, and stores their moves.
void hostUntilStopped(JigsawSession& session, const Options& options, const std::atomic<bool>& interrupted);

/// Joins, takes the table as it stands, and writes the copy and the exports that the options ask for.
OpenedJigsaw joinHeadless(const Options& options, const Shelf& shelf, const std::atomic<bool>& interrupted);

} // namespace tumblegrid::jigsaw

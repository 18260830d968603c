#pragma once

#include "apps/jigsaw/shelf/jigsaw_file.hpp"

#include <span>
#include <string>
#include <vector>

// What a solved jigsaw's log of joinings tells.

namespace tumblegrid::jigsaw {

/// Returns all `count` pieces in the order in which they were joined. Those that the log lacks come first.
std::vector<PieceId> orderOfJoining(std::span<const Joining> log, int count);

struct Credit {
    std::string player; ///< Empty for the player at this machine.
    int pieces = 0;

    bool operator==(const Credit&) const = default;
};

/// Returns how many pieces each player joined, the most first.
std::vector<Credit> creditsOf(std::span<const Joining> log, int count);

/// Returns the names of the other players who joined any, between commas.
std::string helpersOf(std::span<const Joining> log, int count);

} // namespace tumblegrid::jigsaw

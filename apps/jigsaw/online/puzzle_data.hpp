#pragma once

#include "apps/jigsaw/shelf/puzzle_file.hpp"

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace tumblegrid::jigsaw {

/// The first byte of each message between a jigsaw's host and a guest.
enum class MessageType : char { PuzzleData = 1, Loaded, SyncMessage, Closed };

inline constexpr std::size_t maxPuzzleDataBytes = maxPuzzleFileBytes + (std::size_t{1} << 20);

/// Packs what a guest needs to lay out its own table: the jigsaw's identity, the first deal, and the puzzle
/// in the form of a puzzle file. So only the picture's pixels are sent, and nothing else from its file.
std::string packPuzzleData(std::uint64_t identity, const JigsawSetup& setup, const CutPlan& cut,
                           const Deal& first, const Picture& picture);

/// Returns the jigsaw without a thumbnail, with the pieces as they were dealt and the host's jigsaw as its
/// origin. Throws InputError.
SavedJigsaw unpackPuzzleData(std::string_view bytes);

} // namespace tumblegrid::jigsaw

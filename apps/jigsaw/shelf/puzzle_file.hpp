#pragma once

#include "apps/jigsaw/picture/picture_file.hpp"
#include "apps/jigsaw/shelf/jigsaw_file.hpp"

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

// A .tumblejig file: a puzzle to give away, which players know as a gift. docs/reference/formats.md describes
// its format.

namespace tumblegrid::jigsaw {

inline constexpr std::string_view puzzleFileExtension = ".tumblejig";
inline constexpr std::size_t maxPuzzleFileBytes = std::size_t{128} << 20;

struct PuzzleFile {
    JigsawSetup setup; ///< `solid` is not stored, since the player who opens the file chooses it.
    CutPlan cut;
    std::string pictureBytes; ///< A JPEG or PNG file.
};

/// Whether the file is a puzzle file, by its name or its first bytes.
bool isPuzzleFile(const PictureFile& file);

/// Returns the bytes of a puzzle file. Only the picture's pixels go in, and nothing else from the file that
/// they came from.
std::string formatPuzzleFile(const JigsawSetup& setup, const CutPlan& cut, const Picture& picture);

/// Parses untrusted bytes, and refuses a puzzle that would take unreasonable work to play. It reads only the
/// header of the picture. Throws InputError, naming `source` and the cause.
PuzzleFile parsePuzzleFile(std::string_view bytes, const std::string& source);

} // namespace tumblegrid::jigsaw

#pragma once

#include "apps/jigsaw/picture/picture_file.hpp"
#include "apps/jigsaw/shelf/jigsaw_file.hpp"

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

// A .tumblejig file: a puzzle to give away. docs/formats.md has its form.

namespace tumblegrid::jigsaw {

inline constexpr std::string_view puzzleFileExtension = ".tumblejig";
inline constexpr std::size_t maxPuzzleFileBytes = std::size_t{128} << 20;

struct PuzzleFile {
    JigsawSetup setup; ///< Whether the pieces are solid is for its player to choose.
    CutPlan cut;
    std::string pictureBytes; ///< A JPEG or PNG file.
};

/// By its name or its first bytes.
bool isPuzzleFile(const PictureFile& file);

/// Only the pixels go in, so nothing of the file that they came from does.
std::string formatPuzzleFile(const JigsawSetup& setup, const CutPlan& cut, const Picture& picture);

/// It trusts nothing, and refuses what would take unreasonable work to play. Of the picture it looks only at
/// the header. Throws InputError, naming `source` and the cause.
PuzzleFile parsePuzzleFile(std::string_view bytes, const std::string& source);

} // namespace tumblegrid::jigsaw

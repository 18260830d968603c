#pragma once

#include "libpuzzle/base/random.hpp"

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

// Finding pictures for the picker.

namespace tumblegrid::jigsaw {

struct FoundFile {
    enum class Kind { Up, Folder, PuzzleFile, Picture };

    std::string path; ///< Or a built-in picture's name.
    Kind kind = Kind::Picture;
    std::string label;
    std::string searched;     ///< The text that a search is matched against.
    std::int64_t changed = 0; ///< Seconds since 1970.

    /// Describes a file. A search is matched against the part of its path below `root`.
    static FoundFile of(const std::filesystem::path& path, Kind kind, const std::filesystem::path& root);
};

/// Lists a folder's subfolders, puzzle files and pictures, each kind sorted by name. Empty if it cannot be
/// read.
std::vector<FoundFile> findIn(const std::filesystem::path& folder);

inline constexpr std::size_t maxFilesSearched = 50'000;

/// Lists the contents of all the folders below `folder`, the shallowest first. It follows no links to
/// folders.
std::vector<FoundFile> findBelow(const std::filesystem::path& folder, const std::stop_token& stop);

/// Picks a picture in or below a folder that is large enough for so many pieces to be a pleasure, if there is
/// one.
std::optional<std::string> randomPictureIn(const std::filesystem::path& folder, int pieces, Random random,
                                           const std::stop_token& stop);

/// Returns a path in the folder that no file has yet, with a name like `stem`.
std::filesystem::path freePathIn(const std::filesystem::path& folder, std::string stem,
                                 std::string_view extension);

/// Returns the files that contain every word of `search`, ignoring case and accents.
std::vector<FoundFile> matching(const std::vector<FoundFile>& files, std::string_view search);

/// Folders stay before files.
void sortNewestFirst(std::vector<FoundFile>& files);

/// Returns the file or folder that typed, pasted or dropped text names: an absolute path, one from ~, or a
/// file: URI. Quotes around it and further lines are ignored. It need not exist.
std::optional<std::filesystem::path> pathNamedBy(std::string_view text);

} // namespace tumblegrid::jigsaw

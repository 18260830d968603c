#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace tumblegrid::jigsaw {

/// A picture that is not decoded yet.
struct PictureFile {
    std::string name; ///< The path or the built-in name, for messages.
    std::string_view bytes;
    std::shared_ptr<const void> owner; ///< Keeps the bytes alive, unless the caller does.
};

/// Loads a picture's bytes. `name` is a path or, if there is no such file, the name of a built-in picture.
/// Throws InputError.
PictureFile openPicture(const std::string& name);

/// What a folder holds, without hidden entries, each list sorted by name whatever the letter case.
struct PictureFolder {
    std::vector<std::filesystem::path> folders;
    /// Recognised by their extensions, or else by their first bytes.
    std::vector<std::filesystem::path> pictures;
    std::vector<std::filesystem::path> others;
};

/// The lists are empty if the folder cannot be read.
PictureFolder listPictureFolder(const std::filesystem::path& folder);

/// The pictures of the wallpaper packages that are installed.
std::vector<std::filesystem::path> systemWallpapers();

} // namespace tumblegrid::jigsaw

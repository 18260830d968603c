#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace tumblegrid::inline platform {

/// The user's folders, by the desktop's conventions. They may not exist.
struct UserFolders {
    std::filesystem::path home;
    std::filesystem::path config;
    std::filesystem::path data;
    std::filesystem::path pictures; ///< The Pictures folder, whatever it is called in the user's language.
    std::vector<std::filesystem::path> wallpapers; ///< The folders where the system keeps its own.

    /// The first call must come before there is a second thread.
    static const UserFolders& get();
};

/// Creates the missing folders of the path, with access for their owner alone. A failure is not reported
/// here; it shows when the folder is used.
void makePrivateFolder(const std::filesystem::path& folder);

struct FolderEntry {
    std::filesystem::path path;
    bool isFolder = false; ///< This and isFile tell what a link leads to.
    bool isFile = false;
    bool isHidden = false;
    bool isInCloud = false; ///< Reading it would download it first, as OneDrive does.
};

/// What a folder holds, in any order. If it cannot be read, that is nothing, and `failure` gets the cause.
/// Use this, not directory_iterator, which on Windows fails past 260 characters.
std::vector<FolderEntry> entriesOf(const std::filesystem::path& folder, std::error_code* failure = nullptr);

/// The absolute path, with no dots and no separator at its end. Links are not followed. Use this, not
/// lexically_normal(), which on Windows takes \\server\share for a folder of the current drive.
std::filesystem::path fullPathOf(const std::filesystem::path& path);

/// The top of each drive, as Windows has them. Unix has none.
std::vector<std::filesystem::path> drives();

/// A path as C libraries take it: its own bytes on Unix, and UTF-8 elsewhere.
std::string bytesOf(const std::filesystem::path& path);

/// Maps a file into memory, and returns its bytes. Throws InputError.
std::shared_ptr<const std::string_view> mapFile(const std::filesystem::path& file);

} // namespace tumblegrid::inline platform

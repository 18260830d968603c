#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace tumblegrid::inline platform {

/// The user's folders, by the desktop's conventions. They may not exist.
struct UserFolders {
    std::filesystem::path home;
    std::filesystem::path config;
    std::filesystem::path data;
    std::filesystem::path pictures;                ///< Whatever it is called in their language.
    std::vector<std::filesystem::path> sharedData; ///< Where packages put theirs.

    /// The first call must come before there is a second thread.
    static const UserFolders& get();
};

/// Makes whichever folders of the path are missing, for their owner alone. A failure shows when one is used.
void makePrivateFolder(const std::filesystem::path& folder);

/// A path as C libraries take it: its own bytes on Unix, and UTF-8 elsewhere.
std::string bytesOf(const std::filesystem::path& path);

/// A file's bytes, which the system reads as they are needed. Throws InputError.
std::shared_ptr<const std::string_view> mapFile(const std::filesystem::path& file);

} // namespace tumblegrid::inline platform

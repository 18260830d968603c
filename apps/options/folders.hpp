#pragma once

#include "apps/options/options.hpp"

#include <filesystem>
#include <string>
#include <string_view>

namespace tumblegrid::inline options {

/// The folders for the user's settings and saved data. They may not exist yet.
struct Folders {
    std::filesystem::path config;
    std::filesystem::path data;

    /// Uses --data-dir for both folders if it is given, and otherwise the XDG folders.
    static Folders of(const Options& options);

    std::filesystem::path settingsFile() const { return config / "settings.ini"; }
    std::filesystem::path scenes() const { return data / "scenes"; }
    /// The file in which the editor keeps the scene of that name.
    std::filesystem::path sceneFile(std::string_view name) const;
    /// Returns the path of the kept scene that `typed` names, if there is one and no file has that path.
    /// Otherwise returns `typed`.
    std::string sceneSource(const std::string& typed) const;

    /// Whether `file` leads, by any link or path, to something that the game stores here or could store.
    /// Other files that the user keeps in these folders do not count.
    bool holds(const std::filesystem::path& file) const;
};

} // namespace tumblegrid::inline options

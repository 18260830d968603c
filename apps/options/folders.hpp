#pragma once

#include "apps/options/options.hpp"

#include <filesystem>

namespace tumblegrid::inline options {

/// The folders for the user's settings and saved data. They may not exist yet.
struct Folders {
    std::filesystem::path config;
    std::filesystem::path data;

    /// Uses --data-dir for both folders if it is given, and otherwise the XDG folders.
    static Folders of(const Options& options);

    std::filesystem::path settingsFile() const { return config / "settings.ini"; }

    /// Whether `file` leads, by any link or path, to something that the game stores here or could store.
    /// Other files that the user keeps in these folders do not count.
    bool holds(const std::filesystem::path& file) const;
};

} // namespace tumblegrid::inline options

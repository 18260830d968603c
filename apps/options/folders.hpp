#pragma once

#include "apps/options/options.hpp"

#include <filesystem>

namespace tumblegrid::inline options {

/// Where a user's things are kept. The folders may not exist yet.
struct Folders {
    std::filesystem::path config;
    std::filesystem::path data;

    /// --data-dir for both, or else the XDG folders.
    static Folders of(const Options& options);

    std::filesystem::path settingsFile() const { return config / "settings.ini"; }

    /// Whether a name leads, by whatever link or path, to something that is stored here or could be. The
    /// user's own files beside the stored ones are not.
    bool holds(const std::filesystem::path& file) const;
};

} // namespace tumblegrid::inline options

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
};

} // namespace tumblegrid::inline options

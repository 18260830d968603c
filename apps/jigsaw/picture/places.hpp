#pragma once

#include <filesystem>
#include <vector>

// Where a desktop keeps pictures, by the XDG conventions.

namespace tumblegrid::jigsaw {

/// The pictures of the wallpaper packages that are installed.
std::vector<std::filesystem::path> systemWallpapers();

} // namespace tumblegrid::jigsaw

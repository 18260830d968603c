#pragma once

#include <filesystem>
#include <vector>

// Where a desktop keeps pictures, by the XDG conventions.

namespace tumblegrid::jigsaw {

std::filesystem::path homeFolder();

/// The user's pictures folder, whatever it is called in their language. It may not exist.
std::filesystem::path picturesFolder();

/// The pictures of the wallpaper packages that are installed.
std::vector<std::filesystem::path> systemWallpapers();

} // namespace tumblegrid::jigsaw

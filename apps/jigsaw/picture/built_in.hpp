#pragma once

#include "apps/jigsaw/picture/picture_file.hpp"

#include <span>
#include <string>
#include <string_view>
#include <vector>

// The pictures that come with the game. Each is a file of assets/pictures.

namespace tumblegrid::jigsaw {

struct PictureSet {
    std::string_view title;
    std::vector<std::string> names;
    bool forChildren = false; ///< Its pictures have too few details for many pieces.
};

std::span<const PictureSet> pictureSets();

/// Returns the names of all the sets' pictures, in their order.
std::vector<std::string> builtInPictures();

/// Returns the set of the picture with that name, in any letter case, or null.
const PictureSet* pictureSetOf(std::string_view name);

/// The name must be that of a built-in picture.
PictureFile builtInPicture(const std::string& name);
bool isBuiltIn(const PictureFile& file);

} // namespace tumblegrid::jigsaw

#pragma once

#include "libphysics/editor/tools.hpp"

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace tumblegrid::physics {

/// Something about a selected part that the editor can change, by stepping through a few values.
struct Property {
    std::string_view label;
    std::string value;
    /// Gives the part the next value, or with -1 the one before.
    std::function<void(Scene&, int by)> step;
};

/// The labels and values are in English.
std::vector<Property> propertiesOf(const Scene& scene, Selection part);

} // namespace tumblegrid::physics

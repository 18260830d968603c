#include "apps/jigsaw/picture/built_in.hpp"

#include "assets/assets.hpp"
#include "libpuzzle/base/lines.hpp"

#include <algorithm>

namespace tumblegrid::jigsaw {

std::span<const PictureSet> pictureSets() {
    static const std::vector<PictureSet> sets{
        {"For little ones", {"owl", "fox", "penguins", "dinosaur", "train", "farm"}, true},
        {"Towns and travels", {"balloons", "harbour", "canal", "library", "market", "town"}},
        {"Wild places", {"reef", "jungle", "koi", "meadow", "canyon", "alps"}},
        {"Patterns and dreams", {"dragon", "peacock", "planets", "clockwork", "quilt"}}};
    return sets;
}

std::vector<std::string> builtInPictures() {
    std::vector<std::string> names;
    for (const PictureSet& set : pictureSets())
        names.insert(names.end(), set.names.begin(), set.names.end());
    return names;
}

const PictureSet* pictureSetOf(std::string_view name) {
    for (const PictureSet& set : pictureSets())
        if (std::ranges::count(set.names, lowerCase(name)) > 0)
            return &set;
    return nullptr;
}

PictureFile builtInPicture(const std::string& name) {
    return {name, assets::find("pictures/" + lowerCase(name) + ".svg").value()};
}

bool isBuiltIn(const PictureFile& file) {
    return pictureSetOf(file.name) != nullptr && builtInPicture(file.name).bytes == file.bytes;
}

} // namespace tumblegrid::jigsaw

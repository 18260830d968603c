#include "picture/picture_file.hpp"

#include "assets/assets.hpp"
#include "formats/text_file.hpp"

#include <algorithm>
#include <array>

namespace tumblegrid {
namespace {

std::string asciiLowered(std::string text) {
    for (char& letter : text)
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    return text;
}

bool hasPictureExtension(const std::filesystem::path& file) {
    constexpr std::array known{".avif", ".bmp", ".gif", ".heic", ".heif", ".jfif", ".jpeg",
                               ".jpg",  ".jxl", ".png", ".svg",  ".tif",  ".tiff", ".webp"};
    return std::ranges::find(known, asciiLowered(file.extension())) != known.end();
}

} // namespace

PictureFile openPicture(const std::string& name) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(name, error);
    if (const auto builtIn = assets::find("pictures/" + asciiLowered(name) + ".svg"); builtIn && error)
        return {name, std::string(*builtIn)};
    if (!error && size > PictureFile::mostBytesHeld)
        return {name, std::nullopt};
    return {name, readBytes(name, PictureFile::mostBytesHeld)};
}

std::vector<std::string> builtInPictures() {
    std::vector<std::string> names = assets::list("pictures");
    std::ranges::stable_partition(names, [](const std::string& name) { return name == "owl"; });
    return names;
}

PictureFolder listPictureFolder(const std::filesystem::path& folder) {
    PictureFolder found;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; entry != end;
         entry.increment(error)) {
        const std::filesystem::path& path = entry->path();
        if (path.filename().string().starts_with('.'))
            continue;
        if (entry->is_directory(error))
            found.folders.push_back(path);
        else if (hasPictureExtension(path) && entry->is_regular_file(error))
            found.pictures.push_back(path);
    }
    for (auto* paths : {&found.folders, &found.pictures})
        std::ranges::sort(*paths, {}, [](const std::filesystem::path& path) { return asciiLowered(path); });
    return found;
}

} // namespace tumblegrid

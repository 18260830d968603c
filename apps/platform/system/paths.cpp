#include "apps/platform/system/paths.hpp"

#include "libpuzzle/base/input_error.hpp"

#include <glib.h>

namespace tumblegrid::inline platform {

const UserFolders& UserFolders::get() {
    static const UserFolders folders = [] {
        // The specification says to ignore an empty or relative path, and GLib would use it.
        for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"})
            if (const char* value = g_getenv(name); value != nullptr && g_path_is_absolute(value) == FALSE)
                g_unsetenv(name);
        UserFolders found{g_get_home_dir(), g_get_user_config_dir(), g_get_user_data_dir()};
        const char* named = g_get_user_special_dir(G_USER_DIRECTORY_PICTURES);
        found.pictures = named != nullptr ? named : found.home / "Pictures";
        for (const char* const* folder = g_get_system_data_dirs(); *folder != nullptr; ++folder)
            for (const char* name : {"backgrounds", "wallpapers"})
                found.wallpapers.push_back(std::filesystem::path(*folder) / name);
        if (const char* windows = g_getenv("SystemRoot"))
            found.wallpapers.push_back(std::filesystem::path(windows) / "Web" / "Wallpaper");
        return found;
    }();
    return folders;
}

void makePrivateFolder(const std::filesystem::path& folder) {
    g_mkdir_with_parents(bytesOf(folder).c_str(), 0700);
}

std::string bytesOf(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::shared_ptr<const std::string_view> mapFile(const std::filesystem::path& file) {
    g_autoptr(GError) error = nullptr;
    GMappedFile* map = g_mapped_file_new(bytesOf(file).c_str(), FALSE, &error);
    if (map == nullptr)
        throw InputError(error->message);
    return {new std::string_view(g_mapped_file_get_contents(map), g_mapped_file_get_length(map)),
            [map](const std::string_view* bytes) {
                delete bytes;
                g_mapped_file_unref(map);
            }};
}

} // namespace tumblegrid::inline platform

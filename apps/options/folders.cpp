#include "apps/options/folders.hpp"

#include "apps/options/common_options.hpp"
#include "libpuzzle/base/input_error.hpp"

#include <pwd.h>
#include <unistd.h>

#include <cstdlib>

namespace tumblegrid::inline options {
namespace {

std::filesystem::path homeFolder() {
    if (const char* home = std::getenv("HOME"); home != nullptr && *home != 0)
        return home;
    const passwd* user = getpwuid(getuid());
    return user != nullptr ? user->pw_dir : "/";
}

std::filesystem::path xdgFolder(const char* variable, const char* underHome) {
    const char* value = std::getenv(variable);
    const bool usable = value != nullptr && *value == '/'; // The specification says to ignore relative paths.
    return (usable ? std::filesystem::path(value) : homeFolder() / underHome) / "tumblegrid";
}

} // namespace

Folders Folders::of(const Options& options) {
    const std::filesystem::path folder = options.as<RunOptions>().dataDir;
    if (folder.empty())
        return {xdgFolder("XDG_CONFIG_HOME", ".config"), xdgFolder("XDG_DATA_HOME", ".local/share")};

    if (std::error_code ignored; exists(folder, ignored) && !is_directory(folder, ignored))
        throw InputError("--data-dir: " + folder.string() + " is not a folder");
    return {folder, folder};
}

} // namespace tumblegrid::inline options

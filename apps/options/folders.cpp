#include "apps/options/folders.hpp"

#include "apps/options/common_options.hpp"
#include "apps/platform/system/paths.hpp"
#include "libpuzzle/base/input_error.hpp"

namespace tumblegrid::inline options {

Folders Folders::of(const Options& options) {
    const UserFolders& user = UserFolders::get();
    const std::filesystem::path folder = options.as<RunOptions>().dataDir;
    if (std::error_code ignored; exists(folder, ignored) && !is_directory(folder, ignored))
        throw InputError("--data-dir: " + folder.string() + " is not a folder");
    return folder.empty() ? Folders{user.config / "tumblegrid", user.data / "tumblegrid"}
                          : Folders{folder, folder};
}

} // namespace tumblegrid::inline options

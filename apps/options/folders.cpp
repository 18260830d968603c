#include "apps/options/folders.hpp"

#include "apps/options/common_options.hpp"
#include "apps/platform/system/paths.hpp"
#include "apps/platform/system/write_file.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/lines.hpp"

#include <algorithm>

namespace tumblegrid::inline options {
namespace {

namespace fs = std::filesystem;

/// Whether the game stores something under this name: the settings; invitations; any database; the journals,
/// drafts, locks and damaged copies that are named after those; or one of the four folders that hold the
/// rest.
bool isStoredName(const std::string& name) {
    return name.starts_with("settings.ini") || name.ends_with(".lock") || name.ends_with(".secret") ||
           name.ends_with(".db") || name.find(".db.") != std::string::npos ||
           name.find(".db-") != std::string::npos || name == "replays" || name == "unfinished" ||
           name == "jigsaws" || name == "scenes";
}

bool isWithin(const fs::path& file, const fs::path& folder) {
    return std::ranges::mismatch(folder, file).in1 == folder.end();
}

bool hasLinkTo(const fs::path& folder, const fs::path& target) {
    return std::ranges::any_of(entriesOf(folder), [&](const FolderEntry& entry) {
        std::error_code ignored;
        return equivalent(entry.path, target, ignored) ||
               (entry.isFolder && !is_symlink(entry.path, ignored) && hasLinkTo(entry.path, target));
    });
}

bool folderHolds(const fs::path& folder, const fs::path& target) {
    std::error_code ignored;
    const auto isTarget = [&](const fs::path& stored) {
        return isWithin(target, targetOf(stored)) || equivalent(stored, target, ignored);
    };
    if (equivalent(target.parent_path(), folder, ignored) && isStoredName(target.filename().string()))
        return true;
    // A stored file may itself be a symbolic link, or have a hard link elsewhere.
    for (const FolderEntry& entry : entriesOf(folder))
        if (isStoredName(entry.path.filename().string()) &&
            (isTarget(entry.path) || (exists(target, ignored) && hasLinkTo(entry.path, target))))
            return true;
    return false;
}

} // namespace

fs::path Folders::sceneFile(std::string_view name) const {
    return scenes() / (lowerCase(trimmed(name)) + ".json");
}

std::string Folders::sceneSource(const std::string& typed) const {
    std::error_code ignored;
    const bool kept = !fs::path(typed).has_parent_path() && !fs::exists(typed, ignored) &&
                      exists(sceneFile(typed), ignored);
    return kept ? sceneFile(typed).string() : typed;
}

bool Folders::holds(const fs::path& file) const {
    const fs::path target = targetOf(file);
    return !isStream(file) && (folderHolds(data, target) || (config != data && folderHolds(config, target)));
}

Folders Folders::of(const Options& options) {
    const UserFolders& user = UserFolders::get();
    const std::filesystem::path folder = options.as<RunOptions>().dataDir;
    if (std::error_code ignored; exists(folder, ignored) && !is_directory(folder, ignored))
        throw InputError("--data-dir: " + folder.string() + " is not a folder");
    return folder.empty() ? Folders{user.config / "tumblegrid", user.data / "tumblegrid"}
                          : Folders{folder, folder};
}

} // namespace tumblegrid::inline options

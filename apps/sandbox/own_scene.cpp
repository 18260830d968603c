#include "apps/sandbox/own_scene.hpp"

#include "apps/platform/system/paths.hpp"
#include "apps/platform/system/write_file.hpp"
#include "assets/assets.hpp"
#include "libphysics/scene/file/scene_file.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/lines.hpp"
#include "libpuzzle/base/text_file.hpp"
#include "libpuzzle/base/translate.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

namespace tumblegrid::sandbox {

std::vector<std::string> ownScenes(const Folders& folders) {
    std::vector<std::string> files;
    for (const FolderEntry& entry : entriesOf(folders.scenes()))
        if (entry.isFile && entry.path.extension() == ".json")
            files.push_back(entry.path.string());
    std::ranges::sort(files);
    return files;
}

OwnScene::OwnScene(Folders folders, std::string source, const physics::Scene& scene)
    : m_folders(std::move(folders)), m_source(std::move(source)), m_editor(scene),
      m_written(m_editor.text()) {}

/// A file that someone else has changed meanwhile, by hand or in another window, is theirs.
bool OwnScene::ownsFile() const try {
    std::error_code ignored;
    return equivalent(m_folders.sceneFile(scene().title), m_source, ignored) &&
           readText(m_source, physics::maxSceneFileBytes) == m_written;
} catch (const InputError&) {
    return false;
}

bool OwnScene::isTaken(const std::string& name) const {
    std::error_code ignored;
    return assets::find("scenes/" + lowerCase(name) + ".json") ||
           assets::find("stages/" + lowerCase(name) + ".json") || exists(m_folders.sceneFile(name), ignored);
}

void OwnScene::writeAs(const std::string& name) {
    const std::filesystem::path file = m_folders.sceneFile(name);
    m_editor.retitle(name);
    makePrivateFolder(m_folders.scenes());
    writeAtomically(file, m_editor.text());
    m_source = file.string();
    m_written = m_editor.text();
    m_kept = true;
}

void OwnScene::save() {
    if (ownsFile())
        return writeAs(std::string(scene().title));
    std::string name = tr("My scene");
    for (int number = 2; isTaken(name); ++number)
        name = tr("My scene {}", number);
    writeAs(name);
}

void OwnScene::rename(const std::string& name) {
    constexpr std::string_view forbidden = R"(/\:*?"<>|)";
    if (name.empty() || name.front() == '.' || name.front() == '-' || name != printable(name) ||
        name.find_first_of(forbidden) != std::string::npos)
        throw InputError(tr("A name cannot be empty, begin with . or -, or have any of {}", forbidden));
    const bool kept = ownsFile();
    const bool sameFile = kept && lowerCase(name) == lowerCase(scene().title);
    if (!sameFile && isTaken(name))
        throw InputError(tr("There is already a scene called {}", inQuotes(name)));
    const std::filesystem::path before = m_source;
    writeAs(name);
    if (kept && !sameFile)
        std::filesystem::remove(before);
}

void OwnScene::removeFile() {
    if (ownsFile())
        std::filesystem::remove(m_source);
}

} // namespace tumblegrid::sandbox

#include "libphysics/editor/scene_editor.hpp"

#include "libphysics/scene/file/scene_file.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/translate.hpp"

#include <utility>

namespace tumblegrid::physics {
namespace {

/// The line and the key that an error names mean nothing to someone who sees no file.
Scene readBack(const std::string& text) try {
    if (text.size() > maxSceneFileBytes)
        throw InputError(tr("the scene is too large"));
    return parseScene(text, "scene");
} catch (const InputError& error) {
    std::string cause = error.what();
    for (int part = 0; part < 2 && cause.find(": ") != std::string::npos; ++part)
        cause.erase(0, cause.find(": ") + 2);
    throw InputError(cause);
}

} // namespace

SceneEditor::SceneEditor(const Scene& scene) : m_history{formatScene(scene)}, m_scene(readBack(text())) {}

bool SceneEditor::edit(const std::function<void(Scene&)>& change) {
    Scene changed = m_scene;
    change(changed);
    std::string next = formatScene(changed);
    if (next == text())
        return false;
    m_scene = readBack(next);
    m_history.resize(m_now + 1);
    m_history.push_back(std::move(next));
    if (m_history.size() > maxUndos + 1)
        m_history.pop_front();
    m_now = m_history.size() - 1;
    return true;
}

void SceneEditor::retitle(const std::string& title) {
    m_scene.title = title;
    m_scene.about.clear();
    m_history[m_now] = formatScene(m_scene);
}

void SceneEditor::goTo(std::size_t state) {
    Scene scene = readBack(m_history[state]);
    scene.title = m_scene.title;
    scene.about = m_scene.about;
    m_scene = std::move(scene);
    m_now = state;
    m_history[m_now] = formatScene(m_scene);
}

} // namespace tumblegrid::physics

#pragma once

#include "libphysics/scene/scene.hpp"

#include <cstddef>
#include <deque>
#include <functional>
#include <string>

namespace tumblegrid::physics {

/// A scene that is being edited, with its history. Each state is the text of a scene file, and the scene is
/// read back from that. So what is shown is always exactly what is stored, and within the format's limits.
class SceneEditor {
public:
    static constexpr std::size_t maxUndos = 500;

    explicit SceneEditor(const Scene& scene);

    const Scene& scene() const { return m_scene; }
    const std::string& text() const { return m_history[m_now]; }

    /// Makes a change as one step of the history, and returns whether anything changed. Throws InputError,
    /// and changes nothing, if the change fails or its result is no valid scene.
    bool edit(const std::function<void(Scene&)>& change);
    /// Sets the title and clears the description. An undo does not bring them back.
    void retitle(const std::string& title);

    bool canUndo() const { return m_now > 0; }
    bool canRedo() const { return m_now + 1 < m_history.size(); }
    void undo() { goTo(m_now - (canUndo() ? 1 : 0)); }
    void redo() { goTo(m_now + (canRedo() ? 1 : 0)); }

private:
    void goTo(std::size_t state);

    std::deque<std::string> m_history;
    std::size_t m_now = 0;
    Scene m_scene;
};

} // namespace tumblegrid::physics

#pragma once

#include "apps/options/folders.hpp"
#include "libphysics/editor/scene_editor.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace tumblegrid::sandbox {

/// The paths of the scenes that the user has made, in order of name.
std::vector<std::string> ownScenes(const Folders& folders);

/// A scene in the editor, and the file that keeps it. A built-in scene, or a file that the editor did not
/// write, is never changed: the first save makes a copy under a new name.
class OwnScene {
public:
    static constexpr int maxNameLetters = 40;

    /// `source` is a built-in scene's name, or a path.
    OwnScene(Folders folders, std::string source, const physics::Scene& scene);

    physics::SceneEditor& editor() { return m_editor; }
    const physics::Scene& scene() const { return m_editor.scene(); }
    const std::string& source() const { return m_source; }
    /// Whether source() is a file of its own.
    bool isKept() const { return m_kept; }

    // These throw std::runtime_error, with the cause.
    void save();
    void rename(const std::string& name);
    void removeFile();

private:
    bool isTaken(const std::string& name) const;
    bool ownsFile() const;
    void writeAs(const std::string& name);

    Folders m_folders;
    std::string m_source;
    physics::SceneEditor m_editor;
    std::string m_written; ///< What the file held when it was last read or written.
    bool m_kept = ownsFile();
};

} // namespace tumblegrid::sandbox

#pragma once

#include "apps/jigsaw/session.hpp"
#include "apps/ui/widgets/shell.hpp"
#include "libpuzzle/base/task.hpp"

#include <string>

namespace tumblegrid::jigsaw {

/// Writes a jigsaw's picture to a file that the player names, on another thread. It never replaces a file.
class PictureSaver {
public:
    /// Both must outlive this, which must outlive its dialog.
    PictureSaver(Shell& shell, const JigsawSession& session) : m_shell(shell), m_session(session) {}

    void ask();
    /// Tells the player once the file is written. With `waits`, it waits for that.
    void report(bool waits = false);
    bool isBusy() const { return m_writing.pending(); }

private:
    void askFor(const std::string& suggested);
    void start(const std::string& typed);

    Shell& m_shell;
    const JigsawSession& m_session;
    Task<std::string> m_writing; ///< Its result is the file's path.
};

} // namespace tumblegrid::jigsaw

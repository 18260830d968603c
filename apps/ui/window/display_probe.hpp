#pragma once

#include <memory>

namespace tumblegrid::inline ui {

/// Proof that there is an X display with OpenGL, for as long as it lives. Without one, SFML aborts.
/// It stays connected, since a bare X server resets whenever its last client leaves.
class DisplayProbe {
public:
    /// Throws std::runtime_error, pointing to --headless.
    DisplayProbe();

private:
    std::unique_ptr<void, void (*)(void*)> m_connection;
};

} // namespace tumblegrid::inline ui

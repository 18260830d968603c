#pragma once

/// Xlib's own handlers end the program at any error, on any connection. These functions replace those
/// handlers.
namespace tumblegrid::desktop {

/// From now on, the loss of a connection or of this window throws DisplayLost. Other errors are ignored: most
/// are about another program's window, which may vanish at any moment.
void watchDisplay(unsigned long window);

/// Call this from the window's destructor, which cannot throw. A later loss of the display ends the program
/// at once.
void stopWatchingDisplay();

[[noreturn]] void loseDisplay();

} // namespace tumblegrid::desktop

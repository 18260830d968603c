#pragma once

/// Xlib's own handlers end the program at any error, on any connection. These replace them.
namespace tumblegrid::desktop {

/// From now on, the loss of a connection or of this window throws DisplayLost. Other errors are ignored: most
/// are about another program's window, which may vanish at any moment.
void watchDisplay(unsigned long window);

/// For the window's destructor, in which nothing can be thrown. A loss then ends the program at once.
void stopWatchingDisplay();

[[noreturn]] void loseDisplay();

} // namespace tumblegrid::desktop

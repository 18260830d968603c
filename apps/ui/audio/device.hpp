#pragma once

/// What SFML leaves to OpenAL, the library beneath it.
namespace tumblegrid::inline ui::sound_device {

/// Asks the sound libraries to keep off standard error, unless the user has asked for their logs.
void silenceLogs();

/// SFML never says that it has no device: it prints a complaint for each call instead.
bool exists();

/// Stops or restarts the mixing of SFML's open device, which otherwise goes on through silence.
void setResting(bool resting);

} // namespace tumblegrid::inline ui::sound_device

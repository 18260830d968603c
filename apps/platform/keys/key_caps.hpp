#pragma once

#include "apps/platform/keys/key.hpp"

#include <optional>
#include <string>
#include <vector>

namespace tumblegrid::inline keys {

enum class PadFamily { Xbox, PlayStation, Nintendo };

/// Nintendo prints A where the others have B, and X where they have Y. This turns a button's place into what
/// is printed there, or back.
Key swappedFor(PadFamily family, Key button);

/// What is printed on the player's keyboard and gamepad.
///
/// Each key has a place, which is the US key that lies there, and a name, which is its Latin symbol: the
/// place "a" has the name "q" in France. Play uses places, and the settings file holds names. No two keys
/// share a place or a name, so a key with no Latin symbol takes an unused name, preferably that of its place.
class KeyCaps {
public:
    /// Starts as a US keyboard and an Xbox pad.
    KeyCaps();

    /// Records the symbol of the key at `place`. `print` is the label to show if the key has no symbol with a
    /// name.
    void learn(Key place, std::optional<Key> symbol, std::string print = {});

    Key nameAt(Key place) const { return m_names[place.index()]; }
    Key placeOf(Key name) const;

    /// Returns a short label for the key, to show in a hint.
    std::string label(Key place) const;

    PadFamily pad = PadFamily::Xbox; ///< The family of the gamepad that was used last.
    bool padInUse = false; ///< Whether a gamepad was used more recently than the keyboard or the mouse.

private:
    std::vector<Key> m_names;
    std::vector<std::string> m_prints;
};

} // namespace tumblegrid::inline keys

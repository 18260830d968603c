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
/// place "a" has the name "q" in France. Play goes by places, and the settings file holds names. No two keys
/// share either, so a key with no such symbol takes a name that is left over: if it can, that of its place.
class KeyCaps {
public:
    /// A US keyboard and an Xbox pad.
    KeyCaps();

    /// `print` is shown for a key that has no symbol with a name.
    void learn(Key place, std::optional<Key> symbol, std::string print = {});

    Key nameAt(Key place) const { return m_names[place.index()]; }
    Key placeOf(Key name) const;

    /// Short, for a hint.
    std::string label(Key place) const;

    PadFamily pad = PadFamily::Xbox; ///< Of the gamepad used last.
    bool padInUse = false;           ///< A button was pressed later than any key or the mouse.

private:
    std::vector<Key> m_names;
    std::vector<std::string> m_prints;
};

} // namespace tumblegrid::inline keys

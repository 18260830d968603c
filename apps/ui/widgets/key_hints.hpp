#pragma once

#include "apps/platform/keys/key_caps.hpp"
#include "apps/ui/widgets/widget.hpp"

#include <string>
#include <vector>

namespace tumblegrid::inline ui {

struct KeyHint {
    std::vector<std::string> keys;
    std::string meaning;        ///< In English. It is translated as it is drawn.
    std::vector<Key> buttons{}; ///< The gamepad buttons that do the same, named by what is printed on them.
};

namespace hint {
inline const KeyHint choose{{"↑", "↓"}, "Choose", {"pad-up", "pad-down"}};
inline const KeyHint chooseCard{{"←", "→", "↑", "↓"}, "Choose", {"pad-left", "pad-right"}};
inline const KeyHint play{{"Enter"}, "Play", {"pad-a"}};
inline const KeyHint change{{"←", "→"}, "Change", {"pad-left", "pad-right"}};
inline const KeyHint open{{"Enter"}, "Open", {"pad-a"}};
inline const KeyHint remove{{"Delete"}, "Remove", {"pad-x"}};
inline const KeyHint tabs{{"PgUp", "PgDn"}, "Page", {"pad-lb", "pad-rb"}};
inline const KeyHint back{{"Esc"}, "Back", {"pad-b"}};
} // namespace hint

/// Adapts hints to the device in use: while that is a gamepad, its buttons replace the keys.
std::vector<KeyHint> hintsFor(const KeyCaps& caps, std::vector<KeyHint> hints);

/// A row of key caps.
Widget keyCaps(const std::vector<std::string>& labels, double opacity = 1);

/// A centred row of key caps, each with its meaning. Those at the end that do not fit are left out.
Widget keyHints(const std::vector<KeyHint>& hints, double opacity = 1);

} // namespace tumblegrid::inline ui

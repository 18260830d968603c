#pragma once

#include "apps/options/options.hpp"
#include "apps/platform/keys/key_caps.hpp"

#include <array>
#include <string_view>
#include <vector>

namespace tumblegrid::inline options {

/// The sections of the settings file that bind keys: for one player, and for two on one keyboard.
enum class KeySection { Keys, LeftPlayer, RightPlayer };

/// One group for each section, with a row for each action.
const std::array<SettingGroup, 3>& keyGroups();

/// Returns the setting that binds an action, or null if the section cannot bind it. `action` is as the
/// settings file names it, such as "hard".
const Setting* keySetting(KeySection section, std::string_view action);

/// Returns the places (physical positions; see KeyCaps) of a binding's keys. A default binding lists places,
/// so that it has the same shape on every keyboard layout. The user's own binding lists names, so that it
/// stays on the keys with those symbols. A key that the user binds to one action is removed from the defaults
/// of the other actions in its section.
std::vector<Key> placesOf(const Options& options, const Setting& binding, const KeyCaps& caps);

} // namespace tumblegrid::inline options

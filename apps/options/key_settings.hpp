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

/// `action` is as the settings file names it, such as "hard". Null if the section cannot bind it.
const Setting* keySetting(KeySection section, std::string_view action);

/// The places of a binding's keys. A default lists places, so that it has the same shape on every layout.
/// What the user has chosen lists names, and so stays on the keys that bear them. A key
/// chosen for one action is no longer the default of another in its section.
std::vector<Key> placesOf(const Options& options, const Setting& binding, const KeyCaps& caps);

} // namespace tumblegrid::inline options

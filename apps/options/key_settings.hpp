#pragma once

#include "apps/options/key.hpp"
#include "apps/options/options.hpp"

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

std::vector<Key> keysOf(const Options& options, KeySection section, std::string_view action);

} // namespace tumblegrid::inline options

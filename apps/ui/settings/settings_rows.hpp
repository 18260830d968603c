#pragma once

#include "apps/options/option_table.hpp"

#include <string_view>
#include <vector>

namespace tumblegrid::inline ui {

struct SettingsTab {
    std::string_view title;
    std::vector<const Setting*> rows;
    const SettingGroup* keys = nullptr; ///< The group whose keys it binds, if that is what it does.
};

/// What the settings screen offers: each row that names a tab, and then the keys.
std::vector<SettingsTab> settingsTabs(const OptionTable& table);

} // namespace tumblegrid::inline ui

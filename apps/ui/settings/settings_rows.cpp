#include "apps/ui/settings/settings_rows.hpp"

#include "apps/options/common_options.hpp"
#include "apps/options/key_settings.hpp"

#include <algorithm>

namespace tumblegrid::inline ui {

std::vector<SettingsTab> settingsTabs(const OptionTable& table) {
    SettingGroups groups = table.groups();
    std::ranges::stable_partition(
        groups, [](const SettingGroup* group) { return group == &DisplayOptions::settings(); });

    std::vector<SettingsTab> tabs;
    for (const SettingGroup* group : groups)
        for (const Setting& row : group->rows) {
            if (row.menu.tab.empty())
                continue;
            const auto tab = std::ranges::find(tabs, row.menu.tab, &SettingsTab::title);
            (tab != tabs.end() ? *tab : tabs.emplace_back(SettingsTab{row.menu.tab})).rows.push_back(&row);
        }
    for (const SettingGroup& group : keyGroups()) {
        tabs.push_back({.title = group.title, .keys = &group});
        for (const Setting& row : group.rows)
            tabs.back().rows.push_back(&row);
    }
    return tabs;
}

SliderScale::SliderScale(const Setting& setting)
    : m_least(static_cast<int>(setting.value.min)), m_most(static_cast<int>(setting.value.max)) {
    if (!setting.menu.unset.empty())
        m_usual = toNumber<int>(setting.value.choices.at(0).value);
}

int SliderScale::notchOf(std::optional<int> value) const {
    if (!value)
        return m_usual ? *m_usual + 1 : m_least;
    return m_usual && value > m_usual ? *value + 1 : *value;
}

std::string SliderScale::valueAt(int notch) const {
    if (!m_usual || notch <= *m_usual)
        return std::to_string(notch);
    return notch == *m_usual + 1 ? "" : std::to_string(notch - 1);
}

} // namespace tumblegrid::inline ui

#include "apps/ui/settings/settings_rows.hpp"

#include "apps/options/common_options.hpp"
#include "apps/options/key_settings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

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
    tabs.push_back({.title = "Keys", .editsKeys = true});
    for (const SettingGroup& group : keyGroups())
        for (const Setting& row : group.rows)
            tabs.back().rows.push_back(&row);
    return tabs;
}

SliderScale::SliderScale(const Setting& setting)
    : m_notchesPerUnit(std::max(1.0, std::round(1 / setting.menu.step))),
      m_step(static_cast<int>(std::ceil(setting.menu.step))),
      m_min(static_cast<int>(setting.value.min * m_notchesPerUnit)),
      m_max(static_cast<int>(setting.value.max * m_notchesPerUnit)) {
    if (!setting.menu.unset.empty())
        m_beforeUnset = notchOf(toNumber<double>(setting.value.choices.at(0).value));
}

int SliderScale::notchOf(std::optional<double> value) const {
    if (!value)
        return m_beforeUnset ? *m_beforeUnset + 1 : m_min;
    const auto notch = static_cast<int>(std::lround(*value * m_notchesPerUnit));
    return m_beforeUnset && notch > m_beforeUnset ? notch + 1 : notch;
}

std::string SliderScale::valueAt(int notch) const {
    if (m_beforeUnset && notch == *m_beforeUnset + 1)
        return "";
    return fmt::format("{}",
                       (m_beforeUnset && notch > *m_beforeUnset ? notch - 1 : notch) / m_notchesPerUnit);
}

} // namespace tumblegrid::inline ui

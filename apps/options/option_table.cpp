#include "apps/options/option_table.hpp"

#include "apps/options/common_options.hpp"
#include "apps/options/key_settings.hpp"

#include <algorithm>

namespace tumblegrid::inline options {

OptionTable::OptionTable(const SettingGroups& own) {
    for (const SettingGroup* group : own)
        if (std::ranges::find(m_groups, group) == m_groups.end())
            m_groups.push_back(group);
    m_groups.insert(m_groups.end(), {&DisplayOptions::settings(), &RunOptions::settings()});
    for (const SettingGroup& keys : keyGroups())
        m_groups.push_back(&keys);
}

const Setting* OptionTable::find(std::string_view name) const {
    for (const SettingGroup* group : m_groups)
        if (const auto found = std::ranges::find(group->rows, name, &Setting::name);
            found != group->rows.end())
            return &*found;
    return nullptr;
}

std::vector<const Setting*> OptionTable::rows(Scope where) const {
    std::vector<const Setting*> all;
    for (const SettingGroup* group : m_groups)
        for (const Setting& row : group->rows)
            if ((row.scope == where || row.scope == Scope::Both) && find(row.name) == &row)
                all.push_back(&row);
    return all;
}

std::vector<std::string_view> OptionTable::names(Scope where) const {
    std::vector<std::string_view> all;
    for (const Setting* row : rows(where))
        all.push_back(row->name);
    return all;
}

} // namespace tumblegrid::inline options

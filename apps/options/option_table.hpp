#pragma once

#include "libpuzzle/base/setting.hpp"

#include <string_view>
#include <vector>

namespace tumblegrid::inline options {

using SettingGroups = std::vector<const SettingGroup*>;

/// The settings that a program, or one of its modes, knows. A name may stand in several groups, with the same
/// values.
class OptionTable {
public:
    /// Holds the groups of `own`, each once, and then the groups that every mode shares.
    explicit OptionTable(const SettingGroups& own = {});

    const SettingGroups& groups() const { return m_groups; }

    /// Returns null if no setting has that name.
    const Setting* find(std::string_view name) const;

    /// Returns the settings that may be given in `where`, which is CommandLine or SettingsFile. Each name
    /// comes once.
    std::vector<const Setting*> rows(Scope where) const;
    std::vector<std::string_view> names(Scope where) const;

private:
    SettingGroups m_groups;
};

} // namespace tumblegrid::inline options

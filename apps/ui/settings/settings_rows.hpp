#pragma once

#include "apps/options/option_table.hpp"

#include <optional>
#include <string>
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

/// The notches of a setting's slider. If it can be left unset, that has a notch of its own just after the
/// value that the setting offers, so that one step from there is a small change.
class SliderScale {
public:
    explicit SliderScale(const Setting& setting);

    int first() const { return m_least; }
    int last() const { return notchOf(m_most) + (m_usual == m_most ? 1 : 0); }
    int notchOf(std::optional<int> value) const;

    /// Empty for unset.
    std::string valueAt(int notch) const;

private:
    int m_least;
    int m_most;
    std::optional<int> m_usual;
};

} // namespace tumblegrid::inline ui

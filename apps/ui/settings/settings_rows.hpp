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

    int first() const { return m_min; }
    int last() const { return m_max + (m_usual ? 1 : 0); }
    /// The notches that a key moves it by.
    int step() const { return m_step; }
    int notchOf(std::optional<double> value) const;

    /// Empty for unset.
    std::string valueAt(int notch) const;

private:
    double m_parts; ///< Notches to a unit.
    int m_step;
    int m_min;
    int m_max;
    std::optional<int> m_usual;
};

} // namespace tumblegrid::inline ui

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
    bool editsKeys = false;
};

/// Returns the tabs of the settings screen: those that the settings name, and then the key bindings.
std::vector<SettingsTab> settingsTabs(const OptionTable& table);

/// Maps a setting's values to the notches of its slider. If the setting can be left unset, "unset" has a
/// notch of its own just after the first value that the setting offers, so that one step from there is a
/// small change.
class SliderScale {
public:
    explicit SliderScale(const Setting& setting);

    int first() const { return m_min; }
    int last() const { return m_max + (m_beforeUnset ? 1 : 0); }
    /// How many notches one key press moves the slider.
    int step() const { return m_step; }
    int notchOf(std::optional<double> value) const;

    /// Returns the value at a notch, or an empty string for "unset".
    std::string valueAt(int notch) const;

private:
    double m_notchesPerUnit; ///< Notches to a unit.
    int m_step;
    int m_min;
    int m_max;
    std::optional<int> m_beforeUnset;
};

} // namespace tumblegrid::inline ui

#pragma once

#include "apps/options/option_spec.hpp"
#include "apps/ui/widgets/option_row.hpp"

#include <variant>

namespace tumblegrid::inline ui {

/// A whole number of the option table, on a slider.
struct NumberRow {
    std::string_view name;
    std::string label;
    std::string meaning;
    int step = 1;
    std::string (*reading)(int) = nullptr;
    bool optional = false; ///< One step below its least value, the option is not given.
};

struct KeysRow {
    const OptionGroup* group = nullptr;
    const OptionSpec* option = nullptr;
};

struct SettingsTab {
    std::string title;
    std::vector<std::variant<OptionRow, NumberRow, KeysRow>> rows;
};

/// What the settings screen offers.
std::vector<SettingsTab> settingsTabs();

} // namespace tumblegrid::inline ui

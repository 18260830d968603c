#pragma once

#include "apps/options/option_table.hpp"
#include "apps/options/options.hpp"

#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace tumblegrid::inline options {

inline constexpr int settingsVersion = 1;
inline constexpr std::size_t maxSettingsBytes = 64 << 10;

/// What settings.ini holds.
struct SettingsFile {
    Options options;

    /// What was last picked on each mode's page of the menu. It has no effect on the command line.
    std::map<std::string, Options, std::less<>> menus;

    bool newer = false;              ///< A later version wrote it, so nothing was read.
    std::vector<std::string> faults; ///< The lines that were left out, as "file:line: cause".
};

/// Parses text that is already decoded. A bad line is skipped and recorded in `faults`.
SettingsFile parseSettings(std::string_view text, std::string_view source, const OptionTable& table);

/// Returns `text`, edited in the values that differ between `before` and `file`. Everything else in the text
/// stays, including comments and bad lines.
std::string formatSettings(const SettingsFile& file, const SettingsFile& before = {},
                           std::string_view text = {});

} // namespace tumblegrid::inline options

#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tumblegrid::inline options {

/// The values that an option takes.
struct ValueSpec {
    enum class Kind { Flag, Switch, Choice, Integer, Seed, Number, Percent, Size, Keys, Text, File, Folder };

    Kind kind = Kind::Flag;
    std::string_view placeholder;          ///< Stands for the value in the help: "N", "FILE".
    std::vector<std::string_view> choices; ///< All that a Choice takes; for other kinds, what to offer.
    double min = 0;
    double max = 0;

    /// The value in its one stored spelling. Throws InputError with the cause alone.
    std::string canonical(std::string_view typed) const;
};

/// Where an option may be given.
enum class Scope { CommandLine, Both, SettingsFile };

struct OptionSpec {
    std::string_view name;
    ValueSpec value;
    std::string_view fallback; ///< The value if none is given. Empty: there is none, or the mode decides.
    std::string_view help;
    Scope scope = Scope::CommandLine;
};

/// Options that belong together in the help, and to the same modes.
struct OptionGroup {
    std::string_view title;
    std::vector<std::string_view> modes; ///< Empty: all of them, and the menu.
    std::vector<OptionSpec> options;
    bool lasting = false; ///< Like those of all modes, they hold until the program ends and not for one game.

    bool serves(std::string_view mode) const;
};

/// Every option of the command line and the settings file. It also feeds the help, the manual page, shell
/// completion and the menus. A name may stand in several groups, with the same kind of value.
const std::vector<OptionGroup>& optionGroups();

/// Null if there is none of that name.
const OptionSpec* findOption(std::string_view name);

/// The names that may be given there, which is CommandLine or SettingsFile.
std::vector<std::string_view> optionNames(Scope where);

} // namespace tumblegrid::inline options

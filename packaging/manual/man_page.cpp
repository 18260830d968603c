#include "packaging/manual/manuals.hpp"

#include "apps/options/help.hpp"
#include "libpuzzle/base/lines.hpp"
#include "libpuzzle/base/suggestion.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace tumblegrid {
namespace {

constexpr std::string_view opening = R"(.nh
.ad l
.SH NAME
tumblegrid \- falling blocks on a grid or with real physics, and jigsaws of any picture
.SH SYNOPSIS
.B tumblegrid
.RI [ MODE ]
.RI [ OPTIONS ]
.SH DESCRIPTION
With no mode, the menu opens.
A mode named on the command line starts playing at once, and shows its keys on the screen.
)";

constexpr std::string_view closing = R"(.SH FILES
.TP
.I $XDG_CONFIG_HOME/tumblegrid/settings.ini
Settings and keys, under the options' own names. The command line wins.
.TP
.I $XDG_DATA_HOME/tumblegrid/
Records, replays, and unfinished games and jigsaws.
.SH EXIT STATUS
0 on success, 2 for a bad option or input file, and 1 for any other failure.
)";

/// Escapes a line, so that roff prints it as it is.
std::string roffLine(std::string_view text) {
    std::string line = "\\&";
    for (const char letter : text) {
        if (letter == '\\')
            line += "\\e";
        else if (letter == '-')
            line += "\\-";
        else
            line += letter;
    }
    return line + '\n';
}

std::string roffEntry(std::string_view term, std::string_view meaning) {
    return ".TP\n.B\n" + roffLine(term) + roffLine(meaning);
}

std::string roffGroup(const SettingGroup& group, std::span<const Mode> modes) {
    std::string entries;
    for (const Setting& option : group.rows)
        if (option.scope != Scope::SettingsFile)
            entries += roffEntry(usageOf(option), meaningOf(option));
    if (entries.empty())
        return {};
    std::vector<std::string_view> owners;
    for (const Mode& mode : modes)
        if (std::ranges::count(mode.options, &group) > 0)
            owners.push_back(mode.name);
    return ".SS\n" +
           roffLine(
               fmt::format("{} ({})", group.title, owners.empty() ? "every mode" : alternatives(owners))) +
           entries;
}

} // namespace

std::string manPage(std::span<const Mode> modes, std::string_view version) {
    std::string page = fmt::format(".TH TUMBLEGRID 6 \"\" \"Tumblegrid {}\" Games\n{}", version, opening);
    page += ".SH MODES\n";
    for (const Mode& mode : modes)
        page += roffEntry(trimmed(fmt::format("{} {}", mode.name, mode.argument)), mode.summary);
    page += ".SH OPTIONS\n" + roffLine("Where a mode has a default of its own, its --help-all says so.");
    const OptionTable table = optionsOf(modes);
    for (const SettingGroup* group : table.groups())
        page += roffGroup(*group, modes);
    page += ".SH EXAMPLES\n";
    for (const Mode& mode : modes)
        for (const Mode::Example& example : mode.examples)
            page += roffEntry(fmt::format("tumblegrid {}", example.arguments), example.meaning);
    return page.append(closing);
}

} // namespace tumblegrid

#include "apps/options/settings_file.hpp"

#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/lines.hpp"
#include "libpuzzle/base/suggestion.hpp"
#include "libpuzzle/base/translate.hpp"

#include <fmt/format.h>
#include <map>
#include <optional>

namespace tumblegrid::inline options {
namespace {

constexpr std::string_view menuPrefix = "menu.";

struct Assignment {
    std::string name; ///< With its section: "keys.left".
    std::string value;
};

constexpr std::string_view commentMarks = "#;";

std::string_view unquoted(std::string_view value) {
    const bool quoted = value.size() >= 2 && value.starts_with('"') && value.ends_with('"');
    return quoted ? value.substr(1, value.size() - 2) : value;
}

/// Parses a `name = value` line. A heading updates `section`. Returns nothing for a heading, or for a line
/// without '='.
std::optional<Assignment> readLine(std::string_view line, std::string& section) {
    const std::size_t equals = line.find('=');
    if (line.starts_with('[') && line.ends_with(']'))
        section = lowerCase(trimmed(line.substr(1, line.size() - 2)));
    else if (equals != std::string_view::npos)
        return Assignment{(section.empty() ? "" : section + '.') + lowerCase(trimmed(line.substr(0, equals))),
                          std::string(unquoted(trimmed(line.substr(equals + 1))))};
    return std::nullopt;
}

std::map<std::string, std::string> assignmentsOf(const SettingsFile& file) {
    std::map<std::string, std::string> all(file.options.given().begin(), file.options.given().end());
    for (const auto& [menu, options] : file.menus)
        for (const auto& [name, value] : options.given())
            all[fmt::format("{}{}.{}", menuPrefix, menu, name)] = value;
    return all;
}

void assign(SettingsFile& file, const Assignment& assignment, const Line& line, const OptionTable& table) {
    std::string_view name = assignment.name;
    std::string_view menu;
    if (name.starts_with(menuPrefix) && name.rfind('.') > menuPrefix.size()) {
        menu = name.substr(menuPrefix.size(), name.rfind('.') - menuPrefix.size());
        name.remove_prefix(name.rfind('.') + 1);
    }
    const Setting* spec = table.find(name);
    if (spec == nullptr)
        line.refuse(
            tr("unknown setting {}{}", inQuotes(name), suggestion(name, table.names(Scope::SettingsFile))));
    if (spec->scope == Scope::CommandLine && menu.empty())
        line.refuse(tr("{} can only be given on the command line", inQuotes(name)));

    try {
        (menu.empty() ? file.options : file.menus[std::string(menu)]).set(*spec, assignment.value);
    } catch (const InputError& error) {
        line.refuse(std::string_view(error.what()).substr(std::string_view("--").size()));
    }
}

bool isNewerVersion(const Assignment& assignment, const Line& line) {
    const auto version = toNumber<std::int64_t>(assignment.value);
    if (!version || *version < 1)
        line.refuse(tr("version: {} is not a whole number from 1", inQuotes(assignment.value)));
    return *version > settingsVersion;
}

/// Returns `text` with one setting changed. The text must end with a newline. An empty value removes the
/// setting's lines.
std::string withValue(std::string_view text, std::string_view name, std::string_view value) {
    const std::size_t dot = name.rfind('.');
    const std::string_view home = dot == std::string_view::npos ? "" : name.substr(0, dot);
    std::optional<std::size_t> place = home.empty() ? std::optional<std::size_t>(0) : std::nullopt;
    std::string section;
    std::string result;
    bool found = value.empty();
    const char* copied = text.data();
    for (const Line& line : linesOf(text, "", commentMarks)) {
        const std::optional<Assignment> assignment = readLine(line.text, section);
        const char* const end = line.text.data() + line.text.size();
        if (section == home)
            place = text.find('\n', end - text.data()) + 1;
        if (!assignment || assignment->name != name)
            continue;
        result.append(copied, end - line.text.size());
        if (!value.empty())
            result += fmt::format("{} = {}", trimmed(line.text.substr(0, line.text.find('='))), value);
        copied = value.empty() && *end == '\n' ? end + 1 : end;
        found = true;
    }
    result.append(copied, text.data() + text.size());
    if (found)
        return result;
    const std::string line = fmt::format("{} = {}\n", name.substr(dot + 1), value);
    return place ? result.insert(*place, line) : fmt::format("{}\n[{}]\n{}", result, home, line);
}

} // namespace

SettingsFile parseSettings(std::string_view text, std::string_view source, const OptionTable& table) {
    SettingsFile file;
    std::string section;
    for (const Line& line : linesOf(text, source, commentMarks)) {
        try {
            const std::optional<Assignment> assignment = readLine(line.text, section);
            if (!assignment && line.text.starts_with('[') && line.text.ends_with(']'))
                continue;
            if (!assignment)
                line.refuse(tr("{} is not 'name = value'", inQuotes(line.text)));
            if (assignment->name != "version")
                assign(file, *assignment, line, table);
            else if (isNewerVersion(*assignment, line))
                return {.newer = true};
        } catch (const InputError& error) {
            file.faults.emplace_back(error.what());
        }
    }
    return file;
}

std::string formatSettings(const SettingsFile& file, const SettingsFile& before, std::string_view text) {
    std::map<std::string, std::string> changes = assignmentsOf(file); // An empty value removes the line.
    for (const auto& [name, value] : assignmentsOf(before))
        if (changes[name] == value)
            changes.erase(name);

    std::string result(text);
    if (trimmed(text).empty())
        result = fmt::format("# Tumblegrid's settings, under the names of its options.\nversion = {}",
                             settingsVersion);
    if (!result.ends_with('\n'))
        result += '\n';
    for (const auto& [name, value] : changes)
        result = withValue(result, name, value);
    return result;
}

} // namespace tumblegrid::inline options

#include "apps/options/settings_file.hpp"

#include "apps/options/option_table.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/lines.hpp"
#include "libpuzzle/base/suggestion.hpp"

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <fmt/format.h>

#include <sstream>

namespace tumblegrid::inline options {
namespace {

constexpr std::string_view menuPrefix = "menu.";

struct Assignment {
    std::string name; ///< With its section: "keys.left".
    std::string value;
};

/// Boost stops at the first bad line and does not say which it was, so it is given one at a time.
Assignment readAssignment(std::string_view section, const Line& line) {
    namespace po = boost::program_options;
    std::istringstream stream(section.empty() ? std::string(line.text)
                                              : fmt::format("[{}]\n{}", section, line.text));
    try {
        const po::options_description anyName;
        const std::vector<po::option> read = po::parse_config_file(stream, anyName, true).options;
        if (!read.empty())
            return {lowerCase(read.front().string_key), read.front().value.front()};
    } catch (const po::error&) { // NOLINT(bugprone-empty-catch): refused below, with the line's number
    }
    line.refuse(inQuotes(line.text) + " is not 'name = value'");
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
        line.refuse("unknown setting " + inQuotes(name) + suggestion(name, table.names(Scope::SettingsFile)));
    if (spec->scope == Scope::CommandLine && menu.empty())
        line.refuse(inQuotes(name) + " can only be given on the command line");

    std::string_view value = assignment.value;
    if (value.size() >= 2 && value.starts_with('"') && value.ends_with('"'))
        value = value.substr(1, value.size() - 2);
    try {
        (menu.empty() ? file.options : file.menus[std::string(menu)]).set(*spec, value);
    } catch (const InputError& error) {
        line.refuse(std::string_view(error.what()).substr(std::string_view("--").size()));
    }
}

bool isNewerVersion(const Assignment& assignment, const Line& line) {
    const auto version = toNumber<std::int64_t>(assignment.value);
    if (!version || *version < 1)
        line.refuse("version: " + inQuotes(assignment.value) + " is not a whole number from 1");
    return *version > settingsVersion;
}

} // namespace

SettingsFile parseSettings(std::string_view text, std::string_view source, const OptionTable& table) {
    SettingsFile file;
    std::string_view section;
    for (const Line& line : linesOf(text, source, "#;")) {
        if (line.text.starts_with('[') && line.text.ends_with(']')) {
            section = trimmed(line.text.substr(1, line.text.size() - 2));
            continue;
        }
        try {
            const Assignment assignment = readAssignment(section, line);
            if (assignment.name != "version")
                assign(file, assignment, line, table);
            else if (isNewerVersion(assignment, line))
                return {.newer = true};
        } catch (const InputError& error) {
            file.faults.emplace_back(error.what());
        }
    }
    return file;
}

std::string formatSettings(const SettingsFile& file) {
    std::map<std::string, std::string> sections;
    const auto add = [&](const std::string& name, const std::string& value) {
        const std::size_t dot = name.rfind('.');
        const std::string section = dot == std::string::npos ? "" : name.substr(0, dot);
        sections[section] += fmt::format("{} = {}\n", name.substr(dot + 1), value);
    };
    for (const auto& [name, value] : file.options.given())
        add(name, value);
    for (const auto& [menu, options] : file.menus)
        for (const auto& [name, value] : options.given())
            add(fmt::format("{}{}.{}", menuPrefix, menu, name), value);

    std::string text = fmt::format("# Tumblegrid's settings, under the names of its options.\nversion = {}\n",
                                   settingsVersion);
    for (const auto& [section, lines] : sections)
        text += section.empty() ? lines : fmt::format("\n[{}]\n{}", section, lines);
    return text;
}

} // namespace tumblegrid::inline options

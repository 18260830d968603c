#include "apps/options/help.hpp"

#include "apps/options/common_options.hpp"
#include "libpuzzle/base/lines.hpp"

#include <algorithm>
#include <array>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utility>

namespace tumblegrid::inline options {
namespace {

/// Formats one entry of the help: a term, and its meaning wrapped to the width of a terminal. The meaning
/// goes beside the term, or below it if the term is long.
std::string entry(std::string_view term, std::string_view meaning, std::size_t column) {
    constexpr std::size_t lineWidth = 80;
    std::string text;
    std::string line = fmt::format("  {} ", term);
    const auto endLine = [&] {
        text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
        line.clear();
    };
    if (line.size() >= column)
        endLine();
    for (const std::string_view word : wordsOf(meaning)) {
        if (line.size() + word.size() > lineWidth)
            endLine();
        line = fmt::format("{:{}}{} ", line, column, word);
    }
    endLine();
    return text;
}

bool needsWindow(const Setting& option) {
    const std::vector<Setting>& display = DisplayOptions::settings().rows;
    return std::ranges::count(display, option.name, &Setting::name) > 0 ||
           std::ranges::count(RunOptions::windowOnly(), &option) > 0;
}

std::string optionEntry(const Setting& option, const Mode& mode) {
    constexpr std::size_t column = 28;
    return entry(usageOf(option), meaningOf(option, mode), column);
}

std::string allOptions(const Mode& mode) {
    const bool hasWindow = mode.name.empty() || mode.prepare != nullptr;
    const OptionTable table(mode.options);
    std::string text;
    std::string_view heading;
    for (const SettingGroup* group : table.groups())
        for (const Setting& option : group->rows) {
            if (option.scope == Scope::SettingsFile || (!hasWindow && needsWindow(option)))
                continue;
            if (std::exchange(heading, group->title) != group->title)
                text += fmt::format("\n{}:\n", heading);
            text += optionEntry(option, mode);
        }
    return text;
}

std::string optionHelp(const Mode& mode, Detail detail) {
    if (detail == Detail::All)
        return allOptions(mode);
    const OptionTable table(mode.options);
    std::string text = "\nOptions:\n";
    for (const std::string_view name : wordsOf(mode.essentials))
        text += optionEntry(*table.find(name), mode);
    return text + optionEntry(settingOf(&RunOptions::helpAll), mode);
}

std::string exampleHelp(std::span<const Mode::Example> examples) {
    constexpr std::size_t column = 6;
    std::string text = "\nExamples:\n";
    for (const Mode::Example& example : examples)
        text += entry(fmt::format("tumblegrid {}", example.arguments), example.meaning, column);
    return text;
}

} // namespace

std::string usageOf(const Setting& option) {
    const ValueSpec& value = option.value;
    if (value.kind == ValueSpec::Kind::Flag)
        return fmt::format("--{}", option.name);
    if (value.kind == ValueSpec::Kind::Choice)
        return fmt::format("--{} {}", option.name, fmt::join(valuesOf(value.choices), "|"));
    return fmt::format("--{} {}", option.name, value.placeholder);
}

std::string meaningOf(const Setting& option, const Mode& mode) {
    const auto own = mode.defaults.find(option.name);
    const std::string_view usual = own != mode.defaults.end() ? own->second
                                   : option.usual.empty()     ? option.fallback
                                                              : option.usual;
    return usual.empty() || option.value.kind == ValueSpec::Kind::Flag
               ? std::string(option.help)
               : fmt::format("{} (default: {})", option.help, usual);
}

std::string generalHelp(std::span<const Mode> modes, Detail detail) {
    constexpr std::size_t column = 20;
    constexpr std::array<Mode::Example, 3> examples{
        {{"", "Open the menu"},
         {"compare", "Play on a grid and with real physics at once"},
         {"jigsaw --help", "Tell more about one mode"}}};
    std::string text = "Usage: tumblegrid [MODE] [OPTIONS]\n"
                       "Falling blocks on a grid or with real physics, and jigsaws of any picture.\n" +
                       exampleHelp(examples) + "\nModes:\n";
    for (const Mode& mode : modes)
        text += entry(fmt::format("{} {}", mode.name, mode.argument), mode.summary, column);
    return text + optionHelp({.essentials = "fullscreen theme volume music version"}, detail);
}

std::string modeHelp(const Mode& mode, Detail detail) {
    return fmt::format("Usage: tumblegrid {}{}{} [OPTIONS]\n{}.\n", mode.name,
                       mode.argument.empty() ? "" : " ", mode.argument, mode.summary) +
           exampleHelp(mode.examples) + optionHelp(mode, detail);
}

} // namespace tumblegrid::inline options

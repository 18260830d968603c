#include "apps/options/help.hpp"

#include "libpuzzle/base/lines.hpp"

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

std::string optionHelp(const OptionTable& table) {
    constexpr std::size_t column = 28;
    std::string text;
    std::string_view heading;
    for (const SettingGroup* group : table.groups())
        for (const Setting& option : group->rows) {
            if (option.scope == Scope::SettingsFile)
                continue;
            if (std::exchange(heading, group->title) != group->title)
                text += fmt::format("\n{}:\n", heading);
            text += entry(usageOf(option), meaningOf(option), column);
        }
    return text;
}

std::string exampleHelp(const Mode::Example& example) {
    constexpr std::size_t column = 6;
    return entry(fmt::format("tumblegrid {}", example.arguments), example.meaning, column);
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

std::string meaningOf(const Setting& option) {
    const std::string_view usual = option.usual.empty() ? option.fallback : option.usual;
    return usual.empty() || option.value.kind == ValueSpec::Kind::Flag
               ? std::string(option.help)
               : fmt::format("{} (default: {})", option.help, usual);
}

std::string generalHelp(std::span<const Mode> modes) {
    constexpr std::size_t column = 20;
    std::string text = "Usage: tumblegrid [MODE] [OPTIONS]\n\n"
                       "Falling blocks on a grid or with real physics, and jigsaws of any picture.\n"
                       "With no mode, the menu opens. 'tumblegrid MODE --help' tells more.\n\nModes:\n";
    for (const Mode& mode : modes)
        text += entry(fmt::format("{} {}", mode.name, mode.argument), mode.summary, column);
    text += optionHelp(OptionTable()) + "\nExamples:\n";
    for (const Mode& mode : modes)
        text += exampleHelp(mode.examples.front());
    return text;
}

std::string modeHelp(const Mode& mode) {
    std::string text = fmt::format("Usage: tumblegrid {}{}{} [OPTIONS]\n\n{}.\n", mode.name,
                                   mode.argument.empty() ? "" : " ", mode.argument, mode.summary);
    text += optionHelp(OptionTable(mode.options)) + "\nExamples:\n";
    for (const Mode::Example& example : mode.examples)
        text += exampleHelp(example);
    return text;
}

} // namespace tumblegrid::inline options

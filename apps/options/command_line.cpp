#include "apps/options/command_line.hpp"

#include "apps/options/common_options.hpp"
#include "apps/options/option_table.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/lines.hpp"
#include "libpuzzle/base/suggestion.hpp"

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <boost/program_options/value_semantic.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <ranges>

namespace tumblegrid::inline options {
namespace {

namespace po = boost::program_options;

std::vector<po::option> tokenise(const std::vector<std::string>& arguments, const OptionTable& table) {
    const std::vector<std::string_view> names = table.names(Scope::CommandLine);
    po::options_description description;
    for (const std::string_view name : names) {
        const std::string spelling = name == "help" ? "help,h" : std::string(name);
        if (table.find(name)->value.kind == ValueSpec::Kind::Flag)
            description.add_options()(spelling.c_str(), "");
        else if (!table.find(name)->value.implied.empty())
            description.add_options()(spelling.c_str(), po::value<std::string>()->implicit_value({}));
        else
            description.add_options()(spelling.c_str(), po::value<std::string>());
    }
    // Abbreviations are refused, because one that works today could stop working when an option is added.
    constexpr int style = po::command_line_style::unix_style & ~po::command_line_style::allow_guessing;
    try {
        return po::command_line_parser(arguments).options(description).style(style).run().options;
    } catch (const po::unknown_option& error) {
        const std::string typed = error.get_option_name();
        const std::string bare = typed.substr(std::min(typed.find_first_not_of('-'), typed.size()));
        throw InputError("unknown option " + inQuotes(typed) +
                         suggestion(lowerCase(bare.substr(0, bare.find('='))), names, "--"));
    } catch (const po::error& error) {
        throw InputError(error.what());
    }
}

const Mode& modeNamed(std::string_view typed, std::span<const Mode> modes) {
    const std::string name = lowerCase(typed);
    std::vector<std::string_view> names;
    for (const Mode& mode : modes) {
        if (mode.name == name)
            return mode;
        names.push_back(mode.name);
    }
    const std::string guess = suggestion(name, names);
    throw InputError("unknown mode " + inQuotes(typed) +
                     (guess.empty() ? "; choose " + alternatives(names) : guess));
}

void checkOptionServes(std::string_view name, const Mode* mode, std::span<const Mode> modes) {
    if (OptionTable(mode != nullptr ? mode->options : SettingGroups{}).find(name) != nullptr)
        return;
    std::vector<std::string_view> owners;
    for (const Mode& each : modes)
        if (each.runsAs.empty() && OptionTable(each.options).find(name) != nullptr)
            owners.push_back(each.name);
    throw InputError(
        fmt::format("--{} is an option of {}, {}", name, alternatives(owners),
                    mode != nullptr ? fmt::format("not of {}", mode->name) : "so name the mode"));
}

/// Returns the mode that --mode names, or that the first word names, in which case the word is removed from
/// `words`. If the first word is a file, returns the mode that opens it.
const Mode* chooseMode(const std::string& named, std::vector<std::string>& words,
                       std::span<const Mode> modes) {
    const Mode* mode = named.empty() ? nullptr : &modeNamed(named, modes);
    if (words.empty())
        return mode;
    const bool namesMode = std::ranges::find(modes, lowerCase(words.front()), &Mode::name) != modes.end();
    if (mode != nullptr && !namesMode)
        return mode;
    if (std::error_code ignored; !namesMode && std::filesystem::is_regular_file(words.front(), ignored))
        for (const Mode& each : std::views::reverse(modes)) // Later modes accept fewer files.
            if (each.opens != nullptr && each.opens(words.front()))
                return &each;
    const Mode& first = modeNamed(words.front(), modes);
    if (mode != nullptr && mode != &first)
        throw InputError(fmt::format("--mode says {}, but the first word says {}", mode->name, first.name));
    words.erase(words.begin());
    return &first;
}

} // namespace

Command parseCommandLine(const std::vector<std::string>& arguments, std::span<const Mode> modes) {
    const OptionTable table = optionsOf(modes);
    Command command;
    std::vector<std::string> words;
    for (const po::option& token : tokenise(arguments, table)) {
        if (token.position_key >= 0) {
            words.push_back(token.value.front());
            continue;
        }
        const Setting& setting = *table.find(token.string_key);
        const std::string value(!token.value.empty()            ? token.value.front()
                                : setting.value.implied.empty() ? std::string_view("on")
                                                                : setting.value.implied);
        if (value.starts_with("--") && token.original_tokens.size() > 1)
            throw InputError(fmt::format("--{} needs a value before {}", token.string_key, inQuotes(value)));
        command.options.type(setting, value);
    }
    const auto run = command.options.as<RunOptions>();
    command.mode = chooseMode(run.mode, words, modes);
    if (run.help || run.helpAll || run.version)
        return command;

    for (const auto& [name, value] : command.options.given())
        checkOptionServes(name, command.mode, modes);
    if (command.mode == nullptr)
        return command;

    const Mode& mode = *command.mode;
    command.options.mode = mode.name;
    const std::size_t allowed = mode.argument.empty() ? 0 : 1;
    if (words.size() > allowed)
        throw InputError(fmt::format("{} has no use for the word {}", mode.name, inQuotes(words[allowed])));
    if (!words.empty())
        command.options.argument = words.front();
    else if (allowed > 0 && !mode.argument.starts_with('['))
        throw InputError(fmt::format("{} needs a {}", mode.name, mode.argument));
    return command;
}

} // namespace tumblegrid::inline options

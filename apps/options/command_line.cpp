#include "apps/options/command_line.hpp"

#include "apps/options/option_spec.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/lines.hpp"
#include "libpuzzle/base/suggestion.hpp"

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <boost/program_options/value_semantic.hpp>
#include <fmt/core.h>

#include <algorithm>

namespace tumblegrid::inline options {
namespace {

namespace po = boost::program_options;

std::vector<po::option> tokenise(const std::vector<std::string>& arguments) {
    const std::vector<std::string_view> names = optionNames(Scope::CommandLine);
    po::options_description description;
    for (const std::string_view name : names) {
        const std::string spelling = name == "help" ? "help,h" : std::string(name);
        if (findOption(name)->value.kind == ValueSpec::Kind::Flag)
            description.add_options()(spelling.c_str(), "");
        else
            description.add_options()(spelling.c_str(), po::value<std::string>());
    }
    // An abbreviation that works today would stop working when an option is added.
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

void checkOptionServes(std::string_view name, const Mode* mode) {
    std::vector<std::string_view> owners;
    for (const OptionGroup& group : optionGroups())
        if (std::ranges::find(group.options, name, &OptionSpec::name) != group.options.end()) {
            if (group.serves(mode != nullptr ? mode->name : ""))
                return;
            owners.insert(owners.end(), group.modes.begin(), group.modes.end());
        }
    throw InputError(
        fmt::format("--{} is an option of {}, {}", name, alternatives(owners),
                    mode != nullptr ? fmt::format("not of {}", mode->name) : "so name the mode"));
}

/// Takes the mode from --mode or from the first word, which it then removes.
const Mode* chooseMode(const Options& options, std::vector<std::string>& words, std::span<const Mode> modes) {
    const Mode* mode = options.has("mode") ? &modeNamed(options.text("mode"), modes) : nullptr;
    if (words.empty())
        return mode;
    const bool namesMode = std::ranges::find(modes, lowerCase(words.front()), &Mode::name) != modes.end();
    if (mode != nullptr && !namesMode)
        return mode;
    const Mode& first = modeNamed(words.front(), modes);
    if (mode != nullptr && mode != &first)
        throw InputError(fmt::format("--mode says {}, but the first word says {}", mode->name, first.name));
    words.erase(words.begin());
    return &first;
}

} // namespace

Command parseCommandLine(const std::vector<std::string>& arguments, std::span<const Mode> modes) {
    Command command;
    std::vector<std::string> words;
    for (const po::option& token : tokenise(arguments)) {
        const std::string value = token.value.empty() ? "on" : token.value.front();
        if (token.position_key >= 0)
            words.push_back(value);
        else if (value.starts_with("--") && token.original_tokens.size() > 1)
            throw InputError(fmt::format("--{} needs a value before {}", token.string_key, inQuotes(value)));
        else
            command.options.set(token.string_key, value);
    }
    command.mode = chooseMode(command.options, words, modes);
    if (command.options.on("help") || command.options.on("version"))
        return command;

    for (const auto& [name, value] : command.options.given())
        checkOptionServes(name, command.mode);
    if (command.mode == nullptr)
        return command;

    const Mode& mode = *command.mode;
    command.options.set("mode", mode.name);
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

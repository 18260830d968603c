#include "packaging/manual/manuals.hpp"

#include "apps/options/option_table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

namespace tumblegrid {
namespace {

constexpr std::string_view bashScript = R"bash(# Completion of tumblegrid for bash.
_tumblegrid() {{
    local modes='{modes}' mode= word options argument= values= paths=
    # Bash would also break words at = and :, so the line is split again.
    local line=${{COMP_LINE:0:COMP_POINT}} words
    read -a words <<<"$line"
    [[ $line == *[^\\]' ' ]] && words+=('')
    local current=${{words[-1]}} previous=${{words[-2]}}
    for word in "${{words[@]:1:${{#words[@]}}-2}}"; do
        [[ -z $mode && " $modes " == *" ${{word#--mode=}} "* ]] && mode=${{word#--mode=}}
    done
    if [[ $current == --*=* ]]; then previous=${{current%%=*}} current=${{current#*=}}; fi

    case $mode in
{modeCases}    esac
    case $previous in
{optionCases}    *)
        if [[ $current == -* ]]; then values=$options
        elif [[ -z $mode ]]; then values=$modes
        elif [[ -n $argument ]]; then paths=-f
        else values=$options; fi ;;
    esac

    mapfile -t COMPREPLY < <(compgen $paths -W "$values" -- "$current")
    [[ -n $paths ]] && compopt -o filenames 2>/dev/null
    if [[ $current == *:* && $COMP_WORDBREAKS == *:* ]]; then
        COMPREPLY=("${{COMPREPLY[@]#"${{current%:*}}:"}}")
    fi
    return 0
}}
complete -F _tumblegrid tumblegrid
)bash";

constexpr std::string_view zshScript = R"zsh(#compdef tumblegrid
case $words[2] in
{modeCases}*) _arguments '1:mode:({modes})' {options} ;;
esac
)zsh";

using OptionsByName = std::map<std::string_view, const Setting*>;

OptionsByName commandLineOptions(const SettingGroups& own) {
    OptionsByName options;
    for (const Setting* option : OptionTable(own).rows(Scope::CommandLine))
        options.emplace(option->name, option);
    return options;
}

std::string modeWords(std::span<const Mode> modes) {
    std::vector<std::string_view> names;
    for (const Mode& mode : modes)
        names.push_back(mode.name);
    return fmt::format("{}", fmt::join(names, " "));
}

std::string valueWords(const Setting& option, std::span<const Mode> modes) {
    return option.name == "mode" ? modeWords(modes)
                                 : fmt::format("{}", fmt::join(valuesOf(option.value.choices), " "));
}

std::string bashModeCase(const Mode& mode) {
    std::string words;
    for (const auto& [option, spec] : commandLineOptions(mode.options))
        words += fmt::format(" --{}", option);
    return fmt::format("    '{}') argument='{}' options='{}' ;;\n", mode.name, mode.argument, words);
}

std::string bashOptionCase(const Setting& option, std::span<const Mode> modes) {
    const ValueSpec::Kind kind = option.value.kind;
    if (kind == ValueSpec::Kind::Flag)
        return {};
    const char* paths = option.value.isFile() ? "-f" : kind == ValueSpec::Kind::Folder ? "-d" : "";
    return fmt::format("    --{}) values='{}' paths={} ;;\n", option.name, valueWords(option, modes), paths);
}

/// Escapes text for the inside of a single-quoted specification of _arguments.
std::string zshEscaped(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        if (std::string_view("[]:\\").find(letter) != std::string_view::npos)
            escaped += '\\';
        escaped += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
    }
    return escaped;
}

std::string zshValue(const Setting& option, std::span<const Mode> modes) {
    if (option.value.isFile())
        return "_files";
    if (option.value.kind == ValueSpec::Kind::Folder)
        return "_files -/";
    const std::string words = valueWords(option, modes);
    return words.empty() ? " " : fmt::format("({})", zshEscaped(words));
}

std::string zshOptions(const Mode& mode, std::span<const Mode> modes) {
    std::string text;
    for (const auto& [name, option] : commandLineOptions(mode.options)) {
        const std::string help = zshEscaped(option->help);
        text += option->value.kind == ValueSpec::Kind::Flag
                    ? fmt::format(" \\\n    '--{}[{}]'", name, help)
                    : fmt::format(" \\\n    '--{0}=[{1}]:{0}:{2}'", name, help, zshValue(*option, modes));
    }
    return text;
}

} // namespace

std::string bashCompletion(std::span<const Mode> modes) {
    std::string modeCases = bashModeCase({});
    for (const Mode& mode : modes)
        modeCases += bashModeCase(mode);
    std::string optionCases;
    for (const Setting* option : optionsOf(modes).rows(Scope::CommandLine))
        optionCases += bashOptionCase(*option, modes);
    return fmt::format(fmt::runtime(bashScript), fmt::arg("modes", modeWords(modes)),
                       fmt::arg("modeCases", modeCases), fmt::arg("optionCases", optionCases));
}

std::string zshCompletion(std::span<const Mode> modes) {
    std::string modeCases;
    for (const Mode& mode : modes)
        modeCases += fmt::format("{}) _arguments '1:mode:' {}{} ;;\n", mode.name,
                                 mode.argument.empty() ? "" : "'2::file:_files'", zshOptions(mode, modes));
    return fmt::format(fmt::runtime(zshScript), fmt::arg("modes", modeWords(modes)),
                       fmt::arg("modeCases", modeCases), fmt::arg("options", zshOptions({}, modes)));
}

} // namespace tumblegrid

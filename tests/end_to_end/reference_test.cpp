// Holds the options and JSON keys in docs/reference to those of the real program, in both directions.

#include "tests/end_to_end/docs.hpp"
#include "tests/support/desktop/program.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <iterator>
#include <map>
#include <regex>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace tumblegrid::docs {
namespace {

using NameSet = std::set<std::string>;

void addMatches(NameSet& names, const std::string& text, const std::regex& pattern) {
    for (const std::string& name : matchesIn(text, pattern))
        names.insert(name);
}

/// The names that `others` lacks.
NameSet without(const NameSet& names, const NameSet& others) {
    NameSet rest;
    std::ranges::set_difference(names, others, std::inserter(rest, rest.end()));
    return rest;
}

/// The first cell of a row of a table, or nothing for any other line.
std::string firstCellOf(const std::string& line) {
    return line.starts_with("| ") ? line.substr(2, line.find(" | ") - 2) : "";
}

/// The options in each mode's --help-all, by the mode's name.
std::map<std::string, NameSet> optionsInHelp() {
    const User user;
    const std::string help = user.run({"--help"}).out;
    const std::size_t list = help.find("Modes:");
    const std::string modes = help.substr(list, help.find("\n\n", list) - list);
    const std::regex option("\n  (--[a-z-]+)");
    std::map<std::string, NameSet> options;
    for (const std::string& mode : matchesIn(modes, std::regex("\n  ([a-z]+)")))
        addMatches(options[mode], user.run({mode, "--help-all"}).out, option);
    return options;
}

/// The options that the reference gives a mode. A line "Taken by ..." names the modes of the table below it,
/// or those that are left out of "every mode".
NameSet optionsInReference(const std::string& mode) {
    const std::regex option("`(--[a-z-]+)");
    NameSet options;
    bool taken = false;
    for (const std::string& line : proseOf(projectRoot() / "docs/reference/command-line.md"))
        if (line.starts_with("Taken by "))
            taken =
                line.starts_with("Taken by every mode") != (line.find('`' + mode + '`') != std::string::npos);
        else if (taken)
            addMatches(options, firstCellOf(line), option);
    return options;
}

TEST(Reference, ListsTheOptionsOfEachMode) {
    const std::map<std::string, NameSet> modes = optionsInHelp();
    ASSERT_TRUE(modes.contains("grid"));
    for (const auto& [mode, real] : modes) {
        const NameSet listed = optionsInReference(mode);
        EXPECT_THAT(without(real, listed), testing::IsEmpty()) << "The reference lacks these for " << mode;
        EXPECT_THAT(without(listed, real), testing::IsEmpty()) << "These are no options of " << mode;
    }
}

TEST(Reference, EveryOptionThatItOrTheManualNamesExists) {
    NameSet real{"--from-desktop"}; // Only the desktop entry gives it, so the help leaves it out.
    for (const auto& [mode, options] : optionsInHelp())
        real.insert(options.begin(), options.end());
    const std::regex option("[` \\[](--[a-z][a-z-]*)");
    for (const char* folder : {"docs/manual", "docs/reference"})
        for (const std::filesystem::path& page : pagesIn(folder)) {
            NameSet named;
            addMatches(named, contentsOf(page), option);
            EXPECT_THAT(without(named, real), testing::IsEmpty()) << page;
        }
}

/// The keys in one section of the page of summaries, as paths such as "pieces.id".
struct ListedKeys {
    NameSet headless;
    NameSet marked; ///< In a table headed "Key, only in a window" or "Key, only between machines".
};

/// By the section's heading.
std::map<std::string, ListedKeys> keysInReference() {
    const std::regex key("`([^`]+)`");
    const std::regex listMark(R"(\[\])");
    std::map<std::string, ListedKeys> sections;
    std::string heading;
    bool marked = false;
    for (const std::string& line : proseOf(projectRoot() / "docs/reference/summaries.md")) {
        const std::string cell = firstCellOf(line);
        if (line.starts_with("## "))
            heading = line.substr(3);
        else if (cell.starts_with("Key"))
            marked = cell.starts_with("Key, only ");
        else if (!cell.empty())
            addMatches(marked ? sections[heading].marked : sections[heading].headless,
                       std::regex_replace(cell, listMark, ""), key);
    }
    return sections;
}

/// Sorts the keys of summaries into the sections of the reference that should list them.
class KeyCollector {
public:
    void add(const std::string& section, const nlohmann::json& json, const std::string& prefix = "") {
        if (json.is_array())
            for (const nlohmann::json& element : json)
                add(section, element, prefix);
        if (!json.is_object())
            return;
        for (const auto& [key, value] : json.items()) {
            const std::string path = prefix + key;
            m_keys[section].insert(path);
            // The reference describes what repeats only once.
            if (section == "Versus" && (path == "rounds.left" || path == "rounds.right"))
                add("A side of a round", value);
            else if (section == "Compare" && (path == "left" || path == "right"))
                add("A block game", value);
            else if (section == "Compare" && prefix == "statistics.")
                add(section, value, "statistics.MEASURE.");
            else if (section == "Sandbox" && (path == "beside" || path == "scenery"))
                add(section, value, path == "scenery" ? "bodies." : "");
            else
                add(section, value, path + '.');
        }
    }

    NameSet sections() const {
        NameSet headings;
        for (const auto& [section, keys] : m_keys)
            headings.insert(section);
        return headings;
    }

    /// Two sections list only what they add to the keys of a block game.
    NameSet keysOf(const std::string& section) {
        const bool extendsGame = section == "A side of a round" || section == "Replay";
        return extendsGame ? without(m_keys[section], m_keys["A block game"]) : m_keys[section];
    }

private:
    std::map<std::string, NameSet> m_keys;
};

TEST(Reference, ListsTheKeysOfEveryHeadlessSummary) {
    const User user;
    KeyCollector real;
    const auto run = [&](const std::string& section, Arguments arguments) {
        real.add(section, user.summary(std::move(arguments)));
    };
    run("A block game", {"grid", "--bot-level", "1", "--max-pieces", "2"});
    run("A block game", {"physics", "--goal", "tower", "--bot", "--max-pieces", "2"});
    run("A block game", {"practice", "--fumen", "v115@vhAAgH"});
    run("Versus", {"versus", "--left-player", "bot:1", "--right", "physics:free", "--max-pieces", "2"});
    run("Compare", {"compare", "--bot", "--max-pieces", "2"});
    user.home().write("ledge", "#.......\n#.......\n");
    run("Compare", {"compare", "--width", "8", "--field", "ledge", "--queue", "I", "--max-pieces", "1",
                    "--script", user.home().write("keys", "1 tap left\n2 tap left\n9 tap hard\n")});
    run("Compare", {"compare", "--bot", "--max-pieces", "2", "--games", "2"});
    // The physics has changed since this game was recorded, so it has a first difference.
    run("Replay", {"replay", projectRoot() / "tests/replays/release-1.0/free-box2d.tumble"});
    run("Perft", {"perft", "--queue", "I"});
    run("Jigsaw", {"jigsaw"});
    run("Sandbox", {"sandbox", "joints", "--beside", "box2d", "--max-ticks", "1"});
    // That engine has nothing to measure, so it is quick.
    run("Engines", {"engines", "--backend", "builtin", "--scene", "empty"});

    std::map<std::string, ListedKeys> sections = keysInReference();
    for (const std::string& section : real.sections())
        sections.try_emplace(section);
    for (const auto& [section, listed] : sections) {
        const NameSet given = real.keysOf(section);
        EXPECT_THAT(without(given, listed.headless), testing::IsEmpty()) << "Missing under " << section;
        EXPECT_THAT(without(listed.headless, given), testing::IsEmpty()) << "Never given, under " << section;
    }
}

TEST(Reference, TheKeysOfWindowsAndTheNetworkAreInTheSource) {
    std::string source;
    for (const std::filesystem::path& file :
         std::filesystem::recursive_directory_iterator(projectRoot() / "apps"))
        if (file.extension() == ".cpp")
            source += contentsOf(file);
    int checked = 0;
    for (const auto& [section, listed] : keysInReference())
        for (const std::string& path : listed.marked) {
            const std::string key = path.substr(path.rfind('.') + 1);
            EXPECT_TRUE(source.find('"' + key + '"') != std::string::npos) << path << ", under " << section;
            ++checked;
        }
    EXPECT_GT(checked, 50);
}

} // namespace
} // namespace tumblegrid::docs

#pragma once

#include "apps/options/option_filter.hpp"
#include "apps/options/option_table.hpp"
#include "apps/options/options.hpp"

#include <atomic>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tumblegrid::inline ui {
class Screen;
class Shell;
class TryOut;
} // namespace tumblegrid::inline ui

namespace tumblegrid::inline options {

/// The output of a run, to be printed when it ends.
struct Report {
    std::string json;    ///< One object, or empty if the mode has no summary.
    std::string text;    ///< The summary for people to read, in whole lines.
    std::string failure; ///< If not empty, it goes to standard error and the program exits with status 1.
};

/// Makes a mode's first screen, once there is a window.
using ScreenFactory = std::function<std::unique_ptr<Screen>(Shell&)>;

/// One mode of the program, such as grid or jigsaw. One table of these drives the help, the menu and the
/// start of play.
struct Mode {
    struct Example {
        std::string_view arguments;
        std::string_view meaning;
    };

    /// One of the mode's pages in the menu.
    struct Page {
        std::string_view title;
        std::unique_ptr<Screen> (*open)(Shell& shell) = nullptr;
    };

    std::string_view name;
    std::string_view runsAs; ///< The mode that this one is with some options preset, if any.
    std::string_view summary;
    /// The word after the mode's name: "[PICTURE]" if it is optional, "FILE" if it is required.
    std::string_view argument;
    std::vector<Example> examples;
    /// The names of the options that --help shows, between spaces. --help-all shows the rest too.
    std::string_view essentials;
    /// How the help describes the defaults that are this mode's own, by the option's name.
    std::map<std::string_view, std::string_view> defaults;
    SettingGroups options; ///< The mode's own options, besides those that every mode has.

    /// Filters out the options that do not apply to a particular run. May be null.
    void (*filter)(OptionFilter& filter) = nullptr;

    /// Runs the mode without a window. `interrupted` turns true at Ctrl-C, and the function should then stop
    /// soon and report what it has finished. Null if the mode needs a window.
    Report (*runHeadless)(const Options& options, const std::atomic<bool>& interrupted) = nullptr;

    /// Returns the factory of the mode's first screen. It reads and checks the input files, so that a bad one
    /// is refused before a window opens. Null if the mode has no window.
    ScreenFactory (*prepare)(const Options& options) = nullptr;

    /// Whether these options ask for a run without a window, as --headless does. May be null.
    bool (*isHeadless)(const Options& options) = nullptr;

    /// Whether this mode opens the file, when a file is given in place of a mode's name. May be null.
    bool (*opens)(const std::filesystem::path& file) = nullptr;

    /// The menu opens the first page, and tabs lead to the others. Empty if the menu does not offer the mode.
    std::vector<Page> pages;

    /// Makes the playable preview that the settings screen shows for the mode. May be null.
    std::unique_ptr<TryOut> (*tryOut)(Shell& shell) = nullptr;

    /// Whether the mode gets only the command line's options, and none from the settings file.
    bool ignoresSettings = false;

    /// Returns the options that the mode runs with: those given, laid over the stored ones that apply. Throws
    /// InputError if an option that the user typed does not apply.
    OptionFilter resolve(const Options& given, const Options& stored) const {
        Options all = ignoresSettings ? given : given.over(stored);
        all.mode = runsAs.empty() ? name : runsAs;
        OptionFilter resolved(std::move(all));
        if (filter != nullptr)
            filter(resolved);
        return resolved;
    }
};

inline OptionTable optionsOf(std::span<const Mode> modes) {
    SettingGroups groups;
    for (const Mode& mode : modes)
        groups.insert(groups.end(), mode.options.begin(), mode.options.end());
    return OptionTable(groups);
}

} // namespace tumblegrid::inline options

#pragma once

#include "apps/options/option_filter.hpp"
#include "apps/options/option_table.hpp"
#include "apps/options/options.hpp"

#include <atomic>
#include <filesystem>
#include <functional>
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

/// What a run without a window has to say.
struct Report {
    std::string json;    ///< One object, or empty if the mode has no summary.
    std::string text;    ///< The same for people, in whole lines.
    std::string failure; ///< If not empty, it goes to standard error and the program exits with status 1.
};

/// Makes a mode's first screen, once there is a window.
using ScreenFactory = std::function<std::unique_ptr<Screen>(Shell&)>;

/// A row of the one table that feeds the help, the menu and the start of play.
struct Mode {
    struct Example {
        std::string_view arguments;
        std::string_view meaning;
    };

    std::string_view name;
    std::string_view summary;
    std::string_view argument; ///< The word that may follow the name: "[PICTURE]", or "FILE" if it must.
    std::vector<Example> examples;
    SettingGroups options; ///< Besides those that every mode has.

    /// Says which of them do not apply to one run. May be null.
    void (*filter)(OptionFilter& filter) = nullptr;

    /// `interrupted` turns true at Ctrl-C: stop soon, and report what is finished.
    Report (*runHeadless)(const Options& options, const std::atomic<bool>& interrupted) = nullptr;

    /// Reads and checks the input files, so that a bad one is refused before a window opens.
    /// Null if the mode has no window.
    ScreenFactory (*prepare)(const Options& options) = nullptr;

    /// Whether these options ask for a run without a window, as --headless does. May be null.
    bool (*isHeadless)(const Options& options) = nullptr;

    /// Whether the file, named in place of a mode, is this mode's argument. May be null.
    bool (*opens)(const std::filesystem::path& file) = nullptr;

    /// The screen on which a player picks the mode's options. Null if the menu does not offer the mode.
    std::unique_ptr<Screen> (*setUp)(Shell& shell, const Mode& mode) = nullptr;

    /// What the settings screen offers of the mode. May be null.
    std::unique_ptr<TryOut> (*tryOut)(Shell& shell) = nullptr;

    /// Whether it gets the command line alone, without the settings file under it.
    bool ignoresSettings = false;

    /// What it runs with: the options given, over the stored ones that apply. Throws InputError if one that
    /// was typed does not apply.
    OptionFilter resolve(const Options& given, const Options& stored) const {
        Options all = ignoresSettings ? given : given.over(stored);
        all.mode = name;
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

#pragma once

#include "apps/options/common_options.hpp"
#include "apps/options/settings_file.hpp"

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tumblegrid::inline options {

/// The user's settings, kept in step with their file. A problem with the file never stops the game: it
/// becomes a notice, and changes then last until the program ends.
class Settings {
public:
    /// Reads the file, and does not write it. A value in `commandLine` wins over the file's until the player
    /// changes that setting.
    Settings(std::filesystem::path file, OptionTable table, const Options& commandLine);

    /// The settings in force: the file's values, overridden by the command line's window and sound options.
    const Options& current() const { return m_current; }

    DisplayOptions display() const { return m_current.as<DisplayOptions>(); }
    const OptionTable& table() const { return m_table; }

    /// Changes a setting and saves the file at once. An empty value restores the default.
    void change(const Setting& setting, std::string_view value);

    Options menuChoices(std::string_view mode) const;
    void keepMenuChoices(std::string_view mode, const Options& choices);

    /// Whether the last attempt to save the settings failed.
    bool hasUnsavedChanges() const { return m_unsaved; }

    /// Returns the notices for the user that are new since the last call. No notice is repeated.
    std::vector<std::string> takeNotices();

private:
    SettingsFile read(std::optional<std::string>& text);
    void save();
    void notice(const std::string& text);

    std::filesystem::path m_path;
    OptionTable m_table;

    Options m_commandLine;
    SettingsFile m_file;
    SettingsFile m_saved; ///< What m_file was when it was last read or stored.
    Options m_current;
    bool m_unsaved = false;

    std::vector<std::string> m_notices;
    std::size_t m_noticesTaken = 0;
};

} // namespace tumblegrid::inline options

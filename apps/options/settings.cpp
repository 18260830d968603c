#include "apps/options/settings.hpp"

#include "apps/options/common_options.hpp"
#include "apps/options/option_table.hpp"
#include "apps/platform/system/file_lock.hpp"
#include "apps/platform/system/paths.hpp"
#include "apps/platform/system/write_file.hpp"
#include "apps/storage/storage_error.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/text_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace tumblegrid::inline options {
namespace {

/// Options such as --rules are for the game that the command line starts, not for later ones.
Options lastingOptions(const Options& commandLine, const OptionTable& table) {
    Options lasting;
    for (const SettingGroup* group : table.groups())
        for (const Setting& option : group->rows)
            if (commandLine.has(option) && (group->lasting || &option == &settingOf(&RunOptions::dataDir)))
                lasting.set(option, commandLine.text(option));
    return lasting;
}

} // namespace

Settings::Settings(std::filesystem::path file, OptionTable table, const Options& commandLine, Access access)
    : m_path(std::move(file)), m_table(std::move(table)), m_access(access),
      m_commandLine(lastingOptions(commandLine, m_table)) {
    m_file = read();
    if (!m_file.faults.empty())
        edit([](SettingsFile&) {});
    m_current = m_commandLine.over(m_file.options);
}

SettingsFile Settings::read() {
    SettingsFile file;
    try {
        if (std::error_code ignored; exists(m_path, ignored))
            file = parseSettings(readText(m_path, maxSettingsBytes), m_path.string(), m_table);
    } catch (const InputError& error) {
        file.faults.emplace_back(error.what());
    }
    if (file.newer)
        notice(m_path.string() +
               " is from a newer version of Tumblegrid. It is left as it is, and not used.");
    if (!file.faults.empty())
        notice(file.faults.size() == 1
                   ? file.faults.front()
                   : fmt::format("{} (the first of {} bad lines)", file.faults.front(), file.faults.size()));
    return file;
}

void Settings::edit(const std::function<void(SettingsFile&)>& change) {
    change(m_file);
    if (m_access == Access::ReadOnly)
        return;
    // Another copy of the game may have changed other settings meanwhile.
    makePrivateFolder(m_path.parent_path());
    const std::optional<FileLock> lock = FileLock::tryFor(m_path, std::chrono::seconds(1));
    SettingsFile stored = read();
    if (stored.newer)
        return;
    change(stored);
    try {
        if (!stored.faults.empty())
            notice(fmt::format("The damaged settings file was set aside as {}. Its valid lines still apply.",
                               setAside(m_path).string()));
        writeAtomically(m_path, formatSettings(m_unsaved ? m_file : stored));
        m_unsaved = false;
    } catch (const std::runtime_error& error) {
        m_unsaved = true;
        notice(fmt::format("Settings cannot be saved: {}", error.what()));
    }
}

void Settings::change(const Setting& setting, std::string_view value) {
    edit([&](SettingsFile& file) {
        value.empty() ? file.options.unset(setting) : file.options.set(setting, value);
    });
    m_commandLine.unset(setting);
    m_current = m_commandLine.over(m_file.options);
}

Options Settings::menuChoices(std::string_view mode) const {
    const auto found = m_file.menus.find(mode);
    return found != m_file.menus.end() ? found->second : Options{};
}

void Settings::keepMenuChoices(std::string_view mode, const Options& choices) {
    if (menuChoices(mode).given() != choices.given())
        edit([&](SettingsFile& file) { file.menus[std::string(mode)] = choices; });
}

void Settings::notice(const std::string& text) {
    if (std::ranges::find(m_notices, text) == m_notices.end())
        m_notices.push_back(text);
}

std::vector<std::string> Settings::takeNotices() {
    const auto first = static_cast<std::ptrdiff_t>(std::exchange(m_noticesTaken, m_notices.size()));
    return {m_notices.begin() + first, m_notices.end()};
}

} // namespace tumblegrid::inline options

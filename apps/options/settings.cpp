#include "apps/options/settings.hpp"

#include "apps/options/option_table.hpp"
#include "apps/platform/system/file_lock.hpp"
#include "apps/platform/system/paths.hpp"
#include "apps/platform/system/write_file.hpp"
#include "apps/storage/database.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/text_file.hpp"
#include "libpuzzle/base/translate.hpp"

#include <algorithm>
#include <utility>

namespace tumblegrid::inline options {
namespace {

/// Returns the command line's options that last for the whole session. Others, such as --rules, are only for
/// the game that the command line starts.
Options lastingOptions(const Options& commandLine, const OptionTable& table) {
    Options lasting;
    for (const SettingGroup* group : table.groups())
        for (const Setting& option : group->rows)
            if (commandLine.has(option) && (group->lasting || &option == &settingOf(&RunOptions::dataDir)))
                lasting.set(option, commandLine.text(option));
    return lasting;
}

} // namespace

Settings::Settings(std::filesystem::path file, OptionTable table, const Options& commandLine)
    : m_path(std::move(file)), m_table(std::move(table)),
      m_commandLine(lastingOptions(commandLine, m_table)) {
    std::optional<std::string> text;
    m_saved = m_file = read(text);
    m_current = m_commandLine.over(m_file.options);
}

/// Reads and parses the file, and puts its contents in `text`. `text` has no value if the file is too damaged
/// to be edited.
SettingsFile Settings::read(std::optional<std::string>& text) {
    SettingsFile file;
    try {
        std::error_code error;
        const std::filesystem::file_status found = status(m_path, error);
        if (is_fifo(found))
            throw InputError(tr("{}: cannot read it: it is a pipe", m_path.string()));
        text =
            found.type() == std::filesystem::file_type::not_found ? "" : readText(m_path, maxSettingsBytes);
        file = parseSettings(*text, m_path.string(), m_table);
        if (!file.faults.empty() && text->find("\uFFFD") != std::string::npos)
            text.reset();
    } catch (const InputError& error) {
        file.faults.emplace_back(error.what());
    }
    if (file.newer)
        notice(tr("{} is from a newer version of Tumblegrid. It is left as it is, and not used.",
                  m_path.string()));
    if (!file.faults.empty())
        notice(file.faults.size() == 1
                   ? file.faults.front()
                   : tr("{} (the first of {} bad lines)", file.faults.front(), file.faults.size()));
    return file;
}

void Settings::save() {
    // Another copy of the game, or an editor, may have changed other settings meanwhile.
    makePrivateFolder(m_path.parent_path());
    const std::optional<FileLock> lock = FileLock::tryFor(m_path, std::chrono::seconds(1));
    std::optional<std::string> text;
    m_unsaved = true;
    if (read(text).newer)
        return;
    const std::filesystem::path aside = asideNameFor(m_path);
    try {
        if (!text)
            copy_file(m_path, aside);
        writeAtomically(m_path, text ? formatSettings(m_file, m_saved, *text) : formatSettings(m_file));
        m_saved = m_file;
        m_unsaved = false;
        if (!text)
            notice(tr("The damaged settings file was set aside as {}.", aside.string()));
    } catch (const std::runtime_error& error) {
        if (std::error_code ignored; !text)
            remove(aside, ignored);
        notice(tr("Settings cannot be saved: {}", error.what()));
    }
}

void Settings::change(const Setting& setting, std::string_view value) {
    value.empty() ? m_file.options.unset(setting) : m_file.options.set(setting, value);
    save();
    m_commandLine.unset(setting);
    m_current = m_commandLine.over(m_file.options);
}

Options Settings::menuChoices(std::string_view mode) const {
    const auto found = m_file.menus.find(mode);
    return found != m_file.menus.end() ? found->second : Options{};
}

void Settings::keepMenuChoices(std::string_view mode, const Options& choices) {
    if (menuChoices(mode).given() == choices.given())
        return;
    m_file.menus[std::string(mode)] = choices;
    save();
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

#include "apps/options/command_line.hpp"
#include "apps/options/folders.hpp"
#include "apps/options/help.hpp"
#include "apps/options/output_files.hpp"
#include "apps/options/settings.hpp"
#include "apps/platform/system/process.hpp"
#include "apps/tumblegrid/failure_screen.hpp"
#include "apps/tumblegrid/join_page.hpp"
#include "apps/tumblegrid/main_menu.hpp"
#include "apps/tumblegrid/modes.hpp"
#include "apps/ui/window/main_loop.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/lines.hpp"

#include <algorithm>

namespace tumblegrid {
namespace {

enum ExitStatus { Success = 0, Failure = 1, BadInput = 2 };

/// Prints the report, and then throws its failure, if it has one. If a full disk stops both an output file
/// and the printing, the file's failure is the one thrown.
void print(const Report& report, bool asJson = false) {
    const bool written = asJson && !report.json.empty() ? printJson(report.json) : printText(report.text);
    if (!written || !report.failure.empty())
        throw std::runtime_error(report.failure.empty() ? "cannot write to standard output" : report.failure);
}

/// Returns the options that the command's mode runs with. Prints a remark for each typed option that has no
/// effect.
Options resolvedOptions(const Command& command, const Settings& settings, bool hasWindow) {
    OptionFilter filter = command.mode->resolve(command.options, settings.current());
    if (!hasWindow)
        filter.remark("this run has no window or sound", DisplayOptions::settings());
    for (const std::string& remark : filter.remarks())
        printMessage(remark);
    return filter.options();
}

void runHeadless(const Command& command, Settings& settings) {
    if (command.mode == nullptr)
        throw InputError(
            "--headless needs a mode, such as: tumblegrid grid --headless --bot --max-pieces 100");
    if (command.mode->runHeadless == nullptr)
        throw InputError("--headless: " + std::string(command.mode->name) + " needs a window");
    for (const Setting* row : RunOptions::windowOnly())
        if (command.options.has(*row))
            throw InputError("--" + std::string(row->name) + " needs a window, and this run has none");
    for (const std::string& notice : settings.takeNotices())
        printMessage(notice);

    const Report report =
        command.mode->runHeadless(resolvedOptions(command, settings, false), interruption());
    print(report, command.options.as<RunOptions>().json);
}

/// `played` turns true once a window has run to its end.
void run(const std::vector<std::string>& arguments, bool& played) {
    const Command command = parseCommandLine(arguments, allModes());
    const Options& options = command.options;
    const Mode* mode = command.mode;
    const auto asked = options.as<RunOptions>();
    if (asked.version)
        return print({.text = "tumblegrid " TUMBLEGRID_VERSION "\n"});
    if (asked.help || asked.helpAll) {
        const Detail detail = asked.helpAll ? Detail::All : Detail::Essentials;
        return print({.text = mode != nullptr ? modeHelp(*mode, detail) : generalHelp(allModes(), detail)});
    }

    checkOutputFiles(options, optionsOf(allModes()));
    catchSignals();
    Settings settings(Folders::of(options).settingsFile(), optionsOf(allModes()), options);
    if (asked.headless || (mode != nullptr && (mode->prepare == nullptr ||
                                               (mode->isHeadless != nullptr && mode->isHeadless(options)))))
        return runHeadless(command, settings);

    // Release 1.0 left this folder open to all, and it holds copies of photographs.
    if (std::error_code ignored; asked.dataDir.empty())
        permissions(Folders::of(options).data, std::filesystem::perms{0077},
                    std::filesystem::perm_options::remove, ignored);
    const ScreenFactory first =
        mode != nullptr ? mode->prepare(resolvedOptions(command, settings, true)) : nullptr;
    const Report report =
        runWindow({allModes(), openMainMenu, first, options, settings, openPastedInvitation}, interruption());
    played = true;
    print(report, asked.json);
}

bool namesFile(const std::string& word) {
    std::error_code ignored;
    return !word.starts_with('-') &&
           std::ranges::find(allModes(), lowerCase(word), &Mode::name) == allModes().end() &&
           (word.find_first_of("/.") != std::string::npos || std::filesystem::exists(word, ignored));
}

/// Shows a window that says why the file in the first argument could not be opened. Does nothing if there is
/// no display, or if --headless or --json shows that a script started the program.
void showFailure(const std::vector<std::string>& arguments, std::string message) {
    try {
        // parseCommandLine() reports a missing file as a misspelt mode, so that message is replaced.
        if (std::error_code error; !std::filesystem::is_regular_file(arguments.front(), error))
            message = error ? error.message() : "It is not a file";
        const Options options =
            parseCommandLine({arguments.begin() + 1, arguments.end()}, allModes()).options;
        if (const auto asked = options.as<RunOptions>(); asked.headless || asked.json)
            return;
        catchSignals();
        const Settings settings(Folders::of(options).settingsFile(), optionsOf(allModes()), options);
        runWindow({allModes(), openMainMenu, failureScreen(arguments.front(), message), options, settings},
                  interruption());
    } catch (const std::exception&) {
        return;
    }
}

ExitStatus runAndReport(std::vector<std::string> arguments) {
    // The desktop entry passes --from-desktop, because standard error cannot be relied on to show it: in a
    // desktop session that may be any file, pipe or console.
    const bool fromEntry = !arguments.empty() && arguments.front() == "--from-desktop";
    if (fromEntry)
        arguments.erase(arguments.begin());
    const bool fileFromDesktop =
        !arguments.empty() && namesFile(arguments.front()) && (fromEntry || standardErrorIsUnread());
    bool played = false;
    const auto report = [&](const std::exception& error, ExitStatus status) {
        printMessage(error.what());
        if (fileFromDesktop && !played && !interruption())
            showFailure(arguments, error.what());
        else if (standardErrorIsUnread() && std::ranges::count(arguments, "--headless") == 0)
            showMessageBox(error.what());
        return status;
    };
    try {
        run(arguments, played);
        return Success;
    } catch (const InputError& error) {
        return report(error, BadInput);
    } catch (const std::exception& error) {
        return report(error, Failure);
    }
}

} // namespace
} // namespace tumblegrid

int main(int argc, char** argv) {
    return tumblegrid::runAndReport(tumblegrid::startProcess(argc, argv));
}

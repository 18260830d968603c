#include "apps/options/command_line.hpp"
#include "apps/options/folders.hpp"
#include "apps/options/help.hpp"
#include "apps/options/output_files.hpp"
#include "apps/options/settings.hpp"
#include "apps/platform/system/process.hpp"
#include "apps/tumblegrid/main_menu.hpp"
#include "apps/tumblegrid/modes.hpp"
#include "apps/ui/window/main_loop.hpp"
#include "libpuzzle/base/input_error.hpp"

#include <cstdio>

namespace tumblegrid {
namespace {

enum ExitStatus { Success = 0, Failure = 1, BadInput = 2 };

/// Throws the run's `failure`, if any, once the text is out. A full disk that stops both is blamed for the
/// file.
void print(const std::string& text, const std::string& failure = {}) {
    if (std::fputs(text.c_str(), stdout) == EOF || std::fflush(stdout) != 0 || !failure.empty())
        throw std::runtime_error(failure.empty() ? "cannot write to standard output" : failure);
}

void runHeadless(const Command& command, Settings& settings) {
    if (command.mode == nullptr)
        throw InputError(
            "--headless needs a mode, such as: tumblegrid grid --headless --bot --max-pieces 100");
    for (const Setting* row : {&settingOf(&RunOptions::state), &settingOf(&RunOptions::frames),
                               &settingOf(&RunOptions::screenshot)})
        if (command.options.has(*row))
            throw InputError("--" + std::string(row->name) + " needs a window, and this run has none");
    for (const std::string& notice : settings.takeNotices())
        tellTerminal(notice);

    const Options stored = command.mode->ignoresSettings ? Options() : settings.current();
    const Report report = command.mode->runHeadless(command.options.over(stored), interruption());
    const bool asJson = command.options.as<RunOptions>().json && !report.json.empty();
    print(asJson ? report.json + '\n' : report.text, report.failure);
}

void run(const std::vector<std::string>& arguments) {
    const Command command = parseCommandLine(arguments, allModes());
    const Options& options = command.options;
    const Mode* mode = command.mode;
    const auto asked = options.as<RunOptions>();
    if (asked.version)
        return print("tumblegrid " TUMBLEGRID_VERSION "\n");
    if (asked.help)
        return print(mode != nullptr ? modeHelp(*mode) : generalHelp(allModes()));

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
    const Opener first = mode != nullptr ? mode->prepare(options.over(settings.current())) : nullptr;
    const Report report = runWindow({allModes(), openMainMenu, first, options, settings}, interruption());
    print(asked.json ? report.json + '\n' : "", report.failure);
}

} // namespace
} // namespace tumblegrid

int main(int argc, char** argv) {
    using namespace tumblegrid;
    settleEnvironment();
    try {
        run({argv + std::min(argc, 1), argv + argc});
        return Success;
    } catch (const InputError& error) {
        tellTerminal(error.what());
        return BadInput;
    } catch (const std::exception& error) {
        tellTerminal(error.what());
        return Failure;
    }
}

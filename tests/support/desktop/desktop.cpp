#include "tests/support/desktop/desktop.hpp"

#include "tests/support/waiting.hpp"

#include <csignal>

namespace tumblegrid {
namespace {

/// No frames, and no bindings that could take a key or a click from the program.
constexpr std::string_view openboxSettings = R"(<openbox_config xmlns="http://openbox.org/3.4/rc">
  <applications><application class="*"><decor>no</decor><focus>yes</focus></application></applications>
</openbox_config>)";

Arguments serverCommand(int width, int height, Arguments options) {
    options.insert(options.begin(), {"Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen",
                                     "0", std::to_string(width) + "x" + std::to_string(height) + "x24"});
    return options;
}

/// Xvfb prints the number that it found free, once it is ready.
std::string displayOf(Process& server) {
    const auto printed = [&] { return server.out().ends_with('\n'); };
    if (!eventually([&] { return printed() || !server.running(); }) || !printed())
        throw std::runtime_error("Xvfb did not start: " + server.err());
    return ":" + std::to_string(std::stoi(server.out()));
}

} // namespace

Desktop::Desktop(int width, int height, Kind kind, const Arguments& serverOptions)
    : m_server(serverCommand(width, height, serverOptions)), m_display(displayOf(m_server)) {
    if (kind == Kind::Bare)
        return;
    // Openbox runs its start-up command in its home folder.
    m_windowManager.emplace(Arguments{"openbox", "--sm-disable", "--config-file",
                                      m_files.write("rc.xml", openboxSettings), "--startup", "touch ready"},
                            Environment{{"DISPLAY", m_display}, {"HOME", m_files.path()}});
    if (!eventually([&] { return exists(m_files / "ready"); }))
        throw std::runtime_error("Openbox did not start: " + m_windowManager->err());
}

void Desktop::endServer() {
    m_server.signal(SIGTERM);
}

std::string Desktop::tool(const Arguments& command) const {
    const Exit outcome = Process(command, environment()).wait();
    if (outcome.status != 0)
        throw std::runtime_error(command.front() + " failed: " + outcome.err);
    return outcome.out;
}

} // namespace tumblegrid

#include "tests/support/desktop/program.hpp"

#include <cstdlib>

namespace tumblegrid {

std::unique_ptr<Process> User::start(const Arguments& arguments, Environment environment) const {
    Arguments command{m_program};
    command.insert(command.end(), arguments.begin(), arguments.end());
    // Mesa would compile its shaders afresh in each home.
    const std::filesystem::path shaders =
        std::filesystem::path(builtProgram()).parent_path() / "../shader-cache";
    environment.insert({{"HOME", m_home.path()},
                        {"XDG_CONFIG_HOME", ""},
                        {"XDG_DATA_HOME", ""},
                        {"XDG_CACHE_HOME", ""},
                        {"DISPLAY", ""},
                        {"WAYLAND_DISPLAY", ""},
                        {"ALSOFT_DRIVERS", "null"},
                        {"ALSA_CONFIG_PATH", "/dev/null"},
                        {"PULSE_SERVER", m_home / "no-server"},
                        {"MESA_SHADER_CACHE_DIR", shaders}});
    return std::make_unique<Process>(command, environment, m_home.path());
}

nlohmann::json User::summary(Arguments arguments) const {
    arguments.insert(arguments.end(), {"--headless", "--json"});
    const Exit outcome = run(arguments);
    if (outcome.status != 0)
        throw std::runtime_error("exit status " + std::to_string(outcome.status) + ": " + outcome.err);
    return nlohmann::json::parse(outcome.out);
}

std::string builtProgram() {
    return TUMBLEGRID_PROGRAM;
}

std::string programFile() {
    const char* named = std::getenv("TUMBLEGRID_TEST_PROGRAM");
    return named != nullptr ? named : builtProgram();
}

} // namespace tumblegrid

#include "tests/support/desktop/process.hpp"

#include "tests/support/waiting.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <sstream>

namespace tumblegrid {
namespace {

std::vector<std::string> variablesWith(const Environment& changes) {
    std::vector<std::string> variables;
    for (char** entry = environ; *entry != nullptr; ++entry) {
        const std::string variable = *entry;
        if (!changes.contains(variable.substr(0, variable.find('='))))
            variables.push_back(variable);
    }
    for (const auto& [name, value] : changes)
        if (!value.empty())
            variables.push_back(std::string(name).append("=").append(value));
    return variables;
}

std::vector<char*> pointersTo(const std::vector<std::string>& strings) {
    std::vector<char*> pointers;
    pointers.reserve(strings.size() + 1);
    for (const std::string& string : strings)
        pointers.push_back(const_cast<char*>(string.c_str()));
    pointers.push_back(nullptr);
    return pointers;
}

void redirect(int stream, const char* file) {
    dup2(open(file, O_RDWR | O_CREAT | O_CLOEXEC, 0600), stream);
}

} // namespace

Process::Process(const Arguments& command, const Environment& environment,
                 const std::filesystem::path& folder) {
    // The child of a program with threads may not allocate, so everything is made ready first.
    const std::vector<std::string> variables = variablesWith(environment);
    const std::vector<char*> argv = pointersTo(command);
    const std::vector<char*> envp = pointersTo(variables);
    const std::filesystem::path outFile = m_output / "out";
    const std::filesystem::path errFile = m_output / "err";

    m_id = fork();
    if (m_id < 0)
        throw std::runtime_error("cannot start " + command.front());
    if (m_id > 0)
        return;
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    std::signal(SIGINT, SIG_DFL); // a shell's background jobs inherit it ignored
    redirect(STDIN_FILENO, "/dev/null");
    redirect(STDOUT_FILENO, outFile.c_str());
    redirect(STDERR_FILENO, errFile.c_str());
    if (folder.empty() || chdir(folder.c_str()) == 0)
        execvpe(argv.front(), argv.data(), envp.data());
    std::perror(argv.front());
    _exit(127);
}

Process::~Process() {
    signal(SIGTERM); // lets Xvfb remove its socket
    if (!eventually([&] { return !running(); }, std::chrono::seconds(5))) {
        signal(SIGKILL);
        waitpid(m_id, nullptr, 0);
    }
}

std::optional<int> Process::status() {
    int status = 0;
    if (!m_status && waitpid(m_id, &status, WNOHANG) == m_id)
        m_status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    return m_status;
}

void Process::signal(int number) {
    if (running())
        kill(m_id, number);
}

std::string Process::out() const {
    return contentsOf(m_output / "out");
}

std::string Process::err() const {
    return contentsOf(m_output / "err");
}

Exit Process::wait() {
    if (!eventually([&] { return !running(); }, std::chrono::minutes(4)))
        throw std::runtime_error("the process did not end; its standard error: " + err());
    return {*m_status, out(), err()};
}

std::string contentsOf(const std::filesystem::path& file) {
    std::ostringstream bytes;
    bytes << std::ifstream(file, std::ios::binary).rdbuf();
    return bytes.str();
}

} // namespace tumblegrid

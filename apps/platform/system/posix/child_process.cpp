#include "apps/platform/system/child_process.hpp"

#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/translate.hpp"

#include <fcntl.h>
#include <glib.h>
#include <poll.h>
#include <spawn.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <thread>
#include <utility>

namespace tumblegrid::inline platform {
namespace {

struct Pipe {
    int reading = -1;
    int writing = -1;

    Pipe() {
        std::array<int, 2> ends{};
        if (pipe2(ends.data(), O_CLOEXEC) != 0)
            throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
        reading = ends[0];
        writing = ends[1];
    }
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    ~Pipe() {
        shut(reading);
        shut(writing);
    }

    static void shut(int& end) {
        if (end >= 0)
            close(std::exchange(end, -1));
    }
};

/// Uses posix_spawn, because GLib's g_spawn runs a file that is not a program through the shell.
pid_t spawnInOwnGroup(std::string path, int input, int output) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);

    sigset_t signals;
    sigfillset(&signals);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    // Or the child would ignore the signals that we ignore.
    posix_spawnattr_setsigdefault(&attributes, &signals);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

    pid_t id = 0;
    const std::array<char*, 2> arguments{path.data(), nullptr};
    const int error = posix_spawn(&id, path.c_str(), &files, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    if (error == ENOENT && access(path.c_str(), F_OK) == 0)
        throw InputError(tr("{}: cannot start it: the interpreter that it names is missing. A script with "
                            "Windows line ends fails in this way",
                            path));
    if (error != 0)
        throw InputError(tr("{}: cannot start it: {}", path, g_strerror(error)));
    return id;
}

/// Forks a process that kills the group when `lifeline` closes, as it does even if we are killed outright.
/// PR_SET_PDEATHSIG would miss the program's children, and would fire when the starting thread ends.
pid_t forkGuard(pid_t group, int lifeline) {
    const pid_t id = fork();
    if (id < 0)
        throw std::system_error(errno, std::generic_category(), "cannot start a process");
    if (id > 0) {
        setpgid(id, id); // A signal sent to our group, or by our name, must not reach the guard.
        return id;
    }
    prctl(PR_SET_NAME, "child-guard");
    sigset_t signals;
    sigfillset(&signals);
    sigprocmask(SIG_SETMASK, &signals, nullptr);
    dup2(lifeline, STDIN_FILENO);
    closefrom(STDIN_FILENO + 1);
    pollfd closing{.fd = STDIN_FILENO, .events = POLLIN};
    poll(&closing, 1, -1);
    kill(-group, SIGKILL);
    _exit(0);
}

} // namespace

struct ChildProcess::Parts {
    Pipe input; ///< We keep its reading end too, so that a write never raises SIGPIPE.
    Pipe output;
    Pipe lifeline;
    pid_t program = 0; ///< Reaped last: until then no other process can get the group's number.
    pid_t guard = 0;

    ~Parts() {
        if (program != 0)
            kill(-program, SIGKILL);
        for (const pid_t id : {guard, program})
            if (id != 0 && kill(id, SIGKILL) == 0)
                TEMP_FAILURE_RETRY(waitpid(id, nullptr, 0));
    }
};

ChildProcess::ChildProcess(const std::string& path) : m_parts(std::make_unique<Parts>()) {
    Parts& parts = *m_parts;
    parts.program = spawnInOwnGroup(path, parts.input.reading, parts.output.writing);
    Pipe::shut(parts.output.writing);
    parts.guard = forkGuard(parts.program, parts.lifeline.reading);
    fcntl(parts.input.writing, F_SETFL, O_NONBLOCK);
}

ChildProcess::~ChildProcess() = default;

bool ChildProcess::write(std::string_view bytes) {
    return ::write(m_parts->input.writing, bytes.data(), bytes.size()) == std::ssize(bytes);
}

bool ChildProcess::hasUnreadInput() const {
    int bytes = 0;
    return ioctl(m_parts->input.reading, FIONREAD, &bytes) == 0 && bytes > 0;
}

std::string ChildProcess::read(std::chrono::nanoseconds timeout) {
    const timespec limit{timeout.count() / std::nano::den, timeout.count() % std::nano::den};
    pollfd output{.fd = m_parts->output.reading, .events = POLLIN};
    if (ppoll(&output, 1, &limit, nullptr) <= 0)
        return {};
    std::string bytes(64 << 10, '\0');
    const ssize_t count = ::read(output.fd, bytes.data(), bytes.size());
    if (count == 0)
        Pipe::shut(m_parts->output.reading); // Later calls then wait, and do not spin.
    bytes.resize(std::max<ssize_t>(count, 0));
    return bytes;
}

std::optional<std::string> ChildProcess::ending() const {
    siginfo_t end{};
    if (waitid(P_PID, m_parts->program, &end, WEXITED | WNOHANG | WNOWAIT) != 0)
        return "exited"; // Whoever started us ignores SIGCHLD, so no status is kept.
    if (end.si_pid == 0)
        return std::nullopt;
    if (end.si_code == CLD_EXITED)
        return tr("exited with status {}", end.si_status);
    return tr("was ended by signal {} ({})", end.si_status, g_strsignal(end.si_status));
}

void ChildProcess::stop(std::chrono::milliseconds grace) {
    constexpr std::chrono::milliseconds pollInterval{2};
    Pipe::shut(m_parts->input.writing);
    for (; grace >= pollInterval && !ending(); grace -= pollInterval)
        std::this_thread::sleep_for(pollInterval);
    m_parts.reset();
}

} // namespace tumblegrid::inline platform

#include "apps/platform/system/process.hpp"

#include "libpuzzle/base/translate.hpp"

#include <dlfcn.h>
#include <fmt/format.h>
#include <glib.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <ctime>
#include <malloc.h>
#include <stdexcept>

namespace tumblegrid::inline platform {
namespace {

/// A signal handler can reach nothing but a global.
std::atomic<bool> signalled = false;

} // namespace

std::vector<std::string> startProcess(int argc, char** argv) {
    setUpEnvironment();
    return {argv + std::min(argc, 1), argv + argc};
}

std::filesystem::path programFolder() {
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path();
}

void catchSignals() {
    struct sigaction action{};
    action.sa_handler = [](int) { signalled = true; };
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        action.sa_flags = static_cast<int>(number == SIGINT ? SA_RESETHAND | SA_RESTART : SA_RESTART);
        sigaction(number, &action, nullptr);
    }
    for (const int number : {SIGXFSZ, SIGPIPE})
        std::signal(number, SIG_IGN);
}

const std::atomic<bool>& interruption() {
    return signalled;
}

void stopAtOnceOnSignals() {
    for (const int number : {SIGINT, SIGTERM, SIGHUP})
        std::signal(number, SIG_DFL);
}

bool standardErrorIsTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

bool standardErrorIsUnread() {
    struct stat error{};
    struct stat null{};
    const bool thrownAway =
        fstat(STDERR_FILENO, &error) != 0 ||
        (stat("/dev/null", &null) == 0 && S_ISCHR(error.st_mode) && error.st_rdev == null.st_rdev);
    return isatty(STDIN_FILENO) == 0 && isatty(STDOUT_FILENO) == 0 &&
           (thrownAway || g_log_writer_is_journald(STDERR_FILENO) != 0);
}

void showMessageBox(const std::string& /*message*/) {}

double threadSeconds() {
    timespec used{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
}

SharedLibrary::SharedLibrary(std::string_view name, std::optional<int> version) {
    const std::string file =
        version ? fmt::format("lib{}.so.{}", name, *version) : fmt::format("lib{}.so", name);
    m_handle = dlopen(file.c_str(), RTLD_LAZY | RTLD_GLOBAL);
    if (m_handle == nullptr)
        throw std::runtime_error(tr("the library lib{} cannot be loaded: {}", name, dlerror()));
}

SharedLibrary::Symbol SharedLibrary::operator()(const char* name) const {
    void* address = dlsym(m_handle, name);
    if (address == nullptr)
        throw std::runtime_error(dlerror());
    return {address};
}

void releaseFreeMemory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

} // namespace tumblegrid::inline platform

#include "apps/platform/system/process.hpp"

#include "libpuzzle/base/text_file.hpp"
#include "libpuzzle/base/translate.hpp"

#include <dlfcn.h>
#include <fmt/format.h>
#include <glib.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <ctime>
#include <stdexcept>

namespace tumblegrid::inline platform {
namespace {

/// A signal handler can reach nothing but a global.
std::atomic<bool> signalled = false;

} // namespace

void setUpEnvironment() {
    g_setenv("ALSOFT_LOGLEVEL", "0", FALSE);
    g_setenv("PIPEWIRE_DEBUG", "0", FALSE);
    g_setenv("VIPSHOME", TUMBLEGRID_VIPS_PREFIX, FALSE);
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

void printMessage(const std::string& line) {
    std::fprintf(stderr, "tumblegrid: %s\n", printable(line).c_str());
}

bool printText(std::string_view lines) {
    std::string text;
    for (std::size_t end = 0; (end = lines.find('\n')) != lines.npos; lines.remove_prefix(end + 1))
        text += printable(lines.substr(0, end)) + '\n';
    return std::fputs((text + printable(lines)).c_str(), stdout) != EOF && std::fflush(stdout) == 0;
}

bool printJson(std::string_view json) {
    // JSON must escape the C0 controls, and may leave DEL and the C1 controls as they are.
    std::string text;
    for (const char byte : json) {
        const auto code = static_cast<unsigned char>(byte);
        const bool c1 = code >= 0x80 && code <= 0x9F && text.ends_with('\xC2');
        if (c1)
            text.pop_back();
        if (c1 || code == 0x7F)
            text += fmt::format("\\u{:04x}", code);
        else
            text += byte;
    }
    return std::puts(text.c_str()) != EOF && std::fflush(stdout) == 0;
}

int processorCount() {
    return static_cast<int>(g_get_num_processors());
}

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

} // namespace tumblegrid::inline platform

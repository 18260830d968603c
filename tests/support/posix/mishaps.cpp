#include "tests/support/mishaps.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <thread>

namespace tumblegrid {
namespace {

std::uint64_t exchangeFileSizeLimit(std::uint64_t bytes) {
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    const rlimit changed{bytes, limit.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &changed);
    return limit.rlim_cur;
}

} // namespace

FullDisk::FullDisk(std::size_t bytes) : m_defaultLimit(exchangeFileSizeLimit(bytes)) {}

FullDisk::~FullDisk() {
    exchangeFileSizeLimit(m_defaultLimit);
}

ReadOnlyFolder::ReadOnlyFolder(std::filesystem::path folder)
    : m_folder(std::move(folder)), m_wasRoot(geteuid() == 0) {
    constexpr uid_t nobody = 65534;
    permit(std::filesystem::perms(0555));
    if (m_wasRoot && seteuid(nobody) != 0)
        throw std::runtime_error("cannot give up root's rights");
}

ReadOnlyFolder::~ReadOnlyFolder() {
    if (!m_wasRoot || seteuid(0) == 0)
        permit(std::filesystem::perms(0755));
}

void ReadOnlyFolder::permit(std::filesystem::perms permissions) const {
    std::filesystem::permissions(m_folder, permissions);
    for (const auto& entry : std::filesystem::recursive_directory_iterator(m_folder))
        std::filesystem::permissions(entry, permissions);
}

void makeLink(const std::filesystem::path& target, const std::filesystem::path& link) {
    create_symlink(target, link);
}

void killWhileWriting(std::chrono::microseconds after, const std::function<void(int)>& write) {
    std::array<int, 2> begun{};
    if (pipe(begun.data()) != 0)
        throw std::runtime_error("cannot make a pipe");
    const pid_t child = fork();
    if (child == 0) {
        try {
            write(0);
            close(begun[1]);
            for (int round = 1;; ++round)
                write(round);
        } catch (...) {
            _exit(1);
        }
    }
    close(begun[1]);
    char none = 0;
    const bool closed = child > 0 && read(begun[0], &none, 1) == 0;
    close(begun[0]);
    std::this_thread::sleep_for(after);
    int status = 0;
    if (!closed || kill(child, SIGKILL) != 0 || waitpid(child, &status, 0) != child || !WIFSIGNALED(status))
        throw std::runtime_error("the writer failed before it could be killed");
}

} // namespace tumblegrid

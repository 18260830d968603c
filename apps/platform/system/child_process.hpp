#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace tumblegrid::inline platform {

/// Another program, with pipes to its standard input and output. Its standard error is discarded, and it
/// inherits no other descriptor. It has a process group of its own, which ends with this object, or with our
/// process, however that dies.
class ChildProcess {
public:
    /// Starts the file itself: no shell, and no search of the PATH. Throws InputError if it cannot.
    explicit ChildProcess(const std::string& path);
    ~ChildProcess();

    /// Never waits. False if the pipe has no room for all of it, because the program does not read.
    bool write(std::string_view bytes);
    bool hasUnreadInput() const;

    /// What it has printed, up to 64 KiB. Waits at most `timeout` for there to be something.
    std::string read(std::chrono::nanoseconds timeout);

    /// Such as "exited with status 3". Empty while it runs.
    std::optional<std::string> ending() const;

    /// Closes its input, gives it `grace` to exit, then kills its group. Only destruction may follow.
    void stop(std::chrono::milliseconds grace);

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace tumblegrid::inline platform

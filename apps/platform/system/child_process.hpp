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

    /// Writes to the program's input without blocking. Returns false if the pipe cannot take all the bytes,
    /// because the program does not read.
    bool write(std::string_view bytes);
    bool hasUnreadInput() const;

    /// Returns what the program has printed, up to 64 KiB. Waits at most `timeout` for any output.
    std::string read(std::chrono::nanoseconds timeout);

    /// How the program ended, such as "exited with status 3". Empty while it runs.
    std::optional<std::string> ending() const;

    /// Closes the program's input, gives it `grace` to exit, then kills its process group. After this, the
    /// object may only be destroyed.
    void stop(std::chrono::milliseconds grace);

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace tumblegrid::inline platform

#pragma once

#include "tests/support/files.hpp"

#include <sys/types.h>

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace tumblegrid {

using Arguments = std::vector<std::string>;

/// Changes to the test's own environment. An empty value removes the variable.
using Environment = std::map<std::string, std::string>;

struct Exit {
    int status = 0; ///< As a shell gives it: the exit status, or 128 plus the signal.
    std::string out;
    std::string err;
};

/// A child process with no input and captured output. It outlives neither this object nor the test.
class Process {
public:
    /// The first argument is the program, which is looked for on the PATH. An empty folder is the test's.
    explicit Process(const Arguments& command, const Environment& environment = {},
                     const std::filesystem::path& folder = {});
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    pid_t id() const { return m_id; }

    /// As in Exit, once it has ended.
    std::optional<int> status();
    bool running() { return !status(); }
    void signal(int number);

    /// What it has printed so far.
    std::string out() const;
    std::string err() const;

    /// Throws if the process has not ended after some minutes.
    Exit wait();

private:
    TempFolder m_output;
    pid_t m_id = 0;
    std::optional<int> m_status;
};

/// The bytes of a file, or none if it is not there.
std::string contentsOf(const std::filesystem::path& file);

} // namespace tumblegrid

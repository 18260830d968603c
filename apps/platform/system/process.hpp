#pragma once

#include <atomic>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tumblegrid::inline platform {

/// Call this first in main(). It calls setUpEnvironment(), and returns the arguments after the program's
/// name, which on Windows are turned into UTF-8.
std::vector<std::string> startProcess(int argc, char** argv);

/// Sets every environment variable that we or a library would set later, unless the user has. Call it before
/// there are threads: adding a variable frees the list that another thread may be reading.
void setUpEnvironment();

std::filesystem::path programFolder();

/// From now on the first Ctrl-C, or a request to end, only sets interruption(); a second Ctrl-C ends the
/// program at once. A file-size limit or a closed pipe becomes an error to report, like a full disk.
void catchSignals();
const std::atomic<bool>& interruption();

/// Restores the default signal handling, so that Ctrl-C ends the program at once. It is for work that has no
/// partial result worth keeping.
void stopAtOnceOnSignals();

bool standardErrorIsTerminal();
/// Whether messages reach nobody, as when a desktop has started us: no standard stream is a terminal, and
/// standard error is thrown away or goes to the system's journal.
bool standardErrorIsUnread();

/// Shows a message in a box of the system's own, and waits until it is closed. Only Windows has one.
void showMessageBox(const std::string& message);

// The next three functions filter out control characters, so that no name or file can send commands to a
// terminal.

/// Prints one line on standard error, after the program's name.
void printMessage(const std::string& line);
/// Prints lines of text on standard output. Returns false if they cannot be written.
bool printText(std::string_view lines);
/// Like printText(), for one line of JSON. Control characters are escaped, so the strings keep their values.
bool printJson(std::string_view json);

/// The number of processors that this process may run on.
int processorCount();
/// The processor time that the calling thread has used. Windows counts that only in steps of 16 ms, so there
/// it is the real time.
double threadSeconds();

/// A library that is loaded when first needed, and never unloaded.
class SharedLibrary {
public:
    /// Converts to whichever function pointer it is assigned to.
    struct Symbol {
        void* address;

        template <class Function>
        operator Function*() const {
            return reinterpret_cast<Function*>(address);
        }
    };

    /// Loads a library: ("asound", 2) is libasound.so.2. A module of our own has no version, and is found by
    /// the program's run path. On Windows it is NAME.dll, beside the program. Throws std::runtime_error.
    explicit SharedLibrary(std::string_view name, std::optional<int> version = {});

    /// Looks up a function. Throws std::runtime_error if the library lacks it.
    Symbol operator()(const char* name) const;

private:
    void* m_handle;
};

/// Gives the free parts of the heap back to the system.
void releaseFreeMemory();

} // namespace tumblegrid::inline platform

#pragma once

#include <atomic>
#include <string>
#include <string_view>

namespace tumblegrid::inline platform {

/// Sets every environment variable that we or a library would set later, unless the user has. Call it before
/// there are threads: adding a variable frees the list that another thread may be reading.
void settleEnvironment();

/// From now on the first Ctrl-C, or a request to end, only sets interruption(); a second Ctrl-C ends the
/// program at once. A file-size limit or a closed pipe becomes an error to report, like a full disk.
void catchSignals();
const std::atomic<bool>& interruption();

/// For work that has no part worth keeping: Ctrl-C ends it at once.
void stopAtOnceOnSignals();

bool standardErrorIsTerminal();
/// Whether messages reach nobody, as when a desktop has started us: no standard stream is a terminal, and
/// standard error is thrown away or goes to the system's journal.
bool standardErrorIsUnread();

// No control character gets past these three, so no name or file can command a terminal.

/// One line on standard error, after the program's name.
void printMessage(const std::string& line);
/// Lines for people, on standard output. False if they cannot be written.
bool printText(std::string_view lines);
/// The same for JSON on one line, whose strings keep their values.
bool printJson(std::string_view json);

/// Those that this process may run on.
int processorCount();
/// The processor time that the calling thread has used.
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

    /// ("vips", 42) is libvips.so.42. Throws std::runtime_error.
    SharedLibrary(std::string_view name, int version);

    /// Throws std::runtime_error if the library lacks it.
    Symbol operator()(const char* name) const;

private:
    void* m_handle;
};

} // namespace tumblegrid::inline platform

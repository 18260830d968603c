#include "apps/platform/system/process.hpp"

#include "apps/platform/system/windows/win32.hpp"
#include "libpuzzle/base/translate.hpp"

#include <fcntl.h>
#include <io.h>
#include <shellapi.h>
#include <timeapi.h>
#include <winternl.h>

#include <chrono>
#include <cstdint>
#include <cstdio>
#include <malloc.h>

namespace tumblegrid::inline platform {
namespace {

/// A console's handler can reach nothing but a global.
std::atomic<bool> signalled = false;

BOOL WINAPI onConsoleEvent(DWORD event) {
    const bool again = signalled.exchange(true);
    if (event == CTRL_CLOSE_EVENT)
        Sleep(INFINITE); // Windows ends the process when this returns, or after five seconds.
    return again ? FALSE : TRUE;
}

HANDLE handleOf(std::FILE* stream) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library keeps handles as numbers
    return _fileno(stream) < 0 ? nullptr : reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
}

bool leadsNowhere(std::FILE* stream) {
    return GetFileType(handleOf(stream)) == FILE_TYPE_UNKNOWN;
}

/// The program has no console of its own, so that a double click opens none. It prints to that of whoever
/// started it, unless its output is redirected.
void joinConsole() {
    const bool joined = AttachConsole(ATTACH_PARENT_PROCESS) != FALSE;
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        if (joined && leadsNowhere(stream))
            std::freopen(stream == stdin ? "CONIN$" : "CONOUT$", stream == stdin ? "r" : "w+", stream);
        if (leadsNowhere(stream) && stream == stdout)
            std::freopen("NUL", "w", stream); // Or each run would end in a failure to print.
        _setmode(_fileno(stream), _O_BINARY);
    }
}

/// The manifest asks for long paths too, but Windows heeds that only where an administrator has allowed it.
/// This is the flag that it would then set.
void allowLongPaths() {
    constexpr BYTE isLongPathAware = 0x80;
    NtCurrentTeb()->ProcessEnvironmentBlock->Reserved2[0] |= isLongPathAware;
}

} // namespace

std::vector<std::string> startProcess(int /*argc*/, char** /*argv*/) {
    allowLongPaths();
    joinConsole();
    timeBeginPeriod(1); // Otherwise no sleep is shorter than 16 ms.
    setUpEnvironment();
    int count = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (int index = 1; index < count; ++index)
        arguments.push_back(utf8Of(wide[index]));
    LocalFree(static_cast<void*>(wide));
    return arguments;
}

std::filesystem::path programFolder() {
    const auto fill = [](wchar_t* path, DWORD size) { return GetModuleFileNameW(nullptr, path, size); };
    return std::filesystem::path(pathFrom(fill)).parent_path();
}

void catchSignals() {
    stopAtOnceOnSignals(); // A handler that is added twice would take one Ctrl-C for two.
    SetConsoleCtrlHandler(onConsoleEvent, TRUE);
}

const std::atomic<bool>& interruption() {
    return signalled;
}

void stopAtOnceOnSignals() {
    SetConsoleCtrlHandler(onConsoleEvent, FALSE);
}

bool standardErrorIsTerminal() {
    DWORD mode = 0;
    return GetConsoleMode(handleOf(stderr), &mode) != FALSE;
}

bool standardErrorIsUnread() {
    return leadsNowhere(stderr);
}

void showMessageBox(const std::string& message) {
    MessageBoxW(nullptr, wideOf(message).c_str(), L"Tumblegrid", MB_ICONERROR);
}

double threadSeconds() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

// The current folder and the PATH are not searched, since anyone may have put a library there.
SharedLibrary::SharedLibrary(std::string_view name, std::optional<int> /*version*/)
    : m_handle(LoadLibraryExW((wideOf(name) + L".dll").c_str(), nullptr, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS)) {
    if (m_handle == nullptr)
        throw std::runtime_error(tr("the library {}.dll cannot be loaded: {}", name, errorText()));
}

SharedLibrary::Symbol SharedLibrary::operator()(const char* name) const {
    const FARPROC address = GetProcAddress(static_cast<HMODULE>(m_handle), name);
    if (address == nullptr)
        throw std::runtime_error(name + (": " + errorText()));
    return {reinterpret_cast<void*>(address)};
}

void releaseFreeMemory() {
    _heapmin();
}

} // namespace tumblegrid::inline platform

// tumblegrid.com, which a Windows shell finds before tumblegrid.exe. A shell does not wait for a program that
// has no console, so this one runs the game, waits for it, and passes on its exit status.

#include <windows.h>

int main() {
    constexpr DWORD longestPath = 32'768;
    static wchar_t program[longestPath]; // NOLINT(modernize-avoid-c-arrays): it links no C++ library
    lstrcpyW(program + GetModuleFileNameW(nullptr, program, longestPath) - 3, L"exe");

    // The game ends with this program, however that ends.
    HANDLE job = CreateJobObjectW(nullptr, nullptr);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{{.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE}};
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, GetCurrentProcess());
    // Ctrl-C, and the closing of the console, reach the game too. It needs time to save.
    SetConsoleCtrlHandler(
        [](DWORD event) -> BOOL {
            Sleep(event == CTRL_CLOSE_EVENT ? INFINITE : 0);
            return TRUE;
        },
        TRUE);

    STARTUPINFOW start{.cb = sizeof start,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                       .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                       .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION game{};
    DWORD status = 1;
    if (CreateProcessW(program, GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &start,
                       &game) != FALSE) {
        WaitForSingleObject(game.hProcess, INFINITE);
        GetExitCodeProcess(game.hProcess, &status);
    } else {
        const char* message = "tumblegrid: cannot start tumblegrid.exe, which must be in the same folder\n";
        DWORD written = 0;
        WriteFile(start.hStdError, message, lstrlenA(message), &written, nullptr);
    }
    return static_cast<int>(status);
}

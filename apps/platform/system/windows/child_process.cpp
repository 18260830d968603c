#include "apps/platform/system/child_process.hpp"

#include "apps/platform/system/windows/win32.hpp"
#include "apps/platform/system/write_file.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/lines.hpp"
#include "libpuzzle/base/translate.hpp"

#include <array>
#include <deque>
#include <random>
#include <vector>

namespace tumblegrid::inline platform {
namespace {

constexpr DWORD pipeBytes = 64 << 10;

Handle openInheritable(const std::wstring& name, DWORD access) {
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    Handle opened = owned(CreateFileW(name.c_str(), access, 0, &inherited, OPEN_EXISTING, 0, nullptr));
    require(opened ? TRUE : FALSE);
    return opened;
}

/// A named pipe, because only those can be used without blocking. The program's input has no buffer, so a
/// write to it stays pending for as long as it is unread.
struct Pipe {
    Handle ours;
    Handle theirs;

    explicit Pipe(DWORD direction) {
        const std::wstring name = LR"(\\.\pipe\tumblegrid-)" + std::to_wstring(std::random_device{}());
        ours = owned(CreateNamedPipeW(name.c_str(),
                                      direction | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                                      PIPE_REJECT_REMOTE_CLIENTS, 1, 0, pipeBytes, 0, nullptr));
        require(ours ? TRUE : FALSE);
        theirs =
            openInheritable(name, direction == PIPE_ACCESS_OUTBOUND ? GENERIC_READ | FILE_WRITE_ATTRIBUTES
                                                                    : GENERIC_WRITE | FILE_READ_ATTRIBUTES);
    }
};

/// A read or a write that the system does in the background. Destroying it cancels it.
class Transfer {
public:
    Transfer(HANDLE pipe, std::string buffer, bool writes) : bytes(std::move(buffer)), m_pipe(pipe) {
        const auto size = static_cast<DWORD>(bytes.size());
        const BOOL done = writes ? WriteFile(pipe, bytes.data(), size, nullptr, &m_state)
                                 : ReadFile(pipe, bytes.data(), size, nullptr, &m_state);
        m_begun = done != FALSE || GetLastError() == ERROR_IO_PENDING;
    }
    Transfer(const Transfer&) = delete;
    Transfer& operator=(const Transfer&) = delete;
    ~Transfer() { finish(); }

    /// Returns whether it has ended within that time. One that could not begin just waits.
    bool await(DWORD milliseconds) const {
        return WaitForSingleObject(m_ended.get(), milliseconds) == WAIT_OBJECT_0;
    }

    /// Cancels what is left, and returns how many bytes were moved.
    DWORD finish() {
        DWORD moved = 0;
        if (m_begun) {
            CancelIoEx(m_pipe, &m_state);
            GetOverlappedResult(m_pipe, &m_state, &moved, TRUE);
        }
        m_begun = false;
        return moved;
    }

    std::string bytes;

private:
    HANDLE m_pipe;
    Handle m_ended = owned(CreateEventW(nullptr, TRUE, FALSE, nullptr));
    OVERLAPPED m_state{.hEvent = m_ended.get()};
    bool m_begun = false;
};

struct Command {
    std::wstring program;
    std::wstring line;
};

/// A batch file is the one way to give a bot arguments, and needs cmd. Between quotes that reads only % as
/// anything but text.
Command commandFor(const std::string& path) {
    const std::filesystem::path file = targetOf(path);
    const std::wstring quoted = L'"' + file.native() + L'"';
    if (const std::string type = lowerCase(file.extension().string()); type != ".bat" && type != ".cmd")
        return {file.native(), quoted};
    if (std::error_code ignored; !is_regular_file(file, ignored))
        throw InputError(tr("{}: cannot start it: {}", path, errorText(ERROR_FILE_NOT_FOUND)));
    if (quoted.find_first_of(L"%\"", 1) != quoted.size() - 1)
        throw InputError(tr("{}: cannot start it: the path of a batch file cannot have a % in it", path));
    return {pathFrom(GetSystemDirectoryW) + LR"(\cmd.exe)", L"cmd /d /v:off /s /c \"" + quoted + L'"'};
}

/// Starts the program in the job, with only these three of our handles.
Handle spawnInJob(const std::string& path, HANDLE job, std::array<HANDLE, 3> streams) {
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    std::vector<char> memory(size);
    auto* attributes = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(memory.data());
    require(InitializeProcThreadAttributeList(attributes, 1, 0, &size));
    const std::shared_ptr<_PROC_THREAD_ATTRIBUTE_LIST> cleaner(attributes, DeleteProcThreadAttributeList);
    require(UpdateProcThreadAttribute(attributes, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                      static_cast<void*>(streams.data()), sizeof streams, nullptr, nullptr));
    STARTUPINFOEXW start{{.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = streams[0],
                          .hStdOutput = streams[1],
                          .hStdError = streams[2]},
                         attributes};

    Command command = commandFor(path);
    PROCESS_INFORMATION started{};
    if (CreateProcessW(command.program.c_str(), command.line.data(), nullptr, nullptr, TRUE,
                       CREATE_SUSPENDED | CREATE_NO_WINDOW | EXTENDED_STARTUPINFO_PRESENT, nullptr, nullptr,
                       &start.StartupInfo, &started) == FALSE)
        throw InputError(tr("{}: cannot start it: {}", path, errorText()));
    AssignProcessToJobObject(job, started.hProcess);
    ResumeThread(owned(started.hThread).get());
    return owned(started.hProcess);
}

} // namespace

struct ChildProcess::Parts {
    Pipe input{PIPE_ACCESS_OUTBOUND}; ///< We keep the program's end too, so that a write never fails.
    Pipe output{PIPE_ACCESS_INBOUND};
    std::deque<Transfer> writes;
    Handle job = owned(CreateJobObjectW(nullptr, nullptr)); ///< Its processes end when it is closed.
    Handle program;
};

ChildProcess::ChildProcess(const std::string& path) : m_parts(std::make_unique<Parts>()) {
    Parts& parts = *m_parts;
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{
        {.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION}};
    require(
        SetInformationJobObject(parts.job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits));
    parts.program = spawnInJob(
        path, parts.job.get(),
        {parts.input.theirs.get(), parts.output.theirs.get(), openInheritable(L"NUL", GENERIC_WRITE).get()});
    parts.output.theirs.reset();
}

ChildProcess::~ChildProcess() = default;

bool ChildProcess::write(std::string_view bytes) {
    std::deque<Transfer>& writes = m_parts->writes;
    while (!writes.empty() && writes.front().await(0))
        writes.pop_front();
    std::size_t unread = bytes.size();
    for (const Transfer& earlier : writes)
        unread += earlier.bytes.size();
    writes.emplace_back(m_parts->input.ours.get(), std::string(bytes), true);
    return unread <= pipeBytes;
}

bool ChildProcess::hasUnreadInput() const {
    return !m_parts->writes.empty() && !m_parts->writes.back().await(0);
}

std::string ChildProcess::read(std::chrono::nanoseconds timeout) {
    Transfer reading(m_parts->output.ours.get(), std::string(pipeBytes, '\0'), false);
    reading.await(static_cast<DWORD>(std::chrono::ceil<std::chrono::milliseconds>(timeout).count()));
    const DWORD count = reading.finish();
    return reading.bytes.substr(0, count);
}

std::optional<std::string> ChildProcess::ending() const {
    if (WaitForSingleObject(m_parts->program.get(), 0) != WAIT_OBJECT_0)
        return std::nullopt;
    constexpr DWORD firstCrash = 0xC0000000;
    DWORD status = 0;
    GetExitCodeProcess(m_parts->program.get(), &status);
    return status < firstCrash ? tr("exited with status {}", status)
                               : tr("crashed with the code {:#X}", status);
}

void ChildProcess::stop(std::chrono::milliseconds grace) {
    const auto half = static_cast<DWORD>(grace.count() / 2);
    if (hasUnreadInput() && !ending())
        m_parts->writes.back().await(half);
    m_parts->writes.clear();
    m_parts->input.ours.reset();
    WaitForSingleObject(m_parts->program.get(), half);
    m_parts.reset();
}

} // namespace tumblegrid::inline platform

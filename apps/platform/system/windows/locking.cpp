#include "apps/platform/system/file_lock.hpp"

#include "apps/platform/system/windows/win32.hpp"

extern "C" LONG WINAPI RtlGetLastNtStatus(); // NOLINT(readability-identifier-naming): ntdll's own name

namespace tumblegrid::inline platform {

/// The lock is a file that only one handle may have open. Windows deletes it with that handle.
struct FileLock::Held {
    Handle file;
};

std::shared_ptr<FileLock::Held> FileLock::tryOnce(const std::filesystem::path& file) {
    const std::wstring name = file.native() + L".lock";
    Handle opened = owned(CreateFileW(name.c_str(), GENERIC_WRITE | DELETE, 0, nullptr, OPEN_ALWAYS,
                                      FILE_FLAG_DELETE_ON_CLOSE, nullptr));
    // A file on its way out is refused with the same error code as a read-only folder, but another status.
    constexpr auto deletePending = static_cast<LONG>(0xC0000056);
    if (!opened && (GetLastError() == ERROR_SHARING_VIOLATION || RtlGetLastNtStatus() == deletePending))
        return nullptr;
    return std::make_shared<Held>(Held{std::move(opened)});
}

} // namespace tumblegrid::inline platform

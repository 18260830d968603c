#include "apps/platform/system/file_calls.hpp"

#include "apps/platform/system/paths.hpp"
#include "apps/platform/system/windows/win32.hpp"
#include "apps/platform/system/write_file.hpp"

#include <sddl.h>

#include <algorithm>
#include <array>
#include <random>
#include <vector>

namespace tumblegrid::inline platform {
namespace {

namespace fs = std::filesystem;

constexpr DWORD shareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

/// Opens a file or a folder that exists. Null if that fails.
Handle openExisting(const fs::path& path, DWORD access) {
    return owned(CreateFileW(path.c_str(), access, shareAll, nullptr, OPEN_EXISTING,
                             FILE_FLAG_BACKUP_SEMANTICS, nullptr));
}

Handle openToWrite(const fs::path& file, DWORD access = GENERIC_WRITE) {
    Handle opened = openExisting(file, access);
    require(opened ? TRUE : FALSE);
    return opened;
}

void writeAll(HANDLE file, std::string_view bytes, bool durable = false) {
    constexpr std::size_t mostAtOnce = 1 << 30;
    for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written))
        require(WriteFile(file, bytes.data(), static_cast<DWORD>(std::min(bytes.size(), mostAtOnce)),
                          &written, nullptr));
    if (durable)
        require(FlushFileBuffers(file));
}

/// All zeros for what is not an open file.
BY_HANDLE_FILE_INFORMATION factsOf(HANDLE file) {
    BY_HANDLE_FILE_INFORMATION facts{};
    GetFileInformationByHandle(file, &facts);
    return facts;
}

/// These two have their Unix names, so that a script is the same on both systems.
std::optional<HANDLE> standardStreamNamed(const fs::path& path) {
    if (path.native() == L"/dev/stdout" || path.native() == L"/dev/stderr")
        return GetStdHandle(path.native() == L"/dev/stdout" ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
    return std::nullopt;
}

/// The path with all links followed, if it exists.
std::optional<fs::path> finalPathOf(const fs::path& path) {
    const Handle file = openExisting(path, 0);
    const std::wstring found = pathFrom(
        [&](wchar_t* text, DWORD size) { return GetFinalPathNameByHandleW(file.get(), text, size, 0); });
    // The C library does not take the prefix \\?\ that it comes with.
    if (found.starts_with(LR"(\\?\UNC\)"))
        return L'\\' + found.substr(7);
    return found.empty() ? std::nullopt : std::optional<fs::path>(found.substr(4));
}

/// Overwrites the file in place. The space is allocated first, so a full disk leaves the old contents whole.
void overwrite(const fs::path& target, std::string_view bytes, bool durable) {
    const Handle out = openToWrite(target);
    FILE_END_OF_FILE_INFO end{.EndOfFile = {.QuadPart = std::ssize(bytes)}};
    require(SetFileInformationByHandle(out.get(), FileEndOfFileInfo, &end, sizeof end));
    writeAll(out.get(), bytes, durable);
}

/// The user's security identifier, as text.
std::wstring userSid() {
    HANDLE opened = nullptr;
    require(OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &opened));
    const Handle token = owned(opened);
    struct {
        TOKEN_USER user;
        std::array<BYTE, SECURITY_MAX_SID_SIZE> room;
    } found{};
    DWORD size = 0;
    require(GetTokenInformation(token.get(), TokenUser, &found, sizeof found, &size));
    wchar_t* text = nullptr;
    require(ConvertSidToStringSidW(found.user.User.Sid, &text));
    return std::unique_ptr<wchar_t, decltype(&LocalFree)>(text, LocalFree).get();
}

/// Who may use the new file: the user alone for a secret, and otherwise whoever could use the old one. Null
/// leaves that to the folder.
std::shared_ptr<void> rightsFor(const fs::path& target, bool secret) {
    void* rights = nullptr;
    DWORD size = 0;
    if (secret) {
        require(ConvertStringSecurityDescriptorToSecurityDescriptorW(
            (L"D:P(A;;FA;;;" + userSid() + L")").c_str(), SDDL_REVISION_1, &rights, nullptr));
    } else if (GetFileSecurityW(target.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size); size > 0) {
        rights = LocalAlloc(LPTR, size);
        if (GetFileSecurityW(target.c_str(), DACL_SECURITY_INFORMATION, rights, size, &size) == FALSE)
            rights = LocalFree(rights);
    }
    return {rights, LocalFree};
}

/// A file cannot be replaced while another program reads it, as virus scanners and indexers briefly do.
void renameOver(const fs::path& draft, const fs::path& target, bool durable) {
    constexpr int tries = 200;
    const DWORD how = MOVEFILE_REPLACE_EXISTING | (durable ? MOVEFILE_WRITE_THROUGH : 0);
    for (int tried = 1; MoveFileExW(draft.c_str(), target.c_str(), how) == FALSE; ++tried) {
        const DWORD error = GetLastError();
        if (tried == tries || (error != ERROR_ACCESS_DENIED && error != ERROR_SHARING_VIOLATION))
            throw std::runtime_error(errorText(error));
        Sleep(10);
    }
}

} // namespace

void replaceFile(const fs::path& target, std::string_view bytes, bool durable, bool secret) {
    if (!secret && factsOf(openExisting(target, 0).get()).nNumberOfLinks > 1)
        return overwrite(target, bytes, durable);
    const fs::path draft =
        target.parent_path() / (".tumblegrid-" + std::to_string(std::random_device{}()) + ".part");
    const std::shared_ptr<void> rights = rightsFor(target, secret);
    SECURITY_ATTRIBUTES security{sizeof security, rights.get()};
    Handle out = owned(
        CreateFileW(draft.c_str(), GENERIC_WRITE, 0, &security, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, nullptr));
    require(out ? TRUE : FALSE);
    try {
        writeAll(out.get(), bytes, durable);
        out.reset();
        renameOver(draft, target, durable);
    } catch (const std::runtime_error&) {
        out.reset();
        DeleteFileW(draft.c_str());
        throw;
    }
}

void addToStream(const fs::path& target, std::string_view bytes, bool /*waitForReader*/) {
    const std::optional<HANDLE> standard = standardStreamNamed(target);
    writeAll(standard ? *standard : openToWrite(target).get(), bytes);
}

void appendDurably(const fs::path& file, std::string_view bytes) {
    writeAll(openToWrite(file, FILE_APPEND_DATA).get(), bytes, true);
}

std::optional<bool> streamIsWritable(const fs::path& target) {
    if (const std::optional<HANDLE> standard = standardStreamNamed(target))
        return GetFileType(*standard) != FILE_TYPE_UNKNOWN;
    return isStream(target) ? std::optional(true) : std::nullopt;
}

bool mayWrite(const fs::path& existing) {
    static_assert(FILE_WRITE_DATA == FILE_ADD_FILE);
    return openExisting(existing, FILE_WRITE_DATA) || GetLastError() != ERROR_ACCESS_DENIED;
}

fs::path fullPathOf(const fs::path& path) {
    const fs::path full = pathFrom(
        [&](wchar_t* text, DWORD size) { return GetFullPathNameW(path.c_str(), size, text, nullptr); });
    return full.has_filename() ? full : full.parent_path();
}

fs::path targetOf(const fs::path& file) {
    if (standardStreamNamed(file))
        return file;
    fs::path full = fullPathOf(file);
    if (full.native().starts_with(LR"(\\.\)")) // Opening a pipe would use up its one connection.
        return full;
    if (const std::optional<fs::path> found = finalPathOf(full))
        return *found;
    return finalPathOf(full.parent_path()).value_or(full.parent_path()) / full.filename();
}

bool isStream(const fs::path& file) {
    return standardStreamNamed(file) || targetOf(file).native().starts_with(LR"(\\.\)");
}

bool takesStandardOutput(const fs::path& file) {
    const BY_HANDLE_FILE_INFORMATION named = factsOf(openExisting(file, 0).get());
    const auto takes = [&](DWORD stream) {
        const BY_HANDLE_FILE_INFORMATION open = factsOf(GetStdHandle(stream));
        return named.nNumberOfLinks > 0 && open.dwVolumeSerialNumber == named.dwVolumeSerialNumber &&
               open.nFileIndexHigh == named.nFileIndexHigh && open.nFileIndexLow == named.nFileIndexLow;
    };
    return takes(STD_OUTPUT_HANDLE) || takes(STD_ERROR_HANDLE);
}

std::vector<fs::path> drives() {
    std::vector<fs::path> found;
    for (DWORD present = GetLogicalDrives(), letter = 'A'; present != 0; present >>= 1, ++letter)
        if ((present & 1) != 0)
            found.emplace_back(std::string{static_cast<char>(letter), ':', '\\'});
    return found;
}

std::vector<FolderEntry> entriesOf(const fs::path& folder, std::error_code* failure) {
    constexpr DWORD recallOnDataAccess = 0x400000; // MinGW lacks this attribute.
    std::vector<FolderEntry> entries;
    WIN32_FIND_DATAW found{};
    HANDLE search = folder.empty() ? INVALID_HANDLE_VALUE : FindFirstFileW((folder / "*").c_str(), &found);
    if (search == INVALID_HANDLE_VALUE) {
        if (failure != nullptr)
            failure->assign(static_cast<int>(GetLastError()), std::system_category());
        return entries;
    }
    const std::shared_ptr<void> closer(search, FindClose);
    do {
        const std::wstring_view name = found.cFileName;
        const auto is = [&](DWORD attribute) { return (found.dwFileAttributes & attribute) != 0; };
        // A name with half of a surrogate pair has no form in UTF-8.
        if (name != L"." && name != L".." && wideOf(utf8Of(name)) == name)
            entries.push_back({.path = folder / name,
                               .isFolder = is(FILE_ATTRIBUTE_DIRECTORY),
                               .isFile = !is(FILE_ATTRIBUTE_DIRECTORY),
                               .isHidden = is(FILE_ATTRIBUTE_HIDDEN) || name.starts_with(L'.'),
                               .isInCloud = is(recallOnDataAccess | FILE_ATTRIBUTE_OFFLINE)});
    } while (FindNextFileW(search, &found) != FALSE);
    return entries;
}

} // namespace tumblegrid::inline platform

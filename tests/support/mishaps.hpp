#pragma once

#include <chrono>
#include <filesystem>
#include <functional>

/// The things that go wrong with storage, for tests to make happen.
namespace tumblegrid {

/// While it lives, this process cannot write a file past that many bytes.
class FullDisk {
public:
    explicit FullDisk(std::size_t bytes);
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk();

private:
    std::uint64_t m_defaultLimit;
};

/// While it lives, nothing in the folder can be written. Permissions do not bind root, so root becomes
/// nobody meanwhile.
class ReadOnlyFolder {
public:
    explicit ReadOnlyFolder(std::filesystem::path folder);
    ReadOnlyFolder(const ReadOnlyFolder&) = delete;
    ReadOnlyFolder& operator=(const ReadOnlyFolder&) = delete;
    ~ReadOnlyFolder();

private:
    void permit(std::filesystem::perms permissions) const;

    std::filesystem::path m_folder;
    bool m_wasRoot;
};

/// Makes a symbolic link.
void makeLink(const std::filesystem::path& target, const std::filesystem::path& link);

/// Calls `write` with 0, 1, 2 and so on in a child process, and ends that with kill -9 this long after
/// the first call has returned.
void killWhileWriting(std::chrono::microseconds after, const std::function<void(int)>& write);

} // namespace tumblegrid

#pragma once

#include <filesystem>
#include <optional>

namespace tumblegrid::inline storage {

/// The sole right to write one jigsaw's file, among all copies of the game. It ends with this object or
/// with the process, however that dies.
class FileLock {
public:
    /// None if another holds it. Throws StorageUnavailable if the folder cannot be written.
    static std::optional<FileLock> tryFor(const std::filesystem::path& file);

    FileLock(FileLock&& other) noexcept;
    FileLock& operator=(FileLock&& other) noexcept;
    ~FileLock();

    const std::filesystem::path& file() const { return m_file; }

private:
    FileLock(std::filesystem::path file, int descriptor)
        : m_file(std::move(file)), m_descriptor(descriptor) {}

    std::filesystem::path m_file;
    int m_descriptor;
};

} // namespace tumblegrid::inline storage

#pragma once

#include <filesystem>
#include <optional>

namespace tumblegrid {

/// The sole right to write one jigsaw's file, among all copies of the game. It ends with this object or
/// with the process, however that dies.
class Claim {
public:
    /// None if another holds it. Throws StorageUnavailable if the folder cannot be written.
    static std::optional<Claim> tryFor(const std::filesystem::path& file);

    Claim(Claim&& other) noexcept;
    Claim& operator=(Claim&& other) noexcept;
    ~Claim();

    const std::filesystem::path& file() const { return m_file; }

private:
    Claim(std::filesystem::path file, int descriptor) : m_file(std::move(file)), m_descriptor(descriptor) {}

    std::filesystem::path m_file;
    int m_descriptor;
};

} // namespace tumblegrid

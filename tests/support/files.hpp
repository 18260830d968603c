#pragma once

#include <filesystem>
#include <string_view>

namespace tumblegrid {

/// A file under tests/data.
std::filesystem::path dataFile(std::string_view name);

/// A fresh folder that is removed with this object.
class TempFolder {
public:
    TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;
    ~TempFolder();

    const std::filesystem::path& path() const { return m_path; }
    std::filesystem::path operator/(std::string_view name) const { return m_path / name; }

    /// Makes a file in the folder, and gives its path.
    std::filesystem::path write(std::string_view name, std::string_view bytes) const;

private:
    std::filesystem::path m_path;
};

} // namespace tumblegrid

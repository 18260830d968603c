#include "tests/support/files.hpp"

#include "apps/platform/system/write_file.hpp"

#include <glib.h>

namespace tumblegrid {

std::filesystem::path dataFile(std::string_view name) {
    return std::filesystem::path(TUMBLEGRID_TESTS_DIR) / "data" / name;
}

TempFolder::TempFolder() {
    std::string pattern = (std::filesystem::temp_directory_path() / "tumblegrid-test-XXXXXX").string();
    if (g_mkdtemp(pattern.data()) == nullptr)
        throw std::runtime_error("cannot make " + pattern);
    m_path = pattern;
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(m_path, ignored);
}

std::filesystem::path TempFolder::write(std::string_view name, std::string_view bytes) const {
    std::filesystem::path file = m_path / name;
    std::filesystem::create_directories(file.parent_path());
    writeAtomically(file, bytes, false);
    return file;
}

} // namespace tumblegrid

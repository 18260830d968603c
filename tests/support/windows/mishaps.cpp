// These need what only Unix has, so on Windows a test ends where it first asks for one.

#include "tests/support/mishaps.hpp"

#include "tests/support/programs.hpp"

#include <gtest/gtest.h>

namespace tumblegrid {
namespace {

[[noreturn]] void skipForLackOf(const char* what) {
    [&] { GTEST_SKIP() << "Windows has no " << what; }();
    throw testing::AssertionException({testing::TestPartResult::kSkip, __FILE__, __LINE__, what});
}

} // namespace

FullDisk::FullDisk(std::size_t /*bytes*/) {
    skipForLackOf("limit on the size of a process's files");
}

FullDisk::~FullDisk() = default;

ReadOnlyFolder::ReadOnlyFolder(std::filesystem::path /*folder*/) {
    skipForLackOf("modes for folders");
}

ReadOnlyFolder::~ReadOnlyFolder() = default;

void killWhileWriting(std::chrono::microseconds /*after*/, const std::function<void(int)>& /*write*/) {
    skipForLackOf("fork()");
}

void makeLink(const std::filesystem::path& /*target*/, const std::filesystem::path& /*link*/) {
    skipForLackOf("symbolic links for an ordinary user");
}

std::string writeProgram(const TempFolder& /*folder*/, const std::string& /*commands*/) {
    skipForLackOf("sh");
}

} // namespace tumblegrid

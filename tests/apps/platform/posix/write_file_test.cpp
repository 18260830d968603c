#include "apps/platform/system/write_file.hpp"
#include "libpuzzle/base/text_file.hpp"
#include "tests/support/files.hpp"
#include "tests/support/mishaps.hpp"

#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/stat.h>
#include <unistd.h>

#include <future>

namespace tumblegrid {
namespace {

namespace fs = std::filesystem;

class WriteFile : public testing::Test {
protected:
    static std::string bytesIn(const fs::path& path) { return readBytes(path, 1 << 20); }
    static auto failsWith(const std::string& words) {
        return testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr(words));
    }
    auto entries() const { return std::distance(fs::directory_iterator(folder.path()), {}); }

    TempFolder folder;
    fs::path file = folder.write("file", "old");
    fs::path other = folder / "other";
};

TEST_F(WriteFile, ALinkStaysALinkEvenToAFileThatIsYetToBe) {
    fs::create_symlink("file", other);
    for (const char* text : {"replaced", "made"}) {
        writeAtomically(other, text);
        EXPECT_EQ(bytesIn(file), text);
        EXPECT_TRUE(is_symlink(other));
        EXPECT_EQ(entries(), 2);
        remove(file);
    }
    fs::create_symlink("other", file);
    EXPECT_THAT([&] { writeAtomically(other, "new"); }, failsWith("symbolic links"));
}

TEST_F(WriteFile, BothNamesOfAFileGetTheNewBytes) {
    create_hard_link(file, other);
    for (const char* text : {"longer", "x", ""}) {
        writeAtomically(other, text);
        EXPECT_EQ(bytesIn(file), text);
    }
    EXPECT_EQ(entries(), 2);
}

TEST_F(WriteFile, AFullDiskLeavesTheOldFileAndNothingElse) {
    for (const int names : {1, 2}) {
        if (names == 2)
            create_hard_link(file, other);
        {
            const FullDisk full(10);
            EXPECT_THAT([&] { writeAtomically(file, std::string(100, 'x')); }, failsWith(file));
            EXPECT_THAT([&] { writeAtomically(folder / "new", std::string(100, 'x')); }, failsWith("new"));
        }
        EXPECT_EQ(bytesIn(file), "old");
        EXPECT_EQ(entries(), names);
    }
    EXPECT_THAT([&] { writeAtomically("/dev/full", "x"); },
                failsWith("/dev/full: cannot write it: No space"));
}

TEST_F(WriteFile, AModeIsKeptAndWriteProtectionRespected) {
    for (const fs::perms mode : {fs::perms{0600}, fs::perms{0775}}) {
        permissions(file, mode);
        writeAtomically(file, "new");
        EXPECT_EQ(status(file).permissions(), mode);
    }
    permissions(file, fs::perms{0444});
    EXPECT_THAT([&] { writeAtomically(file, "newer"); }, failsWith("write-protected"));
    EXPECT_EQ(bytesIn(file), "new");
}

TEST_F(WriteFile, AnOpenStreamIsAddedTo) {
    const int log = open(file.c_str(), O_WRONLY | O_APPEND);
    fs::create_symlink("/proc/self/fd/" + std::to_string(log), other);
    writeAtomically("/dev/fd/" + std::to_string(log), ", more");
    writeAtomically(other, ", last");
    close(log);
    EXPECT_EQ(bytesIn(file), "old, more, last");
    EXPECT_THAT([&] { writeAtomically(other, "x"); }, failsWith("not open"));
}

TEST_F(WriteFile, OnlyWhatMustLastWaitsForAPipesReader) {
    ASSERT_EQ(mkfifo(other.c_str(), 0600), 0);
    EXPECT_THAT([&] { writeAtomically(other, "x", false); }, failsWith("nothing reads"));
    const std::string large(300'000, 'x');
    auto writing = std::async(std::launch::async, [&] { writeAtomically(other, large); });
    EXPECT_EQ(bytesIn(other), large);
    writing.get();
    EXPECT_TRUE(is_fifo(other));
}

} // namespace

} // namespace tumblegrid

#include "apps/platform/system/file_lock.hpp"
#include "apps/platform/system/paths.hpp"
#include "apps/platform/system/write_file.hpp"
#include "libpuzzle/base/text_file.hpp"
#include "tests/support/files.hpp"

#include <gmock/gmock.h>

#include <future>

namespace tumblegrid {
namespace {

TEST(FileLocks, OneHolderAtATimeAndNothingLeftBehind) {
    const TempFolder folder;
    std::atomic<int> holders = 0;
    const auto contend = [&] {
        for (int round = 0; round < 500; ++round)
            if (const std::optional<FileLock> lock = FileLock::tryFor(folder / "file")) {
                EXPECT_EQ(++holders, 1);
                EXPECT_FALSE(FileLock::tryFor(folder / "file"));
                --holders;
            }
    };
    auto other = std::async(std::launch::async, contend);
    contend();
    other.get();
    EXPECT_TRUE(FileLock::tryFor(folder / "file"));
    EXPECT_TRUE(is_empty(folder.path()));
}

TEST(Paths, WorkInAnyScriptAndPast260Characters) {
    const TempFolder root;
    const std::string name = "拼图 паззл 🧩";
    const std::filesystem::path folder = root / name / std::string(150, 'a') / std::string(150, 'b');
    makePrivateFolder(folder);
    for (const char* text : {"first\r\n\x1A", "second\n"}) {
        const std::optional<FileLock> lock = FileLock::tryFor(folder / name);
        EXPECT_FALSE(FileLock::tryFor(folder / name));
        writeAtomically(folder / name, text);
        appendToFile(folder / name, "\n");
        EXPECT_EQ(readBytes(folder / name, 100), text + std::string("\n"));
        EXPECT_EQ(*mapFile(folder / name), text + std::string("\n"));
    }
    const std::vector<FolderEntry> entries = entriesOf(folder);
    ASSERT_EQ(entries.size(), 1);
    EXPECT_EQ(entries.front().path.filename().string(), name);
}

TEST(Paths, AFullPathHasNoDotsAndNoSeparatorAtItsEnd) {
    const std::filesystem::path here = std::filesystem::current_path();
    EXPECT_EQ(fullPathOf("a/../b/./"), here / "b");
    EXPECT_EQ(fullPathOf(here.root_path()), here.root_path());
}

} // namespace
} // namespace tumblegrid

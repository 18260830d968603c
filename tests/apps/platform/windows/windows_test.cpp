#include "apps/platform/system/child_process.hpp"
#include "apps/platform/system/file_lock.hpp"
#include "apps/platform/system/paths.hpp"
#include "apps/platform/system/process.hpp"
#include "apps/platform/system/write_file.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/text_file.hpp"
#include "tests/support/files.hpp"
#include "tests/support/waiting.hpp"

#include <gmock/gmock.h>

#include <fstream>
#include <future>

namespace tumblegrid {
namespace {

using namespace std::chrono_literals;

class OnWindows : public testing::Test {
protected:
    static void order(ChildProcess& child, const std::string& lines) {
        ASSERT_TRUE(child.write(lines + '\n'));
        ASSERT_EQ(child.read(60s), "done\n");
    }
    static std::string bytesIn(const std::filesystem::path& path) { return readBytes(path, 1 << 20); }

    const std::string puppet = (programFolder() / "puppet.exe").string();
    TempFolder folder;
    std::filesystem::path file = folder.write("file", "old");
};

TEST_F(OnWindows, AKillLeavesTheOldFileOrTheNewOne) {
    int replaced = 0;
    for (int round = 0; round < 20; ++round) {
        ChildProcess child(puppet);
        order(child, "write " + file.string());
        std::this_thread::sleep_for(round * 3ms);
        child.stop(0ms);
        const std::string bytes = bytesIn(file);
        replaced += bytes != "old" ? 1 : 0;
        ASSERT_TRUE(bytes == "old" || bytes == std::string(1'000'000, bytes.at(0)));
    }
    EXPECT_GT(replaced, 0);
}

TEST_F(OnWindows, AWriteWaitsForAProgramThatIsReadingTheFile) {
    std::ifstream scanner(file);
    auto writing = std::async(std::launch::async, [&] { writeAtomically(file, "new"); });
    EXPECT_EQ(writing.wait_for(50ms), std::future_status::timeout);
    scanner.close();
    writing.get();
    EXPECT_EQ(bytesIn(file), "new");
}

TEST_F(OnWindows, AWriteThatFailsLeavesTheOldFileAndNothingElse) {
    const std::ifstream neverClosed(file);
    EXPECT_THAT([&] { writeAtomically(file, "new"); },
                testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr(file.string())));
    EXPECT_EQ(bytesIn(file), "old");
    EXPECT_EQ(entriesOf(folder.path()).size(), 1);
}

TEST_F(OnWindows, ALockHoldsAgainstAnotherProcessUntilThatIsKilled) {
    ChildProcess child(puppet);
    order(child, "lock " + file.string());
    EXPECT_FALSE(FileLock::tryFor(file));
    child.stop(0ms);
    EXPECT_TRUE(FileLock::tryFor(file, 60s));
    EXPECT_EQ(entriesOf(folder.path()).size(), 1);
}

TEST_F(OnWindows, AChildTakesItsChildrenAlong) {
    ChildProcess child(puppet);
    order(child, "start " + puppet + "\nlock " + file.string());
    order(child, "sleep");
    EXPECT_FALSE(FileLock::tryFor(file));
    child.stop(4ms);
    EXPECT_TRUE(FileLock::tryFor(file, 60s));
}

TEST_F(OnWindows, AChildThatIsDeafIsRefusedWhatItHasNoRoomFor) {
    ChildProcess child(puppet);
    order(child, "sleep");
    EXPECT_TRUE(eventually([&] { return !child.hasUnreadInput(); }));
    EXPECT_FALSE(child.write(std::string(4 << 20, ' ')));
    EXPECT_TRUE(child.hasUnreadInput());
}

TEST_F(OnWindows, ABatchFileStartsUnderAnyNameAndItsStatusIsTold) {
    ChildProcess child(
        folder.write("a & b (1)/bot.cmd", "@\"" + puppet + "\"\r\n@exit %errorlevel%\r\n").string());
    child.write("exit 41\n");
    ASSERT_TRUE(eventually([&] { return child.ending().has_value(); }));
    EXPECT_EQ(child.ending(), "exited with status 41");
}

TEST_F(OnWindows, OnlyAProgramThatItsPathNamesIsStarted) {
    for (const std::string& path :
         {file.string(), folder.path().string(), std::string("cmd"), std::string("no.bat")})
        EXPECT_THAT([&] { ChildProcess{path}; },
                    testing::ThrowsMessage<InputError>(testing::StartsWith(path)));
}

TEST(WindowsPaths, AFolderOnAServerKeepsItsServer) {
    EXPECT_EQ(fullPathOf(R"(\\nas\photos\old\..\2024\)").string(), R"(\\nas\photos\2024)");
}

} // namespace
} // namespace tumblegrid

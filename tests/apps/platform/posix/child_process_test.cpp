#include "apps/platform/system/child_process.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/text_file.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/waiting.hpp"

#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace tumblegrid {
namespace {

using namespace std::chrono_literals;

constexpr const char* stubbornFamily = "trap '' TERM HUP; sleep 600 & echo $$ $! >ids; echo up; wait";

TEST(ChildProcess, StartsOnlyAProgramThatItsPathNames) {
    const TempFolder folder;
    const std::filesystem::path text = folder.write("text", "echo only a shell would run this\n");
    EXPECT_THROW(ChildProcess{text}, InputError);
    permissions(text, std::filesystem::perms::owner_all);
    for (const std::string& path : {text.string(), folder.path().string(), std::string("true")})
        EXPECT_THAT([&] { ChildProcess{path}; },
                    testing::ThrowsMessage<InputError>(testing::StartsWith(path)));
}

TEST(ChildProcess, InheritsNoDescriptorAndIsNotBlockedByItsErrors) {
    const TempFolder folder;
    const int ours = fcntl(STDERR_FILENO, F_DUPFD, 50);
    ChildProcess child(
        writeProgram(folder, "head -c 999999 /dev/zero >&2; read n; test -e /proc/$$/fd/$n; exit 4$?"));
    close(ours);
    ASSERT_TRUE(child.write(std::to_string(ours) + '\n'));
    ASSERT_TRUE(eventually([&] { return child.ending().has_value(); }));
    EXPECT_EQ(child.ending(), "exited with status 41");
}

TEST(ChildProcess, RefusesWhatADeafProgramHasNoRoomFor) {
    const TempFolder folder;
    ChildProcess child(writeProgram(folder, "exec <&-; echo deaf; exec sleep 600"));
    ASSERT_EQ(child.read(60s), "deaf\n");
    EXPECT_FALSE(child.hasUnreadInput());
    EXPECT_FALSE(child.write(std::string(4 << 20, ' ')));
    EXPECT_TRUE(child.hasUnreadInput());
}

TEST(ChildProcess, TakesItsChildrenAlongAndIsReaped) {
    const TempFolder folder;
    ChildProcess child(writeProgram(folder, stubbornFamily));
    ASSERT_EQ(child.read(60s), "up\n");
    child.stop(4ms);
    EXPECT_TRUE(allEnd(readBytes(folder / "ids", 100)));
    EXPECT_EQ(waitpid(-1, nullptr, WNOHANG), -1);
}

TEST(ChildProcessDeathTest, EndsWhenWeAreKilled) {
    const TempFolder folder;
    const auto startAndDie = [&] {
        ChildProcess child(writeProgram(folder, stubbornFamily));
        child.read(60s);
        raise(SIGKILL);
    };
    EXPECT_EXIT(startAndDie(), testing::KilledBySignal(SIGKILL), "");
    EXPECT_TRUE(allEnd(readBytes(folder / "ids", 100)));
}

} // namespace
} // namespace tumblegrid

#include "tests/support/desktop/game_window.hpp"

#include <gmock/gmock.h>

namespace tumblegrid::desktop_entry {

using testing::HasSubstr;

void install(const std::filesystem::path& prefix, const std::string& staging = "") {
    const std::filesystem::path build = std::filesystem::path(programFile()).parent_path().parent_path();
    const Exit outcome = Process({"cmake", "--install", build, "--component", "desktop", "--prefix", prefix},
                                 {{"DESTDIR", staging}})
                             .wait();
    ASSERT_EQ(outcome.status, 0) << outcome.err;
}

/// Its header is whole, so it fails only while it is being loaded in the window.
std::string cutPhoto() {
    const std::string jpeg = contentsOf(dataFile("pictures/baseline.jpg"));
    return jpeg.substr(0, jpeg.size() - 90);
}

TEST(DesktopEntry, InstallingRegistersOurTypesAndNoOthers) {
    const TempFolder folder;
    const std::string staging = folder / "staging";
    install(folder / "prefix", staging);
    EXPECT_FALSE(exists(folder / "prefix"));
    for (const auto& entry : std::filesystem::recursive_directory_iterator(staging))
        EXPECT_NE(entry.path().extension(), ".cache");

    install(folder / "prefix");
    const Environment session{
        {"HOME", folder.path()},
        {"XDG_DATA_HOME", ""},
        {"XDG_CONFIG_HOME", ""},
        {"XDG_DATA_DIRS", folder / "prefix/share"},
        {"LC_ALL", "C"},
        {"PATH", std::filesystem::path(programFile()).parent_path().string() + ":/usr/bin"}};
    for (const auto& [name, type] : {std::pair{"a.tumble", "application/x-tumblegrid-replay"},
                                     {"a.tumblejig", "application/x-tumblegrid-jigsaw"}}) {
        EXPECT_THAT(Process({"gio", "info", folder.write(name, "text")}, session).wait().out,
                    HasSubstr(type));
        EXPECT_THAT(Process({"gio", "mime", type}, session).wait().out, HasSubstr(": tumblegrid.desktop"));
    }
    EXPECT_THAT(contentsOf(folder / "prefix/share/applications/mimeinfo.cache"),
                testing::Not(HasSubstr("image/")));
    EXPECT_THAT(contentsOf(folder / "prefix/share/applications/tumblegrid.desktop"),
                HasSubstr("Exec=tumblegrid --from-desktop %f"));
}

TEST(DesktopEntry, AFileThatFailsSaysSoInAWindow) {
    const Desktop desktop;
    const TempFolder& home = desktop.home();
    for (const auto& [file, cause] : {std::pair{home.write("gift.tumblejig", "tumblejig\n"), "damaged"},
                                      {home.write("game.tumble", "junk"), "Tumblegrid replay"},
                                      {home.write("photo.jpg", cutPhoto()), "cut short"},
                                      {home / "gone.tumble", "No such file"}}) {
        GameWindow game(desktop, {"--from-desktop", file});
        EXPECT_THAT(game.waitFor("page", "failure")["message"].get<std::string>(), HasSubstr(cause));
        const Exit outcome = game.close();
        EXPECT_EQ(outcome.status, 2);
        EXPECT_THAT(outcome.err, testing::StartsWith("tumblegrid: "));
    }
}

TEST(DesktopEntry, OnlyAMessageThatNobodyCanReadOpensAWindow) {
    const Desktop desktop(1280, 720, Desktop::Kind::Bare);
    const TempFolder& home = desktop.home();
    const std::string photo = home.write("photo.jpg", cutPhoto());
    const std::string gift = home.write("gift.tumblejig", "junk");
    EXPECT_EQ(desktop.runInWindow({photo}).status, 2);
    EXPECT_EQ(desktop.runInWindow({gift}).status, 2);
    EXPECT_EQ(desktop.run({"--from-desktop", gift}).status, 2) << "with no display";

    const auto unheard = [&](const Arguments& arguments) {
        Arguments command{"sh", "-c", R"(exec "$@" 2>/dev/null)", "sh", programFile()};
        command.insert(command.end(), arguments.begin(), arguments.end());
        command.insert(command.end(), {"--data-dir", home / "data"});
        Environment environment = desktop.environment();
        environment.insert({{"HOME", home.path()}, {"ALSOFT_DRIVERS", "null"}});
        return Process(command, environment).wait().status;
    };
    for (const Arguments& script :
         {Arguments{"jigsaw", gift}, {gift, "--headless"}, {gift, "--pieces=9"}, {"grdi"}})
        EXPECT_EQ(unheard(script), 2);
    EXPECT_EQ(unheard({gift, "--frames=1", "--state", home / "state"}), 2);
    EXPECT_THAT(contentsOf(home / "state"), HasSubstr("failure"));
}

} // namespace tumblegrid::desktop_entry

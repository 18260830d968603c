#include "tests/support/desktop/program.hpp"
#include "tests/support/waiting.hpp"

#include <gmock/gmock.h>

namespace tumblegrid::leaks {

namespace fs = std::filesystem;

void expectNoControls(const std::string& text, long lines) {
    EXPECT_EQ(std::ranges::count(text, '\n'), lines) << text;
    EXPECT_EQ(text.find_first_of("\x1B\a\r\t\x7F\x9B"), text.npos) << text;
}

TEST(Leaks, NoControlCharacterReachesTheTerminal) {
    const User user;
    const std::string controls = "a\x1B[31m\a\r\n\t\x7F\xC2\x9Bz";
    const nlohmann::json scene{{"title", controls}, {"bodies", {{{"circle", 1}, {"name", controls}}}}};
    const Arguments sandbox{"sandbox", user.home().write("scene.json", scene.dump()), "--headless",
                            "--max-ticks=1"};
    expectNoControls(user.run(sandbox).out, 4);
    Arguments asJson = sandbox;
    asJson.emplace_back("--json");
    const std::string json = user.run(asJson).out;
    expectNoControls(json, 1);
    EXPECT_EQ(nlohmann::json::parse(json)["bodies"][0]["name"], controls);

    const std::string file = user.home().write(controls + "\x9B", "junk");
    for (Arguments arguments : {Arguments{"jigsaw", file},
                                {"replay", file},
                                {"sandbox", file},
                                {"grid", "--field", file},
                                {"grid", "--rules", controls},
                                {controls}}) {
        arguments.emplace_back("--headless");
        expectNoControls(user.run(arguments).err, 1);
    }
}

TEST(Leaks, TheInvitationIsForItsOwnerAloneEvenOverAnOldFile) {
    const User user;
    const fs::path old = user.home().write("old", "old");
    fs::permissions(old, fs::perms{0666});
    fs::create_hard_link(old, user.home() / "link");
    for (const fs::path& file : {user.home() / "new", old}) {
        const auto host = user.start({"jigsaw", "--headless", "--host", "127.0.0.1:0", "--invitation", file});
        ASSERT_TRUE(eventually([&] { return contentsOf(file).size() > 3; }));
        EXPECT_EQ(fs::status(file).permissions(), fs::perms{0600});
    }
    EXPECT_EQ(contentsOf(user.home() / "link"), "old");
}

} // namespace tumblegrid::leaks

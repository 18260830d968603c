#include "apps/options/settings.hpp"
#include "apps/tumblegrid/modes.hpp"
#include "libpuzzle/base/lines.hpp"
#include "libpuzzle/base/random.hpp"
#include "libpuzzle/base/text_file.hpp"
#include "tests/support/files.hpp"
#include "tests/support/mishaps.hpp"

#include <gmock/gmock.h>

#include <regex>

#include <thread>

namespace tumblegrid {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class SettingsTest : public testing::Test {
protected:
    const Setting& row(std::string_view name) const { return *table.find(name); }

    Settings open(const Options& commandLine = {}) const { return {file, table, commandLine}; }
    std::string stored(std::string_view name = "settings.ini") const {
        return readBytes(folder / name, 1 << 20);
    }

    OptionTable table = optionsOf(allModes());
    TempFolder folder;
    std::filesystem::path file = folder / "settings.ini";
    std::string sample = readBytes(dataFile("settings-v1.ini"), maxSettingsBytes);
};

TEST_F(SettingsTest, TheVersionOneSampleOpensWhole) {
    folder.write("settings.ini", sample);
    Settings settings = open();
    EXPECT_THAT(settings.takeNotices(), IsEmpty());
    EXPECT_EQ(settings.current().text(row("das")), "7");
    EXPECT_EQ(settings.current().text(row("gravity")), "12.5");
    EXPECT_EQ(settings.current().text(row("keys.ccw")), "q semicolon pad-x");
    EXPECT_EQ(settings.menuChoices("grid").text(row("goal")), "sprint");
    EXPECT_EQ(settings.current().text(row("goal")), "marathon")
        << "the menu's choices are not the command line's";
    EXPECT_EQ(formatSettings(parseSettings(sample, "sample", table)), sample);
}

TEST_F(SettingsTest, ItReadsTheSameHoweverItWasSaved) {
    std::string windows = "\xEF\xBB\xBF";
    std::string notepad = "\xFF\xFE";
    std::string spaced;
    const std::string quoted = std::regex_replace(std::string(sample), std::regex("= (.*)"), R"(= "$1")");
    for (const char letter : sample) {
        windows += letter == '\n' ? "\r\n" : std::string(1, letter);
        notepad += {letter, 0};
        spaced += std::string_view("=[]\n").find(letter) != std::string_view::npos
                      ? std::string(" \t") + letter + "  "
                      : std::string(1, letter);
    }
    for (const std::string& bytes : {windows, notepad, spaced, upperCase(sample), quoted})
        EXPECT_EQ(formatSettings(parseSettings(decodeText(bytes), "file", table)), sample);
}

TEST_F(SettingsTest, TheCommandLineWinsButIsNeverStored) {
    folder.write("settings.ini", sample);
    Options commandLine;
    commandLine.set(row("theme"), "daylight");
    Settings settings = open(commandLine);
    settings.change(row("volume"), "10");
    EXPECT_EQ(settings.current().text(row("theme")), "daylight");
    EXPECT_EQ(open().current().text(row("theme")), "ember");
    settings.change(row("theme"), "midnight");
    EXPECT_EQ(settings.current().text(row("theme")), "midnight");
}

TEST_F(SettingsTest, ATypoIsReportedAndCostsNeitherTheFileNorItsLinkNorItsComments) {
    const std::string typed =
        "# Mine\nDAS = 7 ; fast\nvolme = 3\narr = 2\n\n[keys]\nhold = none\n# The end\n";
    makeLink(folder.write("dotfiles/s.ini", typed), file);
    Settings settings = open();
    EXPECT_THAT(settings.takeNotices(),
                ElementsAre(HasSubstr("settings.ini:3: unknown setting 'volme'; did you mean 'volume'?")));
    EXPECT_EQ(settings.current().text(row("das")), "7");
    EXPECT_EQ(stored(), typed);

    settings.change(row("das"), "9");
    settings.change(row("arr"), "");
    settings.change(row("music"), "5");
    settings.change(row("keys.ccw"), "q");
    EXPECT_TRUE(is_symlink(file));
    EXPECT_EQ(stored(),
              "# Mine\nDAS = 9 ; fast\nvolme = 3\nmusic = 5\n\n[keys]\nhold = none\nccw = q\n# The end\n");
}

TEST_F(SettingsTest, AnyRunOfChangesIsReadBack) {
    const std::pair<const char*, const char*> changes[]{{"das", "3"},          {"das", "4"},
                                                        {"theme", "ember"},    {"keys.ccw", "q"},
                                                        {"keys.hold", "none"}, {"left-player.cw", "e"}};
    Random random(1, Stream{});
    for (const std::string& start :
         {sample, std::string(), std::string("[keys]\nccw=w\nccw=e"), std::string("keys.ccw = w # x")}) {
        folder.write("settings.ini", start);
        Settings settings = open();
        for (int step = 0; step < 30; ++step) {
            const auto [name, value] = changes[random.below(6)];
            settings.change(row(name), random.below(3) == 0 ? "" : value);
            ASSERT_EQ(open().current().given(), settings.current().given()) << stored();
        }
        EXPECT_THAT(open().takeNotices(), IsEmpty());
    }
}

TEST_F(SettingsTest, AFileThatIsNoTextIsSetAsideOnlyWhenItsReplacementIsWritten) {
    for (const std::string& damaged :
         {"das = 7\n" + std::string(300, '\0'), std::string(maxSettingsBytes + 1, '\n')}) {
        folder.write("settings.ini", damaged);
        Settings settings = open();
        EXPECT_THAT(settings.takeNotices(), testing::SizeIs(1));
        {
            const FullDisk full(20);
            settings.change(row("arr"), "1");
        }
        EXPECT_EQ(stored(), damaged);
        EXPECT_FALSE(exists(folder / "settings.ini.damaged"));
        settings.change(row("volume"), "1");
        EXPECT_EQ(stored("settings.ini.damaged"), damaged);
        EXPECT_EQ(open().current().given(), settings.current().given());
        remove(folder / "settings.ini.damaged");
    }
}

TEST_F(SettingsTest, ANewerFileIsLeftUntouched) {
    const std::string newer = "hologram = on\nversion = 2\n";
    folder.write("settings.ini", newer);
    Settings settings = open();
    settings.change(row("volume"), "10");
    EXPECT_EQ(settings.current().text(row("volume")), "10");
    EXPECT_THAT(settings.takeNotices(), ElementsAre(HasSubstr("newer version")));
    EXPECT_EQ(stored(), newer);
}

TEST_F(SettingsTest, TwoCopiesKeepEachOthersChanges) {
    const auto count = [&](const char* name) {
        Settings settings = open();
        for (int value = 1; value <= 30; ++value) {
            settings.change(row(name), std::to_string(value));
            EXPECT_EQ(open().current().text(row(name)), std::to_string(value));
        }
    };
    std::thread other(count, "das");
    count("arr");
    other.join();
}

TEST_F(SettingsTest, OnAFullDiskTheOldFileStaysAndTheChangeIsStoredLater) {
    folder.write("settings.ini", sample);
    Settings settings = open();
    {
        const FullDisk full(20);
        settings.change(row("das"), "3");
    }
    EXPECT_THAT(settings.takeNotices(), Contains(HasSubstr("cannot be saved")));
    EXPECT_EQ(stored(), sample);
    settings.change(row("arr"), "1");
    EXPECT_EQ(open().current().text(row("das")), "3");
}

TEST_F(SettingsTest, InAReadOnlyFolderChangesLastForTheRun) {
    folder.write("settings.ini", sample);
    const ReadOnlyFolder readOnly(folder.path());
    Settings settings = open();
    settings.change(row("das"), "3");
    EXPECT_EQ(settings.current().text(row("das")), "3");
    EXPECT_THAT(settings.takeNotices(), Contains(HasSubstr("cannot be saved")));
    EXPECT_EQ(stored(), sample);
}

TEST_F(SettingsTest, KillNineLeavesAWholeFile) {
    folder.write("settings.ini", sample);
    for (int round = 0; round < 15; ++round) {
        killWhileWriting(std::chrono::microseconds(round * 310),
                         [&](int count) { open().change(row("volume"), std::to_string(count % 100)); });
        Settings settings = open();
        EXPECT_THAT(settings.takeNotices(), IsEmpty());
        EXPECT_EQ(settings.menuChoices("grid").text(row("rules")), "modern");
    }
}

} // namespace
} // namespace tumblegrid

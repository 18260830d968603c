#include "apps/jigsaw/browsing.hpp"
#include "apps/jigsaw/crop_frame.hpp"
#include "libpuzzle/base/random.hpp"
#include "tests/support/files.hpp"
#include "tests/support/mishaps.hpp"

#include <gmock/gmock.h>

namespace tumblegrid::jigsaw {
namespace {

using testing::ElementsAre;

std::vector<std::string> labelsOf(const std::vector<FoundFile>& files) {
    std::vector<std::string> labels;
    std::ranges::transform(files, std::back_inserter(labels), &FoundFile::label);
    return labels;
}

TEST(Browsing, ASearchTakesWordsInAnyOrderCaseAndAccentAndLooksInsideFolders) {
    const TempFolder folder;
    for (const char* name :
         {"ÉTÉ à Nice.jpg", "winter.png", "notes.txt", "a.tumblejig", "Nice/2019/beach.jpg"})
        folder.write(name, "");
    EXPECT_THAT(labelsOf(findIn(folder.path())), ElementsAre("Nice", "a", "winter", "ÉTÉ à Nice"));
    EXPECT_THAT(labelsOf(matching(findIn(folder.path()), " nice ete")), ElementsAre("ÉTÉ à Nice"));
    EXPECT_THAT(labelsOf(matching(findBelow(folder.path(), {}), "nice jpg")), ElementsAre("beach"));
    makeLink(folder.path(), folder / "Nice/loop");
    EXPECT_THAT(labelsOf(matching(findBelow(folder.path(), {}), "nice jpg")), ElementsAre("beach"));
}

TEST(Browsing, TheNewestComeFirstAfterTheFolders) {
    const TempFolder folder;
    const auto now = std::filesystem::file_time_type::clock::now();
    for (const auto& [name, days] : {std::pair{"a.jpg", 5}, {"b.jpg", 9}, {"c.jpg", 1}})
        last_write_time(folder.write(name, ""), now + std::chrono::days(days));
    folder.write("old/x.jpg", "");
    std::vector<FoundFile> files = findIn(folder.path());
    sortNewestFirst(files);
    EXPECT_THAT(labelsOf(files), ElementsAre("old", "b", "a", "c"));
}

TEST(Browsing, APathIsFoundInWhatFileManagersAndShellsCopy) {
    for (const char* text : {"/tmp/l'été 1.jpg", " \"/tmp/l'été 1.jpg\"\n",
                             "# copied\r\nfile:///tmp/l'%C3%A9t%C3%A9%201.jpg\r\nfile:///tmp/2.jpg\r\n",
                             "file://localhost/tmp/l'%C3%A9t%C3%A9%201.jpg"})
        EXPECT_EQ(pathNamedBy(text), "/tmp/l'été 1.jpg") << text;
    for (const char* text : {"", "beach", "https://example.org/a.jpg", "file:///bad%zz", "\"\""})
        EXPECT_EQ(pathNamedBy(text), std::nullopt) << text;
}

TEST(CropFrame, IsDrawnThenMovedThenShapedByItsSides) {
    CropFrame frame({0.125, 0.125});
    const auto drag = [&](Vec2 from, Vec2 to) {
        frame.grab(from, {0.02, 0.02});
        frame.drag(to);
        return frame.rect();
    };
    EXPECT_EQ(drag({0.5, 0.5}, {0.51, 0.5}), (Rect{{0, 0}, {1, 1}})) << "a click that slips";
    EXPECT_EQ(drag({0.75, 0.5}, {0.25, 0.25}), (Rect{{0.25, 0.25}, {0.75, 0.5}}));
    EXPECT_EQ(drag({0.5, 0.375}, {2, 0.625}), (Rect{{0.5, 0.5}, {1, 0.75}}));
    EXPECT_EQ(drag({0.5, 0.625}, {3, 0}), (Rect{{0.875, 0.5}, {1, 0.75}}));
    frame.shape(0.5);
    EXPECT_EQ(frame.rect(), (Rect{{0.5, 0}, {1, 1}}));
}

TEST(CropFrame, NeverLeavesThePictureOrGetsTooSmall) {
    Random random(1, Stream::Cut);
    const auto anywhere = [&] { return Vec2{random.between(-0.3, 1.3), random.between(-0.3, 1.3)}; };
    CropFrame frame({0.1, 0.3});
    for (int step = 0; step < 3000; ++step) {
        frame.grab(anywhere(), {0.1, 0.1});
        if (step % 4 == 0)
            frame.resize(anywhere());
        else if (step % 4 == 1)
            frame.move(anywhere() - anywhere());
        else
            frame.drag(anywhere());
        ASSERT_TRUE((Rect{{0, 0}, {1, 1}}.contains(frame.rect()))) << step;
        ASSERT_TRUE(frame.rect().width() > 0.0999 && frame.rect().height() > 0.2999) << step;
    }
}

} // namespace
} // namespace tumblegrid::jigsaw

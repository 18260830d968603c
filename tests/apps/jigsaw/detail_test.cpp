#include "apps/jigsaw/jigsaw_options.hpp"
#include "apps/jigsaw/opening.hpp"
#include "apps/jigsaw/view/table_painter.hpp"
#include "tests/support/files.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>

namespace tumblegrid::jigsaw {

TEST(JigsawDetail, EveryPixelOfAPanoramaShowsAfterItsFileIsGone) {
    Picture stripes = Picture::filled(6000, 80, {0, 0, 0, 255});
    for (std::size_t pixel = 0; pixel < stripes.pixels.size(); pixel += 2)
        stripes.pixels[pixel].green = 200;
    for (const CutStyle style : {CutStyle::Hexagons, CutStyle::Irregular}) {
        const TempFolder folder;
        const auto open = [&](const Options& options) {
            return openJigsaw({options}, Shelf(folder.path()), [](double) { return true; }).session;
        };
        Options options;
        options.argument = folder.write("panorama.png", encodePicture(stripes, "a.png")).string();
        options.set(&JigsawOptions::cut, style);
        options.set(&JigsawOptions::pieces, 75);
        const CutPlan plan = open(options)->table().cut().plan();
        EXPECT_EQ(plan.width, 6000);
        std::filesystem::remove(options.argument);

        Options resuming;
        resuming.set(&JigsawOptions::resume, true);
        const auto session = open(resuming);
        Table& table = session->table();
        EXPECT_TRUE(table.cut().plan() == plan);
        table.slideTo(9, {});
        const Picture seen = TablePainter(table, session->picture(), {}, 1)
                                 .paintTable(PixelBox::covering(Rect::at(table.layout().grip(9), {2, 1}), 1));
        EXPECT_GT(std::abs(seen.at(0, 0).green - seen.at(1, 0).green), 150);
    }
}

TEST(JigsawDetail, ALargePhotoIsShownAsADraftUntilEveryPixelHasCome) {
    Picture stripes = Picture::filled(3601, 2403, {0, 0, 0, 255});
    for (std::size_t pixel = 0; pixel < stripes.pixels.size(); ++pixel)
        if (pixel % stripes.width % 2 == 0)
            stripes.pixels[pixel] = {200, 200, 200, 255};
    std::string bytes = encodePicture(stripes, "a.jpg");
    const Picture whole = decodePicture({"a.jpg", bytes});
    Pyramid pyramid = decodePyramid({"a.jpg", bytes}, {});
    std::ranges::fill(bytes, 0);

    EXPECT_EQ(pyramid.size().width, 3601);
    EXPECT_EQ(pyramid.size().height, 2403);
    EXPECT_NEAR(pyramid.atLeast(3601).width, 900, 1);
    EXPECT_NEAR(pyramid.atLeast(3601).at(450, 300).green, 100, 10);
    EXPECT_TRUE(pyramid.full().pixels == whole.pixels);
    EXPECT_FALSE(pyramid.awaitsFull());
    EXPECT_EQ(&pyramid.atLeast(3601), &pyramid.full());
    EXPECT_EQ(pyramid.atLeast(1000).width, 1801);
}

} // namespace tumblegrid::jigsaw

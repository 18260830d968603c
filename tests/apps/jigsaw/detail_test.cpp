#include "apps/jigsaw/jigsaw_options.hpp"
#include "apps/jigsaw/opening.hpp"
#include "apps/jigsaw/view/table_painter.hpp"
#include "tests/support/files.hpp"

#include <gtest/gtest.h>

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

} // namespace tumblegrid::jigsaw

#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/random.hpp"
#include "libpuzzle/base/spatial_index.hpp"
#include "libpuzzle/jigsaw/cut.hpp"
#include "libpuzzle/jigsaw/cutter.hpp"

#include <gmock/gmock.h>

#include <set>

namespace tumblegrid {
namespace {

using Segment = std::array<double, 4>;

std::set<Segment> segmentsOf(const Cut& cut) {
    std::set<Segment> segments;
    for (PieceId piece = 0; piece < cut.count(); ++piece) {
        const Polygon outline = cut.outline(piece);
        for (std::size_t i = 0; i < outline.size(); ++i) {
            const Vec2 to = outline[(i + 1) % outline.size()];
            EXPECT_TRUE(segments.insert({outline[i].x, outline[i].y, to.x, to.y}).second);
        }
    }
    return segments;
}

bool straddles(const Segment& s, const Segment& t) {
    const Vec2 from{s[0], s[1]};
    const Vec2 along = Vec2{s[2], s[3]} - from;
    return cross(along, Vec2{t[0], t[1]} - from) * cross(along, Vec2{t[2], t[3]} - from) < 0;
}

int crossings(const Cut& cut) {
    const std::set<Segment> all = segmentsOf(cut);
    const std::vector<Segment> segments(all.begin(), all.end());
    SpatialIndex index(static_cast<int>(segments.size()), cut.frame(), cut.pieceSide() / 4);
    int found = 0;
    for (int i = 0; i < std::ssize(segments); ++i) {
        const Segment& s = segments[i];
        const Rect box = Rect::at({s[0], s[1]}, {}).including(Vec2{s[2], s[3]}).grown(0.01);
        for (const int other : index.overlapping(box))
            found += straddles(s, segments[other]) && straddles(segments[other], s) ? 1 : 0;
        index.put(i, box);
    }
    return found;
}

} // namespace

class EveryCut : public testing::TestWithParam<CutStyle> {
protected:
    static Cut anyCut(int seed, double tabSize = 1) {
        Random random(seed, Stream::Player);
        return Cut(planCut({.width = 100 + random.below(1500),
                            .height = 100 + random.below(900),
                            .pieces = 4 + random.below(45),
                            .style = GetParam(),
                            .seed = random.next(),
                            .tabSize = tabSize}));
    }
};

INSTANTIATE_TEST_SUITE_P(Styles, EveryCut,
                         testing::Values(CutStyle::Classic, CutStyle::Squares, CutStyle::Tetromino,
                                         CutStyle::Hexagons, CutStyle::Irregular));

TEST_P(EveryCut, OutlinesTileThePictureWithNoGaps) {
    for (int seed = 0; seed < 15; ++seed) {
        const Cut cut = anyCut(seed);
        const Vec2 size = cut.frame().size();
        double total = 0;
        for (PieceId piece = 0; piece < cut.count(); ++piece)
            total += signedArea(cut.outline(piece));
        EXPECT_NEAR(total, size.x * size.y, 1e-5);

        const std::set<Segment> segments = segmentsOf(cut);
        for (const auto& [x, y, toX, toY] : segments) {
            const bool border =
                (x == toX && (x == 0 || x == size.x)) || (y == toY && (y == 0 || y == size.y));
            ASSERT_TRUE(border || segments.contains({toX, toY, x, y})) << seed;
        }
    }
}

TEST_P(EveryCut, OutlinesNeverCrossEvenWithLargeTabs) {
    for (int seed = 0; seed < 12; ++seed)
        EXPECT_EQ(crossings(anyCut(seed, seed % 2 == 0 ? 1 : 4)), 0) << seed;
}

TEST_P(EveryCut, GripsAreWellInsideAndBoundsHoldTheTrueCurve) {
    for (int seed = 0; seed < 8; ++seed) {
        const Cut cut = anyCut(seed, 1 + seed % 2);
        for (PieceId piece = 0; piece < cut.count(); ++piece) {
            const PieceShape& shape = cut.shape(piece);
            const Polygon outline = cut.outline(piece, 0.05);
            ASSERT_TRUE(contains(outline, shape.grip));
            for (const Vec2 point : outline) {
                ASSERT_GT(distance(point, shape.grip), 0.03 * cut.pieceSide());
                ASSERT_TRUE(shape.bounds.contains(point));
                ASSERT_LE(distance(point, shape.bounds.centre()), cut.pieceRadius());
            }
        }
    }
}

TEST_P(EveryCut, PiecesDifferInShape) {
    const Cut cut(planCut({.width = 1500, .height = 1000, .pieces = 96, .style = GetParam()}));
    std::set<std::tuple<double, double, double>> shapes;
    for (PieceId piece = 0; piece < cut.count(); ++piece) {
        const Polygon outline = cut.outline(piece);
        shapes.emplace(std::round(area(outline)), bounds(outline).width(), bounds(outline).height());
    }
    EXPECT_GE(std::ssize(shapes), cut.count() * 9 / 10);
}

TEST_P(EveryCut, TheSeedDecidesTheCut) {
    CutSettings settings{.width = 900, .height = 600, .style = GetParam(), .seed = 5};
    const CutPlan plan = planCut(settings);
    EXPECT_TRUE(planCut(settings) == plan);
    ++settings.seed;
    EXPECT_FALSE(planCut(settings) == plan);
}

TEST_P(EveryCut, HasAboutTheCountAskedForEvenOfTheNarrowestPictures) {
    for (const auto& [width, height, pieces] :
         {std::tuple(3000, 2000, 300), {240, 160, 260}, {6000, 12, 500}, {12, 6000, 500}}) {
        const Cut cut(planCut({.width = width, .height = height, .pieces = pieces, .style = GetParam()}));
        EXPECT_NEAR(cut.count(), pieces, 0.06 * pieces) << width;
        EXPECT_EQ(crossings(cut), 0) << width;
        for (PieceId piece = 0; piece < cut.count(); ++piece)
            ASSERT_TRUE(contains(cut.outline(piece), cut.shape(piece).grip)) << width;
    }
}

TEST(Cutter, HexagonsHaveSixNeighboursAndIrregularPiecesFourToEight) {
    const auto neighbourCounts = [](CutStyle style) {
        const Cut cut(planCut({.width = 3000, .height = 2000, .pieces = 400, .style = style}));
        std::set<std::size_t> counts;
        for (PieceId piece = 0; piece < cut.count(); ++piece) {
            if (cut.shape(piece).borderSides == 0)
                counts.insert(cut.shape(piece).neighbours.size());
        }
        return counts;
    };
    EXPECT_THAT(neighbourCounts(CutStyle::Hexagons), testing::ElementsAre(6));
    EXPECT_THAT(neighbourCounts(CutStyle::Irregular), testing::ElementsAre(4, 5, 6, 7, 8));
}

TEST(Cutter, ASeedGivesTheCutThatItGaveInRelease1) {
    for (const auto& [style, expected] : {std::pair(CutStyle::Classic, 0x81D627E500731F6EU),
                                          {CutStyle::Squares, 0xE741FF72BA85364BU},
                                          {CutStyle::Tetromino, 0x2672CB512573067DU}}) {
        const Cut cut(planCut({.width = 1500, .height = 1000, .pieces = 60, .style = style, .seed = 7}));
        std::uint64_t sum = 0;
        const auto add = [&](CutPoint point) { sum = (sum * 31 + point.x) * 31 + point.y; };
        std::ranges::for_each(cut.plan().corners, add);
        for (const std::vector<CutPoint>& seam : cut.plan().seams)
            std::ranges::for_each(seam, add);
        for (PieceId piece = 0; piece < cut.count(); ++piece)
            add(CutPoint::nearest(cut.shape(piece).grip));
        EXPECT_EQ(sum, expected);
    }
}

TEST(Cutter, TakesTheNearestCountThatKeepsPiecesNearSquare) {
    const auto lattice = [](int width, int height, int pieces) {
        return planCut({.width = width, .height = height, .pieces = pieces, .style = CutStyle::Squares})
            .lattice;
    };
    EXPECT_EQ(lattice(1600, 1000, 8), (CutLattice{4, 2}));
    EXPECT_EQ(lattice(1600, 1000, 4), (CutLattice{2, 2}));
    EXPECT_EQ(lattice(4096, 2731, 1000), (CutLattice{40, 25}));
    EXPECT_EQ(lattice(4096, 2731, 10'000), (CutLattice{125, 80}));
    EXPECT_EQ(lattice(4000, 400, 10), (CutLattice{10, 1}));
    for (int pieces = 50; pieces <= maxPieces; pieces += 397) {
        const CutLattice chosen = lattice(3000, 4000, pieces);
        EXPECT_NEAR(chosen.cellCount(), pieces, 0.05 * pieces);
        EXPECT_NEAR(3000.0 / chosen.columns / (4000.0 / chosen.rows), 1.03, 0.27);
    }
}

TEST(Cutter, SaysHowManyPiecesFitASmallPicture) {
    EXPECT_THAT([] { planCut({.width = 240, .height = 160, .pieces = 1000}); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr("at most 260 fit")));
    EXPECT_EQ(Cut(planCut({.width = 240, .height = 160, .pieces = 260})).count(), 260);
}

TEST(Cutter, TetrominoesHaveFourCellsAndComeInEveryKind) {
    const CutPlan plan =
        planCut({.width = 1500, .height = 1000, .pieces = 400, .style = CutStyle::Tetromino});
    std::vector<std::vector<std::pair<int, int>>> cells(400);
    for (int cell = 0; cell < plan.lattice.cellCount(); ++cell)
        cells.at(plan.owners[cell]).emplace_back(cell % plan.lattice.columns, cell / plan.lattice.columns);
    for (auto& piece : cells) {
        ASSERT_EQ(piece.size(), 4U);
        const auto first = piece.front();
        for (auto& [x, y] : piece) {
            x -= first.first;
            y -= first.second;
        }
    }
    EXPECT_EQ(std::set(cells.begin(), cells.end()).size(), 19U);
}

TEST(Cut, RefusesAPlanThatIsNoCut) {
    const CutPlan good = planCut({.width = 300, .height = 200, .pieces = 6});
    const std::vector<void (*)(CutPlan&)> faults{[](CutPlan& plan) { plan.owners[1] = 9; },
                                                 [](CutPlan& plan) { plan.owners[1] = -1; },
                                                 [](CutPlan& plan) {
                                                     plan.owners[5] = 0;
                                                     plan.owners[4] = 5;
                                                     plan.owners[3] = 4;
                                                 },
                                                 [](CutPlan& plan) { plan.corners.pop_back(); },
                                                 [](CutPlan& plan) { plan.seams[0].resize(3); },
                                                 [](CutPlan& plan) { plan.corners[0].x = -999; },
                                                 [](CutPlan& plan) { plan.lattice.rows = 0; }};
    for (const auto fault : faults) {
        CutPlan plan = good;
        fault(plan);
        EXPECT_THROW(Cut{plan}, InputError);
    }
}

} // namespace tumblegrid

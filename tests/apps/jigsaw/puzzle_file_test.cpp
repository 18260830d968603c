#include "apps/jigsaw/jigsaw_options.hpp"
#include "apps/jigsaw/opening.hpp"
#include "apps/jigsaw/shelf/packing.hpp"
#include "apps/jigsaw/shelf/puzzle_file.hpp"
#include "libpuzzle/base/coder.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/text_file.hpp"
#include "tests/support/files.hpp"

#include <gmock/gmock.h>

namespace tumblegrid::jigsaw {

using testing::HasSubstr;
using testing::Not;
using testing::ThrowsMessage;

class JigsawPuzzleFile : public testing::Test {
protected:
    std::unique_ptr<JigsawSession> open(const std::string& name, Options options = {},
                                        const Rect& crop = uncropped) const {
        options.argument = name;
        return openJigsaw({.options = options, .crop = crop}, shelf, [](double) { return true; }).session;
    }

    Options exporting() const {
        Options options;
        options.set(&JigsawOptions::exportPuzzle, file.string());
        return options;
    }

    std::string bytes() const { return readBytes(file, 1 << 24); }

    static std::string wrapped(const CutPlan& cut, Size size = {120, 80}) {
        return formatPuzzleFile({}, cut, Picture::filled(size.width, size.height, {9, 9, 9, 255}));
    }

    TempFolder folder;
    Shelf shelf{folder.path()};
    std::filesystem::path file = folder / "gift.tumblejig";
};

TEST_F(JigsawPuzzleFile, HasThePictureAndTheCutButNoneOfTheProgress) {
    Options options;
    options.set(&JigsawOptions::pieces, 24);
    options.set(&JigsawOptions::cut, CutStyle::Hexagons);
    options.set(&JigsawOptions::difficulty, Difficulty::Hard);
    options.set(&JigsawOptions::title, "Été 🧩");
    auto played = open(dataFile("pictures/plain.png").string(), options);
    const std::vector<PieceState> dealt = played->table().layout().states();
    played->table().passTime(40);
    played->table().tidy();
    played->setViewState(R"({"trays":["secret"]})");
    played->store({}, true);
    JigsawSetup setup = played->setup();
    EXPECT_NE(std::exchange(setup.picture, ""), "") << "its path stays on this machine";
    const CutPlan plan = played->table().cut().plan();
    const Picture picture = played->picture().full();
    played.reset();

    options = exporting();
    options.set(&JigsawOptions::resume, true);
    ASSERT_NE(open("", options)->table().layout().states(), dealt);
    const auto given = open(file.string());
    EXPECT_EQ(given->setup(), setup);
    EXPECT_TRUE(given->table().cut().plan() == plan);
    EXPECT_TRUE(given->picture().full() == picture);
    EXPECT_EQ(given->table().layout().states(), dealt);
    EXPECT_EQ(given->table().seconds(), 0);
    EXPECT_FALSE(given->table().canUndo());
    EXPECT_THAT(bytes(), Not(HasSubstr("secret")));
}

TEST_F(JigsawPuzzleFile, CarriesNoMetadataAndNothingThatWasCroppedAway) {
    // Both sides of the size at which the picture becomes a JPEG.
    for (const int width : {200, 3600}) {
        Picture photo = Picture::filled(width, width / 3, {20, 40, 200, 255});
        for (int y = 0; y < photo.height; ++y)
            std::fill_n(&photo.at(0, y), width * 2 / 5, Pixel{250, 0, 0, 255});
        const std::string remark = "\xFF\xFE\x01\x01" + std::string(243, ' ') + "Taken at 52N";
        const auto source = folder.write("home.jpg", encodePicture(photo, "a.jpg").insert(2, remark));
        Options options = exporting();
        options.set(&JigsawOptions::pieces, 4);
        open(source.string(), options, {{0.5, 0}, {1, 1}});

        EXPECT_THAT(bytes(), Not(HasSubstr("Taken at")));
        const PuzzleFile puzzleFile = parsePuzzleFile(bytes(), "gift");
        const Picture given = decodePicture({"gift", puzzleFile.pictureBytes});
        EXPECT_EQ(given.width, width / 2);
        EXPECT_LT(std::ranges::max(given.pixels, {}, &Pixel::red).red, 40);
    }
}

TEST_F(JigsawPuzzleFile, AMysteryStaysOneUntilItIsSolved) {
    Options options = exporting();
    options.set(&JigsawOptions::mystery, true);
    options.set(&JigsawOptions::pieces, 4);
    open(dataFile("pictures/plain.png").string(), options);
    EXPECT_TRUE(open(file.string(), exporting())->hidesPicture()) << "passed on without --mystery";

    Options peeking;
    peeking.set(&JigsawOptions::exportPicture, (folder / "peek.png").string());
    EXPECT_THROW(open(file.string(), peeking), InputError);
    EXPECT_FALSE(exists(folder / "peek.png"));

    const auto session = open(file.string());
    EXPECT_EQ(session->title(), "Mystery");
    Table& table = session->table();
    for (PieceId piece = 0; piece < table.cut().count(); ++piece) {
        EXPECT_TRUE(session->hidesPicture());
        table.lift(piece, {});
        table.carry(-table.layout().state(piece).at.shift);
        table.drop(1);
    }
    EXPECT_FALSE(session->hidesPicture());
    EXPECT_EQ(session->title(), "plain");
}

TEST_F(JigsawPuzzleFile, EveryCutOfOursIsAccepted) {
    for (int style = 0; style <= static_cast<int>(CutStyle::Irregular); ++style) {
        for (const auto& [size, pieces] : {std::pair{Size{24, 24}, 4},
                                           {{2400, 12}, 4},
                                           {{12, 2400}, 200},
                                           {{2400, 30}, 7},
                                           {{300, 200}, 5},
                                           {{300, 200}, 400}}) {
            const CutPlan cut = planCut({size.width, size.height, pieces, static_cast<CutStyle>(style), 3});
            EXPECT_TRUE(parsePuzzleFile(wrapped(cut, size), "gift").cut == cut) << style << " in " << pieces;
        }
    }
}

TEST_F(JigsawPuzzleFile, AnyChangedByteOrLostEndIsRefused) {
    const std::string sound = wrapped(planCut({120, 80, 4}));
    EXPECT_NO_THROW(parsePuzzleFile(sound, "gift"));
    for (std::size_t at = 0; at < sound.size(); ++at) {
        std::string changed = sound;
        changed[at] = static_cast<char>(changed[at] ^ 1 << at % 8);
        EXPECT_THROW(parsePuzzleFile(changed, "gift"), InputError) << at;
        EXPECT_THROW(parsePuzzleFile(sound.substr(0, at), "gift"), InputError) << at;
    }
}

TEST_F(JigsawPuzzleFile, ASoundFileWithAnUnreasonablePuzzleIsRefused) {
    const auto refusal = [](const std::string& puzzleFile, const char* cause) {
        EXPECT_THAT([&] { parsePuzzleFile(puzzleFile, "gift"); },
                    ThrowsMessage<InputError>(HasSubstr(cause)));
    };
    const CutPlan cut = planCut({120, 80, 54});
    CutPlan sprawling = cut;
    for (std::vector<CutPoint>& seam : sprawling.seams)
        seam = {{0, 0}, CutPoint::nearest({120, 80})};
    refusal(wrapped(sprawling), "the cut is not valid");
    CutPlan intricate = cut;
    intricate.seams[20].resize(3002, cut.corners[20]);
    refusal(wrapped(intricate), "the cut is not valid");
    CutPlan specks = cut;
    std::ranges::fill(specks.corners, CutPoint{});
    std::ranges::fill(specks.seams, std::vector<CutPoint>());
    refusal(wrapped(specks), "the cut is not valid");
    refusal(wrapped(cut, {80, 120}), "does not have the shape of its cut");
    refusal(wrapped(cut, {3, 2}), "too small for its cut");

    const std::string sound = wrapped(cut);
    const std::size_t pictureBlock = 4 + parsePuzzleFile(sound, "gift").pictureBytes.size();
    std::string swollen = sound.substr(0, sound.size() - 8 - pictureBlock);
    std::string large = encodePicture(Picture::filled(1800, 1200), "large.png");
    Coder::writing(swollen, Coder::Width::Word).counted(large);
    refusal(withChecksum(swollen), "larger than a puzzle's can be");
}

TEST_F(JigsawPuzzleFile, CanBeATightCropOfADrawing) {
    Options options = exporting();
    options.set(&JigsawOptions::pieces, 1000);
    open("owl", options, {{0.45, 0.45}, {0.53, 0.55}});
    EXPECT_NEAR(open(file.string())->table().cut().count(), 1000, 50);
}

} // namespace tumblegrid::jigsaw

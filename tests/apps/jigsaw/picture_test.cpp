#include "apps/jigsaw/picture/backing.hpp"
#include "apps/jigsaw/picture/codec.hpp"
#include "apps/platform/system/process.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/text_file.hpp"
#include "tests/support/files.hpp"

#include <gmock/gmock.h>

#include <future>
#include <set>
#include <sstream>

namespace tumblegrid::jigsaw {
namespace {

std::vector<std::string> split(const std::string& text, char separator) {
    std::vector<std::string> parts;
    std::istringstream stream(text);
    for (std::string part; std::getline(stream, part, separator);)
        parts.push_back(part);
    return parts;
}

Picture load(const std::filesystem::path& file, const DecodeSettings& settings = {}) {
    return decodePicture(openPicture(file.string()), settings);
}

void expectAsListed(const PictureFile& file, const std::vector<std::string>& row) {
    if (row[1] == "refuse") {
        EXPECT_THAT([&] { decodePicture(file); },
                    testing::ThrowsMessage<InputError>(testing::HasSubstr(row[0])));
        return;
    }
    const Picture picture = decodePicture(file);
    ASSERT_EQ(std::to_string(picture.width) + "x" + std::to_string(picture.height), row[2]);
    EXPECT_EQ(decodedSize(file, {}), (Size{picture.width, picture.height}));
    Picture backing = Picture::filled(picture.width, picture.height);
    layOnBacking(backing);
    for (int quadrant = 0; quadrant < 4; ++quadrant) {
        const int x = picture.width * (1 + quadrant % 2 * 2) / 4;
        const int y = picture.height * (1 + quadrant / 2 * 2) / 4;
        const Pixel pixel = picture.at(x, y);
        if (row[3 + quadrant] == "transparent") {
            EXPECT_EQ(pixel, backing.at(x, y));
            continue;
        }
        const std::vector<std::string> rgb = split(row[3 + quadrant], ',');
        EXPECT_NEAR(pixel.red, std::stoi(rgb[0]), std::stoi(row[7]));
        EXPECT_NEAR(pixel.green, std::stoi(rgb[1]), std::stoi(row[7]));
        EXPECT_NEAR(pixel.blue, std::stoi(rgb[2]), std::stoi(row[7]));
        EXPECT_EQ(pixel.alpha, 255);
    }
}

} // namespace

TEST(Pictures, EverySampleGivesItsExpectedResultInSilence) {
    const std::vector<std::string> lines = split(readText(dataFile("pictures/expected.tsv"), 100'000), '\n');
    ASSERT_EQ(lines.size(), 28U);
    testing::internal::CaptureStderr();
    for (std::size_t line = 1; line < lines.size(); ++line) {
        const std::vector<std::string> row = split(lines[line], '\t');
        SCOPED_TRACE(row[0]);
        const std::string path = dataFile("pictures/" + row[0]).string();
        expectAsListed(openPicture(path), row);
    }
    EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
}

TEST(Pictures, TooManyPixelsAreRefusedFromTheHeaderAlone) {
    PictureFile huge = openPicture(dataFile("pictures/huge-30000x30000.png").string());
    huge.bytes = huge.bytes.substr(0, 200);
    EXPECT_THAT([&] { checkPicture(huge); }, testing::ThrowsMessage<InputError>(
                                                 testing::HasSubstr("900 megapixels, and the limit is 300")));
}

TEST(Pictures, AFailureNamesItsOwnCauseWhateverIsReadBesideIt) {
    const auto readMany = [](const char* name) {
        const PictureFile file = openPicture((dataFile("pictures") / name).string());
        std::set<std::string> complaints;
        for (int run = 0; run < 60; ++run)
            try {
                decodePicture(file);
            } catch (const InputError& error) {
                complaints.emplace(error.what());
            }
        return complaints;
    };
    auto sound = std::async(std::launch::async, readMany, "baseline.jpg");
    auto twin = std::async(std::launch::async, readMany, "truncated.jpg");
    const auto allDamaged = testing::ElementsAre(testing::HasSubstr("is damaged"));
    EXPECT_THAT(readMany("truncated.jpg"), allDamaged);
    EXPECT_THAT(twin.get(), allDamaged);
    EXPECT_THAT(sound.get(), testing::IsEmpty());
}

TEST(Pictures, AnyFileNameWillDo) {
    const TempFolder folder;
    const std::string bytes = readBytes(dataFile("pictures/baseline.jpg"), 100'000);
    for (const char* name : {"Été à Kraków 写真.JPG", "photo.jpg[2]", "no extension"}) {
        const std::string file = folder.write(name, bytes).string();
        EXPECT_EQ(load(file).width, 240) << name;
    }
    const std::filesystem::path large = folder.write("large.jpg", bytes);
    std::filesystem::resize_file(large, 70'000'000);
    EXPECT_EQ(load(large).width, 240);
    EXPECT_THROW(load(folder / "missing.jpg"), InputError);
    EXPECT_THROW(load(folder.path()), InputError);
}

TEST(Pictures, PhotosAreOnlyReducedAndDrawingsAlsoEnlarged) {
    const DecodeSettings settings{.longestSide = 120, .drawingSide = 100};
    EXPECT_EQ(load(dataFile("pictures/exif-6.jpg"), settings).height, 80);
    EXPECT_EQ(load(dataFile("pictures/plain.png"), {.drawingSide = 999}).width, 240);
    const PictureFile drawing{
        "a.svg", R"(<svg xmlns="http://www.w3.org/2000/svg" width="20" height="10"><circle r="5"/></svg>)"};
    EXPECT_EQ(decodePicture(drawing, settings).height, 50);
}

TEST(Pictures, AJigsawGetsAHundredPixelsAPieceWhereTheFileHasThem) {
    const auto sizeFor = [](int width, int height, int pieces) {
        std::string header = "P5 " + std::to_string(width) + " " + std::to_string(height) + " 255\n";
        header.resize(header.size() + static_cast<std::size_t>(width) * height);
        return decodedSize({"a.pgm", header}, DecodeSettings::forJigsaw(pieces));
    };
    EXPECT_EQ(sizeFor(12'000, 2000, 2000), (Size{12'000, 2000}));
    EXPECT_EQ(sizeFor(8000, 8000, 100), (Size{6000, 6000}));
    EXPECT_EQ(sizeFor(8000, 8000, 4900), (Size{7350, 7350}));
    const Size drawing = decodedSize(openPicture("reef"), DecodeSettings::forJigsaw(2000));
    EXPECT_GE(drawing.width * drawing.height, 2000 * 100 * 100);
}

TEST(Pictures, TheirLibrariesLeaveTheEnvironmentAloneOnceItIsSettled) {
    const auto variables = [] {
        std::vector<std::string> all;
        for (char** each = environ; *each != nullptr; ++each)
            all.emplace_back(*each);
        return all;
    };
    setUpEnvironment();
    const std::vector<std::string> before = variables();
    for (const char* name : {"pictures/baseline.jpg", "pictures/plain.heic", "pictures/truecolour-half.bmp"})
        load(dataFile(name));
    load("owl");
    EXPECT_EQ(variables(), before);
}

TEST(Pictures, ACropIsThatPartOfTheUprightPicture) {
    const PictureFile drawing{"a.svg", R"(<svg xmlns="http://www.w3.org/2000/svg" width="240" height="160">
        <rect width="240" height="160"/><rect x="130" y="50" width="20" height="30" fill="red"/></svg>)"};
    for (const PictureFile& file : {openPicture(dataFile("pictures/exif-6.jpg").string()),
                                    openPicture(dataFile("pictures/plain.avif").string()), drawing}) {
        DecodeSettings settings{.crop = {{0.25, 0.25}, {1, 0.75}}};
        const Picture whole = decodePicture(file);
        const Picture part = decodePicture(file, settings);
        ASSERT_EQ((Size{part.width, part.height}), (Size{180, 80})) << file.name;
        for (int y = 0; y < part.height; ++y)
            ASSERT_TRUE(std::equal(&part.at(0, y), &part.at(0, y) + part.width, &whole.at(60, 40 + y)))
                << file.name;
        settings.longestSide = 90;
        EXPECT_EQ(decodedSize(file, settings), (Size{90, 40}));
        EXPECT_EQ(decodePicture(file, settings).width, 90);
    }
}

TEST(Pictures, DecodingCanBeCancelled) {
    EXPECT_THROW(load(dataFile("pictures/plain.png"), {.progress = [](double) { return false; }}), Cancelled);
}

TEST(Pictures, AreWrittenInTheFormatThatTheNameSays) {
    const Picture picture = load(dataFile("pictures/baseline.jpg"));
    for (const auto& [name, format] : {std::pair{"a.png", "PNG"},
                                       {"a.JPEG", "JPEG"},
                                       {"a.webp", "WebP"},
                                       {"a.tiff", "TIFF"},
                                       {"/dev/stdout", "PNG"}}) {
        const std::string bytes = encodePicture(picture, name);
        EXPECT_EQ(formatOfBytes(bytes)->name, format);
        EXPECT_EQ((decodePicture({name, bytes}) == picture), format != std::string("JPEG")) << name;
    }
    for (const char* name : {"a.bmp", "a.svg", "a.txt"})
        EXPECT_THAT([&] { encodePicture(picture, name); },
                    testing::ThrowsMessage<InputError>(testing::HasSubstr(".png, .webp or .tif")));
}

TEST(Pictures, ThePyramidAveragesDownToOnePixel) {
    Picture picture = Picture::filled(8, 4, {0, 100, 255, 255});
    std::fill_n(picture.pixels.begin(), 16, Pixel{200, 100, 255, 255});
    const Pyramid pyramid(picture);
    EXPECT_EQ(pyramid.atLeast(3).width, 4);
    EXPECT_EQ(pyramid.atLeast(99).width, 8);
    EXPECT_EQ(pyramid.atMost(1).at(0, 0), (Pixel{100, 100, 255, 255}));
}

TEST(Pictures, AFolderListsPicturesAndFoldersByName) {
    const TempFolder folder;
    for (const char* name : {"b.JPG", "A.png", "c.txt", ".hidden.png", "trip/d.png"})
        folder.write(name, "");
    const PictureFolder listed = listPictureFolder(folder.path());
    EXPECT_THAT(listed.pictures, testing::ElementsAre(folder / "A.png", folder / "b.JPG"));
    EXPECT_THAT(listed.folders, testing::ElementsAre(folder / "trip"));
    EXPECT_TRUE(listPictureFolder(folder / "missing").pictures.empty());
}

} // namespace tumblegrid::jigsaw

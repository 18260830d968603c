#include "apps/jigsaw/picture/codec.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/text_file.hpp"
#include "tests/support/files.hpp"

#include <gmock/gmock.h>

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
    return decodePicture(openPicture(file), settings);
}

void expectAsListed(const PictureFile& file, const std::vector<std::string>& row) {
    if (row[1] == "refuse") {
        EXPECT_THAT([&] { decodePicture(file); },
                    testing::ThrowsMessage<InputError>(testing::HasSubstr(row[0])));
        return;
    }
    const Picture picture = decodePicture(file);
    ASSERT_EQ(std::to_string(picture.width) + "x" + std::to_string(picture.height), row[2]);
    for (int quadrant = 0; quadrant < 4; ++quadrant) {
        const Pixel pixel = picture.at(picture.width * (1 + quadrant % 2 * 2) / 4,
                                       picture.height * (1 + quadrant / 2 * 2) / 4);
        const std::string& listed = row[3 + quadrant];
        const std::vector<std::string> rgb = split(listed == "transparent" ? "244,240,232" : listed, ',');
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
        const std::string path = dataFile("pictures/" + row[0]);
        expectAsListed(openPicture(path), row);
    }
    EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
}

TEST(Pictures, TooManyPixelsAreRefusedFromTheHeaderAlone) {
    PictureFile huge = openPicture(dataFile("pictures/huge-30000x30000.png"));
    huge.bytes = huge.bytes.substr(0, 200);
    EXPECT_THAT([&] { checkPicture(huge); }, testing::ThrowsMessage<InputError>(
                                                 testing::HasSubstr("900 megapixels, and the limit is 300")));
}

TEST(Pictures, AnyFileNameWillDo) {
    const TempFolder folder;
    const std::string bytes = readBytes(dataFile("pictures/baseline.jpg"), 100'000);
    for (const char* name : {"Été à Kraków 写真.JPG", "photo.jpg[2]", "no extension"}) {
        const std::string file = folder.write(name, bytes);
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

#include "apps/jigsaw/picture/backing.hpp"
#include "apps/jigsaw/picture/codec.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/text_file.hpp"
#include "tests/apps/jigsaw/decoders.hpp"
#include "tests/support/files.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <set>

// Every picture here has four quarters: of the colours below, or of greys if its name begins with "grey".
// If its name has "alpha", its top eighth is transparent. A "turned" one is a quarter turn anticlockwise.

namespace tumblegrid::jigsaw {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;
using Quarters = std::array<Pixel, 4>;

constexpr Quarters colours{{{200, 40, 40}, {40, 160, 60}, {40, 60, 200}, {255, 255, 255}}};
constexpr Quarters greys{{{0, 0, 0}, {70, 70, 70}, {160, 160, 160}, {255, 255, 255}}};

void expectQuarters(const Picture& picture, const Quarters& expected, int slack) {
    for (int quarter = 0; quarter < 4; ++quarter) {
        const Pixel pixel =
            picture.at(picture.width * (1 + quarter % 2 * 2) / 4, picture.height * (1 + quarter / 2 * 2) / 4);
        EXPECT_NEAR(pixel.red, expected[quarter].red, slack) << quarter;
        EXPECT_NEAR(pixel.green, expected[quarter].green, slack) << quarter;
        EXPECT_NEAR(pixel.blue, expected[quarter].blue, slack) << quarter;
    }
}

std::string drawing(const std::string& root, const std::string& prefix = "", int left = 0) {
    const auto quarter = [&](int x, int y, const char* fill) {
        return "<" + prefix + "rect x='" + std::to_string(left + x) + "' y='" + std::to_string(y) +
               "' width='288' height='192' fill='" + fill + "'/>";
    };
    return root + quarter(0, 0, "#c82828") + quarter(288, 0, "#28a03c") + quarter(0, 192, "#283cc8") +
           quarter(288, 192, "white") + "</" + prefix + "svg>";
}

std::string rootWith(const std::string& attributes) {
    return "<svg xmlns='http://www.w3.org/2000/svg' " + attributes + ">";
}

/// A whole file of each format but SVG.
std::vector<PictureFile> plainFiles() {
    std::vector<PictureFile> files;
    for (const char* name :
         {"pictures/plain.png", "pictures/baseline.jpg", "pictures/progressive.jpg",
          "pictures/webp-lossy.webp", "pictures/lzw.tiff", "pictures/plain.gif", "pictures/plain.heic",
          "pictures/plain.avif", "pictures/truecolour-half.bmp", "picture_kinds/plain.ppm",
          "picture_kinds/plain.jxl", "picture_kinds/plain.jp2", "picture_kinds/ycbcr.tif"})
        files.push_back(openPicture(dataFile(name).string()));
    return files;
}

} // namespace

TEST(PictureKinds, EachHasItsColoursAtFullSizeAndReduced) {
    int count = 0;
    testing::internal::CaptureStderr();
    for (const auto& entry : std::filesystem::directory_iterator(dataFile("picture_kinds"))) {
        const std::string name = entry.path().filename().string();
        SCOPED_TRACE(name);
        if (!hasDecoder(name)) {
            EXPECT_THAT([&] { decodePicture(openPicture(entry.path().string())); },
                        ThrowsMessage<InputError>(HasSubstr("has no decoder for JPEG")));
            continue;
        }
        const bool turned = name.starts_with("turned");
        for (const int side : {longestPictureSide, 36}) {
            Picture picture = Picture::filled(1, 1);
            EXPECT_NO_THROW(picture =
                                decodePicture(openPicture(entry.path().string()), {.longestSide = side}));
            EXPECT_EQ(picture.width * (turned ? 3 : 2), picture.height * (turned ? 2 : 3));
            // Print has no such blue or green.
            expectQuarters(picture,
                           turned ? Quarters{colours[1], colours[3], colours[0], colours[2]}
                           : name.starts_with("grey") ? greys
                                                      : colours,
                           name.starts_with("cmyk-alpha") ? 56 : 14);
            if (name.find("alpha") != std::string::npos) {
                Picture backing = Picture::filled(picture.width, picture.height);
                layOnBacking(backing);
                EXPECT_NEAR(picture.at(2, 0).blue, backing.at(2, 0).blue, 6);
            }
        }
        ++count;
    }
    EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
    EXPECT_GE(count, 40);
}

TEST(PictureKinds, EveryFormatHasASampleAndIsInTheManual) {
    std::set<std::string_view> sampled{formatOfBytes(drawing(rootWith("")))->name};
    for (const PictureFile& file : plainFiles()) {
        EXPECT_TRUE(!hasDecoder(file.name) || decodePicture(file).width > 0) << file.name;
        sampled.insert(formatOfBytes(file.bytes)->name);
    }
    const std::string manual = readText(dataFile("../../docs/reference/pictures.md"), 100'000);
    for (const PictureFormat& format : pictureFormats()) {
        EXPECT_TRUE(sampled.contains(format.name)) << format.name;
        EXPECT_THAT(manual, HasSubstr(std::string(format.name)));
    }
}

TEST(PictureKinds, EveryFormatIsRefusedWhenCutShort) {
    const std::string svg = drawing(rootWith(""));
    std::vector<PictureFile> files = plainFiles();
    files.push_back({"a.svg", svg});
    for (PictureFile& file : files) {
        file.bytes.remove_suffix(file.bytes.size() / 3);
        EXPECT_THAT([&] { decodePicture(file); },
                    ThrowsMessage<InputError>(HasSubstr(hasDecoder(file.name) ? "cut short" : "no decoder")))
            << file.name;
    }
}

// Many times over, since the last rows are read while the other threads are ending.
TEST(PictureKinds, AFileThatLacksItsLastRowsNeverOpensWithoutThem) {
    for (const char* name :
         {"baseline.jpg", "exif-6.jpg", "cmyk.jpg", "plain.png", "plain.gif", "webp-lossy.webp"}) {
        PictureFile file = openPicture((dataFile("pictures") / name).string());
        file.bytes.remove_suffix(40);
        for (int round = 0; round < 20; ++round)
            EXPECT_THROW(decodePicture(file), InputError) << name;
    }
}

TEST(PictureKinds, AJpegThatLacksOnlyItsEndMarkerIsWhole) {
    for (const char* name : {"baseline.jpg", "progressive.jpg", "exif-6.jpg", "cmyk.jpg"}) {
        PictureFile file = openPicture((dataFile("pictures") / name).string());
        const Picture whole = decodePicture(file);
        for (int lacking = 1; lacking <= 2; ++lacking) {
            file.bytes.remove_suffix(1);
            EXPECT_TRUE(decodePicture(file) == whole) << name;
        }
        file.bytes.remove_suffix(20);
        EXPECT_THROW(decodePicture(file), InputError) << name;
    }
}

TEST(PictureKinds, ASoundFileThatNoLibraryReadsIsCalledUnsupported) {
    std::string tiff = readBytes(dataFile("pictures/lzw.tiff"), 100'000);
    const std::string lzwTag("\x03\x01\x03\0\x01\0\0\0\x05\0", 10);
    tiff.replace(tiff.find(lzwTag) + 8, 2, "\x98\x87"); // JPEG 2000 inside a TIFF.
    EXPECT_THAT([&] { decodePicture({"a.tif", tiff}); },
                ThrowsMessage<InputError>(HasSubstr("this kind of TIFF is unsupported")));
}

TEST(PictureKinds, ADrawingFillsThePictureHoweverItsRootAndSizeAreWritten) {
    std::vector<std::string> texts;
    for (const char* size :
         {"", "width='100%' height='100%'", "width='576'", "width='900'", "height='6in'", "width='80'",
          "width='50%' height='25%'", "width='700' height='50%'", "width='576' height='384'",
          "width='6in' height='4in'", "width='152.4mm' height='288pt'", "viewBox='0 0 576 384'",
          "viewBox='0 0 576 384' height='20'", "viewBox='0 0 576 384' width='100%' height='100%'",
          "viewBox='0 0 576 384' width='100%' height='50%'", "viewBox='0,0,576,384' width='3em' height='2em'",
          "viewBox='0 0 576 384' width='90000' height='60000'",
          "viewBox='0 0 576 384' width='0.3' height='0.2'"})
        texts.push_back(drawing(rootWith(size)));
    texts.push_back(drawing(rootWith(""), "", -700));
    texts.push_back(drawing(rootWith("viewBox='900 0 576 384'"), "", 900));
    texts.push_back(drawing("<svg>"));
    texts.push_back(drawing("<s:svg xmlns:s='http://www.w3.org/2000/svg'>", "s:"));
    for (const std::string& prolog : {std::string("\xEF\xBB\xBF<?xml version='1.0' encoding='UTF-8'?>\n"),
                                      "<!-- <html> \xC3\xA9" + std::string(3000, ' ') + "-->",
                                      "<!--" + std::string(2 * formatBytes, ' ') + "-->",
                                      std::string("<!DOCTYPE svg [<!ENTITY dot '<g/>'>]>")})
        texts.push_back(prolog + texts.front());
    std::string wide = "\xFF\xFE";
    for (const char letter : texts.front())
        wide += {letter, '\0'};
    texts.push_back(wide);

    for (const std::string& text : texts) {
        SCOPED_TRACE(text.substr(0, 110));
        Picture picture = Picture::filled(1, 1);
        EXPECT_NO_THROW(picture = decodePicture({"a", text}, {.longestSide = 900, .drawingSide = 900}));
        EXPECT_EQ(picture.width, 900);
        EXPECT_EQ(picture.height, 600);
        expectQuarters(picture, colours, 0);
        EXPECT_EQ(picture.pixels.front().green, colours[0].green);
        EXPECT_EQ(picture.pixels.back().blue, colours[3].blue);
    }
}

TEST(PictureKinds, NoneGivesABlankJigsaw) {
    const std::string root = rootWith("width='30' height='20'");
    const Picture logo =
        decodePicture({"a", root + "<circle r='3' fill='white'/></svg>"}, {.drawingSide = 300});
    EXPECT_EQ(logo.at(1, 1), (Pixel{255, 255, 255, 255}));
    std::set<std::array<int, 3>> middles;
    for (int piece = 1; piece < 60; ++piece) {
        const Pixel middle = logo.at(piece % 10 * 30 + 15, piece / 10 * 33 + 15);
        middles.insert({middle.red / 4, middle.green / 4, middle.blue / 4});
        EXPECT_NEAR(middle.green, 150, 45) << "white and black must both show";
    }
    EXPECT_GE(middles.size(), 57U);
    EXPECT_THAT([&] { decodePicture({"a", root + "</svg>"}); },
                ThrowsMessage<InputError>(HasSubstr("wholly transparent")));
    EXPECT_THAT([&] { decodePicture({"a", rootWith("") + "</svg>"}); },
                ThrowsMessage<InputError>(HasSubstr("draws nothing")));
}

TEST(PictureKinds, AFolderListsEveryFileThatOpensWhateverItsName) {
    const TempFolder folder;
    std::vector<std::filesystem::path> pictures{folder.write("drawing.xml", drawing(rootWith("")))};
    for (const PictureFile& file : plainFiles())
        pictures.push_back(folder.write("scan " + std::to_string(pictures.size()), file.bytes));
    folder.write("page.html", "<!DOCTYPE html><html><svg/></html>");
    folder.write("cars.txt", "BMW and other makes of car");
    folder.write("film.mp4", std::string("\0\0\0\x14"
                                         "ftypisom\0\0\0\0mp41",
                                         20));
    EXPECT_THAT(listPictureFolder(folder.path()).pictures, testing::UnorderedElementsAreArray(pictures));
}

} // namespace tumblegrid::jigsaw

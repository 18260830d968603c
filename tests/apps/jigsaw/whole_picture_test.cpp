#include "apps/jigsaw/picture/codec.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/random.hpp"
#include "tests/apps/jigsaw/decoders.hpp"
#include "tests/support/files.hpp"

#include <gmock/gmock.h>

#include <map>

namespace tumblegrid::jigsaw::whole {

using namespace std::string_literals;
using testing::HasSubstr;

std::string sample(const std::string& name) {
    return std::string(openPicture(dataFile(name).string()).bytes);
}

Picture decoded(const std::string& bytes) {
    return decodePicture({"a", bytes});
}

/// Empty if it opens.
std::string complaintOf(const std::string& bytes) {
    try {
        decoded(bytes);
        return {};
    } catch (const InputError& error) {
        return error.what();
    }
}

std::string packed(std::size_t number, int size, bool bigEndian = false) {
    std::string bytes;
    for (int i = 0; i < size; ++i)
        bytes += static_cast<char>(number >> 8 * (bigEndian ? size - 1 - i : i));
    return bytes;
}

using Tags = std::map<std::size_t, std::size_t>;
enum Tag : std::size_t { Kind = 254, Compression = 259, Photometric = 262, Child = 330, DngVersion = 50706 };
constexpr std::size_t directoryBytes = 200;

/// Square grey pictures, with all the directories before the pixels. One with a Child has the next as that.
std::string tiffOf(const std::vector<std::pair<std::size_t, Tags>>& pictures, bool bigEndian = false) {
    const auto put = [&](std::size_t number, int size) { return packed(number, size, bigEndian); };
    std::string file = (bigEndian ? "MM" : "II") + put(42, 2) + put(8, 4);
    std::string pixels;
    const std::size_t end = 8 + pictures.size() * directoryBytes;
    for (const auto& [side, own] : pictures) {
        const std::size_t next = file.size() + directoryBytes;
        Tags tags = own;
        tags.insert({{256, side},
                     {257, side},
                     {258, 8},
                     {Compression, 1},
                     {Photometric, 1},
                     {273, end + pixels.size()},
                     {278, side},
                     {279, side * side}});
        file += put(tags.size(), 2);
        for (const auto& [tag, value] : tags)
            file += put(tag, 2) + put(4, 2) + put(1, 4) + put(tag == Child ? next : value, 4);
        file += put(tags.contains(Child) || next == end ? 0 : next, 4);
        file.resize(next);
        pixels.append(side * side, 'x');
    }
    return file + pixels;
}

std::string bmpOf(int width, int height, std::size_t depth, std::size_t coding, const std::string& table,
                  const std::string& data) {
    return "BM" + packed(0, 8) + packed(54 + table.size(), 4) + packed(40, 4) + packed(width, 4) +
           packed(height, 4) + packed(1, 2) + packed(depth, 2) + packed(coding, 4) + std::string(20, '\0') +
           table + data;
}

std::string svgOf(const std::string& inside) {
    return "<svg xmlns='http://www.w3.org/2000/svg' xmlns:l='http://www.w3.org/1999/xlink' width='20' "
           "height='10'>"
           "<rect width='20' height='10' fill='white'/>" +
           inside + "</svg>";
}

std::string embedded(const std::string& bytes, const std::string& type) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text = "<image width='20' height='10' l:href='data:image/" + type + ";base64,&#10;";
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const std::string three = bytes.substr(at, 3);
        unsigned bits = 0;
        for (std::size_t i = 0; i < 3; ++i)
            bits = bits << 8 | (i < three.size() ? static_cast<unsigned char>(three[i]) : 0U);
        for (std::size_t i = 0; i < 4; ++i)
            text += i <= three.size() ? digits[bits >> (18 - 6 * i) & 63] : '=';
    }
    return text + "'/>";
}

TEST(WholePictures, AJpegThatIsCutAnywhereIsRefusedWhateverFollows) {
    Random random(1, Stream::Scatter);
    for (const char* name : {"baseline.jpg", "progressive.jpg", "cmyk.jpg", "grey.jpg"}) {
        const std::string jpeg = sample("pictures/"s + name);
        std::vector<std::size_t> cuts;
        for (std::size_t scan = 0; (scan = jpeg.find("\xFF\xDA", scan + 1)) != jpeg.npos;)
            cuts.push_back(scan);
        const auto first = static_cast<double>(cuts.front());
        for (int count = 0; count < 6; ++count)
            cuts.push_back(
                static_cast<std::size_t>(random.between(first, static_cast<double>(jpeg.size()) - 8)));
        for (const std::size_t cut : cuts)
            for (const std::string& end : {""s, "\xFF\xD9"s, std::string(90'000, '\0')})
                EXPECT_NE(complaintOf(jpeg.substr(0, cut) + end), "") << name << " at " << cut;
    }
}

TEST(WholePictures, AJpegWithTheQuirksOfCamerasOpens) {
    const std::string jpeg = sample("pictures/baseline.jpg");
    const std::size_t scan = jpeg.rfind("\xFF\xDA");
    const auto changed = [&](std::size_t at, std::size_t count, const std::string& bytes) {
        return std::string(jpeg).replace(at, count, bytes);
    };
    const std::vector<std::string> quirks{
        changed(scan, 0, "stray"), changed(scan + 12, 1, "\0"s), // Scan parameters that are all zero.
        changed(jpeg.size() - 2, 0, std::string(300, 'x')), jpeg + std::string(4096, '\0'),
        jpeg + "a film, or " + jpeg.substr(0, 900)};
    for (const std::string& quirk : quirks) {
        EXPECT_TRUE(decoded(quirk) == decoded(jpeg));
        EXPECT_THAT(complaintOf(quirk.substr(0, jpeg.size() - 90) + "\xFF\xD9"), HasSubstr("cut short"));
    }
}

TEST(WholePictures, OtherFilesThatAreFilledUpWithZerosAreRefused) {
    for (const char* name : {"pictures/plain.gif", "pictures/plain.png", "picture_kinds/plain.jp2"}) {
        if (!hasDecoder(name))
            continue;
        const std::string bytes = sample(name);
        EXPECT_THAT(complaintOf(bytes.substr(0, bytes.size() * 2 / 3) + std::string(bytes.size(), '\0')),
                    HasSubstr("cut short"))
            << name;
        EXPECT_EQ(complaintOf(bytes + std::string(99, '\0')), "") << name;
    }
}

TEST(WholePictures, AHeicOrAvifWhoseEndIsZerosIsRefused) {
    for (const char* name : {"pictures/plain.heic", "pictures/plain.avif"}) {
        std::string bytes = sample(name);
        EXPECT_EQ(complaintOf(bytes + std::string(bytes.size(), '\0')), "") << name;
        std::fill(bytes.end() - std::ssize(bytes) / 5, bytes.end(), '\0');
        EXPECT_THAT(complaintOf(bytes), HasSubstr("cut short")) << name;
    }
}

TEST(WholePictures, ATiffOpensAtItsFullSizePicture) {
    for (const bool bigEndian : {false, true}) {
        EXPECT_EQ(decoded(tiffOf({{8, {{Kind, 1}}}, {16, {{Kind, 1}}}, {40, {}}}, bigEndian)).width, 40);
        EXPECT_EQ(decoded(tiffOf({{8, {{Kind, 1}, {Child, 0}}}, {40, {}}}, bigEndian)).width, 40);
        EXPECT_EQ(decoded(tiffOf({{8, {{Child, 0}}}, {40, {}}}, bigEndian)).width, 40);
        EXPECT_EQ(decoded(tiffOf({{30, {}}, {40, {}}}, bigEndian)).width, 30) << "its first page";
        EXPECT_EQ(decoded(tiffOf({{30, {{Kind, 1}}}}, bigEndian)).width, 30) << "its only picture";
    }
}

TEST(WholePictures, ATiffThatIsCutAnywhereIsRefused) {
    for (const std::string& tiff : {tiffOf({{40, {}}}), tiffOf({{8, {{Kind, 1}}}, {40, {}}})})
        for (std::size_t size = 4; size < tiff.size(); size += 53)
            EXPECT_THAT(complaintOf(tiff.substr(0, size)), HasSubstr("cut short")) << size;
}

TEST(WholePictures, ACamerasRawFileIsCalledThat) {
    const std::pair<std::size_t, Tags> thumbnail{8, {{Kind, 1}, {Child, 0}}};
    for (const std::string& raw :
         {tiffOf({{8, {{Kind, 1}, {DngVersion, 1}}}}), tiffOf({thumbnail, {40, {{Photometric, 32803}}}}),
          tiffOf({thumbnail, {40, {{Compression, 34713}}}}, true), "II*\0\x10\0\0\0CR\2\0\0\0\0\0"s,
          "IIRO\x08\0\0\0"s, "FUJIFILMCCD-RAW 0201"s})
        EXPECT_THAT(complaintOf(raw), HasSubstr("camera's raw file"));
}

TEST(WholePictures, ThePictureOfASavedJigsawStillOpensWithAPartMissing) {
    const std::string jpeg = sample("pictures/baseline.jpg");
    for (const std::string& bytes :
         {jpeg.substr(0, jpeg.size() - 90) + "\xFF\xD9", tiffOf({{8, {{DngVersion, 1}}}}),
          svgOf("<image width='9' height='9' href='a.png'/>")}) {
        EXPECT_NE(complaintOf(bytes), "");
        EXPECT_GT(decodePicture({"a", bytes}, {.lenient = true}).width, 0);
    }
}

TEST(WholePictures, ABmpOrAPpmMayBeWideOrTall) {
    const std::string pixels(std::size_t{3} * 16'400 * 4, 'x');
    EXPECT_EQ(decoded(bmpOf(16'400, 4, 24, 0, "", pixels)).width, 16'400);
    EXPECT_EQ(decoded(bmpOf(4, 16'400, 24, 0, "", pixels)).height, 16'400);
    EXPECT_EQ(decoded("P6 16400 4 255\n" + pixels).width, 16'400);
    EXPECT_THAT(complaintOf(bmpOf(30'000, 30'000, 24, 0, "", pixels)), HasSubstr("too large"));
}

TEST(WholePictures, EveryCodingOfBmpAndPpmGivesTheSamePixels) {
    constexpr Pixel dark{0, 0, 0, 255};
    constexpr Pixel light{255, 255, 255, 255};
    const Picture expected{3, 2, {light, dark, light, dark, dark, light}};
    const std::string palette = "\0\0\0\0\xFF\xFF\xFF\0"s;
    const std::string on = "\xFF\xFF\xFF\0"s;
    const std::string off(4, '\0');
    const std::vector<std::string> files{bmpOf(3, 2, 1, 0, palette, "\x20\0\0\0\xA0\0\0\0"s),
                                         bmpOf(3, -2, 4, 0, palette, "\x10\x10\0\0\0\x10\0\0"s),
                                         bmpOf(3, 2, 8, 1, palette, "\0\2\2\0\1\1\0\0\0\3\1\0\1\0\0\1"s),
                                         bmpOf(3, 2, 4, 2, palette, "\0\3\0\x10\0\0\3\x10\0\1"s),
                                         bmpOf(3, 2, 16, 3,
                                               packed(0xF800, 4) + packed(0x7E0, 4) + packed(0x1F, 4),
                                               "\0\0\0\0\xFF\xFF\0\0\xFF\xFF\0\0\xFF\xFF\0\0"s),
                                         bmpOf(3, -2, 32, 0, "", on + off + on + off + off + on),
                                         bmpOf(3, 2, 0, 5, "", encodePicture(expected, "a.png")),
                                         "P1 # a comment\n3 2\n010\n1 1 0",
                                         "P2 3 2 7 7 0 7 0 0 7\n",
                                         "P4 3 2\n\x40\xC0",
                                         "P5 3 2 1000\n\3\xE8\0\0\3\xE8\0\0\0\0\3\xE8"s};
    Random random(1, Stream::Scatter);
    for (const std::string& file : files) {
        EXPECT_TRUE(decoded(file) == expected) << testing::PrintToString(file);
        EXPECT_THAT(complaintOf(file.substr(0, file.size() - (file.size() > 100 ? 30 : 4))),
                    HasSubstr("cut short"));
        // Damage gives a picture or a complaint. The sizes are left alone, so that it stays small.
        for (int round = 0; round < 20 && file.starts_with("BM"); ++round) {
            std::string damaged = file;
            damaged[static_cast<std::size_t>(random.between(26.0, static_cast<double>(file.size()) - 1))] =
                static_cast<char>(static_cast<int>(random.between(0.0, 40.0)));
            EXPECT_NO_THROW(complaintOf(damaged));
        }
    }
}

TEST(WholePictures, ADrawingIsRefusedForALinkThatWouldShow) {
    for (const char* link :
         {"<image width='9' height='9' l:href='photo.png'/>", "<image\nid='>' href = \"photo.png\"/>",
          "<use href='photo.svg#cat'/>", "<foreignObject><img src='photo.png'/></foreignObject>",
          "<circle r='5' fill='url(photo.svg#red)'/>", "<style>@import url('photo.css');</style>",
          "<filter id='f'><feImage href='photo.png'/></filter><circle r='5' filter='url(#f)'/>"}) {
        EXPECT_THAT(complaintOf(svgOf(link)), testing::ContainsRegex("links to another file.*photo")) << link;
        std::string wide = "\xFF\xFE";
        for (const char letter : "<?xml version='1.0' encoding='UTF-16'?>" + svgOf(link))
            wide += {letter, '\0'};
        EXPECT_THAT(complaintOf(wide), HasSubstr("links to another file"));
    }
    for (const char* harmless :
         {"<g display='none'><image width='9' height='9' href='photo.png'/></g>",
          "<style>@import url(https://example.org/fonts.css); @font-face { src: url(a.svg#a) }</style>",
          "<!-- <use href='photo.svg#cat'/> -->", "<a href='page.html'><use href='#a'/></a>"})
        EXPECT_EQ(complaintOf(svgOf(harmless)), "") << harmless;
}

TEST(WholePictures, ADrawingShowsALargeEmbeddedPhotoAndRefusesACutOne) {
    const std::string jpeg = sample("pictures/baseline.jpg");
    const std::string small = embedded(jpeg, "jpeg");
    const std::string large = std::string(small).insert(small.find("&#10;"), 10'500'000, ' ');
    EXPECT_TRUE(decoded(svgOf(large)) == decoded(svgOf(small)));
    EXPECT_FALSE(decoded(svgOf(small)) == decoded(svgOf("")));
    EXPECT_THAT(complaintOf(svgOf(embedded(jpeg.substr(0, jpeg.size() - 90), "jpeg"))),
                HasSubstr("cut short"));
    EXPECT_THAT(complaintOf(svgOf(embedded("no picture", "png"))), HasSubstr("cannot draw"));
}

TEST(WholePictures, APreviewRunsNoUntrustedDecoderWhateverTheFileIsCalled) {
    for (const std::string& bytes : {sample("picture_kinds/plain.jxl"), sample("picture_kinds/plain.jp2"),
                                     svgOf(""), "\x1F\x8Bzip"s, tiffOf({{8, {{Compression, 33004}}}})})
        for (const char* name : {"photo.jpg", "owl"})
            EXPECT_THROW(previewPicture({name, bytes}, 32, {}), NoPreview);
    for (const std::string& name :
         {"owl"s, dataFile("pictures/baseline.jpg").string(), dataFile("picture_kinds/palette.bmp").string()})
        EXPECT_EQ(previewPicture(openPicture(name), 32, {}).width, 32);
}

} // namespace tumblegrid::jigsaw::whole

#include "libgrid/board/block_files.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/text_file.hpp"
#include "tests/support/files.hpp"
#include "tests/support/savings.hpp"

#include <gmock/gmock.h>

namespace tumblegrid {
namespace {

std::vector<std::pair<Vec2, Colour>> fieldOf(std::string_view text) {
    std::vector<std::pair<Vec2, Colour>> cells;
    for (const Body& body : parseField(text, "my.field", 4, 3))
        cells.emplace_back(body.pose.position, body.colour);
    return cells;
}

auto refusal(const std::string& message) {
    return testing::ThrowsMessage<InputError>(testing::HasSubstr(message));
}

TEST(ShapeFile, ReadsMatricesTopRowFirstHoweverSaved) {
    const ShapeSet expected{{'V', 2, std::array{Cell{0, 0}, Cell{0, 1}, Cell{1, 0}}},
                            {'B', 3, std::array{Cell{1, 2}}}};
    for (const auto& [how, bytes] : savingsOf("# mine\nV\n10\n11\n\nB\n0 1 0\n0,0,0\n000\n"))
        EXPECT_EQ(parseShapes(decodeText(bytes), "my.shapes"), expected) << how;
    EXPECT_EQ(parseShapes(formatShapes(standardShapes()), {}), standardShapes());
}

TEST(ShapeFile, NamesTheLineAndTheCause) {
    for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
             {"# nothing", "my.shapes: there is no shape"},
             {"11\n11", "my.shapes:1: a shape begins with its letter"},
             {"A\n111\n111", "my.shapes:1: shape A is not square"},
             {"A\n11\n1", "my.shapes:3: the rows of shape A are not of equal length"},
             {"A\n1", "my.shapes:1: shape A has side 1"},
             {"A\n11111\n00000\n00000\n00000\n00000", "my.shapes:1: shape A has side 5"},
             {"A\n00\n00", "my.shapes:1: shape A is empty"},
             {"A\nB\n11\n11", "my.shapes:1: shape A is empty"},
             {"A\n12\n11", "my.shapes:2: expected"},
             {"A\n11\n11\n\na\n11\n11", "my.shapes:5: there is already a shape A"}})
        EXPECT_THAT([bad = text] { parseShapes(bad, "my.shapes"); }, refusal(message));
}

TEST(FieldFile, ReadsTheBottomRowsTopFirstHoweverSaved) {
    const std::vector<std::pair<Vec2, Colour>> expected{{{1.5, 1.5}, colourOf('T')},
                                                        {{3.5, 0.5}, garbageColour}};
    for (const auto& [how, bytes] : savingsOf(".T..\n...#\n"))
        EXPECT_EQ(fieldOf(decodeText(bytes)), expected) << how;
    EXPECT_TRUE(fieldOf("").empty());
}

TEST(FieldFile, NamesTheLineAndTheCause) {
    EXPECT_THAT([] { fieldOf("....\n\n....."); },
                refusal("my.field:3: the row has 5 cells, but the field is 4 wide"));
    EXPECT_THAT([] { fieldOf("..?."); }, refusal("my.field:1: a row holds only"));
    EXPECT_THAT([] { fieldOf("#...\n#...\n#...\n#..."); }, refusal("my.field:4: 4 rows do not fit"));
}

TEST(ScriptFile, OrdersByTickAndThenByLineHoweverSaved) {
    const std::vector<TimedInput> expected{{0, Input::press(Action::HardDrop)},
                                           {0, Input::release(Action::HardDrop)},
                                           {0, Input::press(Action::Left)},
                                           {9, Input::release(Action::Left)}};
    for (const auto& [how, bytes] : savingsOf("9 release left # late\n0 tap hard\n0 press left\n"))
        EXPECT_EQ(parseScript(decodeText(bytes), "my.script"), expected) << how;
}

TEST(ScriptFile, NamesTheLineAndTheCause) {
    for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
             {"\n0 tap", "my.script:2: expected TICK"},
             {"-1 tap left", "my.script:1: the tick must be"},
             {"1.5 tap left", "the tick must be"},
             {"99999999999999999999 tap left", "the tick must be"},
             {"0 hit left", "expected press, release or tap, not 'hit'"},
             {"0 tap \x1b[2Jup", "unknown action '?[2Jup'; the actions are left, right"}})
        EXPECT_THAT([bad = text] { parseScript(bad, "my.script"); }, refusal(message));
}

TEST(TextFile, RefusesWhatIsMissingOrTooLarge) {
    const TempFolder folder;
    EXPECT_THAT([&] { readText(folder / "absent", 10); }, refusal("absent: cannot read it: No such file"));
    EXPECT_THAT([&] { readText(folder.path(), 10); }, refusal("cannot read it: Is a directory"));
    EXPECT_EQ(readText(folder.write("full", std::string(1024, 'a')), 1024).size(), 1024U);
    EXPECT_THAT([&] { readText(folder.write("over", std::string(1025, 'a')), 1024); },
                refusal("over: too large: the limit is 1 KB"));
}

TEST(TextFile, DecodesUtf16BeyondAscii) {
    using namespace std::string_view_literals;
    EXPECT_EQ(decodeText("\xFF\xFE\xE9\x00\xAC\x20\x3D\xD8\x00\xDE"sv), "é€😀");
    EXPECT_EQ(decodeText("\xFF\xFE#\x00\x3A\x04"sv), "#к");
    EXPECT_EQ(decodeText("\xFE\xFF\x00#\x30\x00"sv), "#\u3000");
    EXPECT_EQ(decodeText("\xFF\xFE\x00\xDE!\x00"sv), "\uFFFD!") << "half of a pair";
    EXPECT_EQ(decodeText("\xEF\xBB\xBF"sv), "");
    EXPECT_EQ(decodeText("\xFF\xFE"sv), "");
}

TEST(TextFile, AStrayByteCostsOnlyItself) {
    EXPECT_EQ(decodeText("# caf\xE9\nI\n"), "# caf\uFFFD\nI\n");
    EXPECT_EQ(decodeText("# The cat and the hat in the café\n"), "# The cat and the hat in the café\n");
    EXPECT_EQ(printable("caf\xE9\n€😀"), "caf\uFFFD\uFFFD€😀");
}

} // namespace
} // namespace tumblegrid

// What is on the screen, read back from screenshots with no help from the code that drew them.

#include "tests/support/desktop/desktop.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <ranges>

namespace tumblegrid {
namespace {

using DrawnRows = std::vector<std::string>;

/// The first frame of a game in a well of 8 by 12 cells, in the default theme.
class DrawnWells {
public:
    DrawnWells(Arguments arguments, const std::string& field, Environment environment = {}) {
        const Desktop desktop(1280, 720, Desktop::Kind::Bare);
        const std::string shot = desktop.home() / "shot.png";
        const std::string raw = desktop.home() / "shot.raw";
        arguments.insert(arguments.end(), {"--width", "8", "--height", "12", "--queue", "O", "--field",
                                           desktop.home().write("field", field), "--window", "1280x720",
                                           "--ghost", "off", "--frames", "1", "--screenshot", shot});
        environment.merge(desktop.environment());
        EXPECT_EQ(desktop.start(arguments, environment)->wait().err, "");
        desktop.tool({"vips", "rawsave", shot, raw});
        m_bytes = contentsOf(raw);
    }

    /// The lowest rows of each well, from the left, with a letter for the colour at the middle of each cell.
    /// A well is found by the first of its ruled lines that runs from wall to wall.
    std::vector<DrawnRows> rows(int count) const {
        std::map<int, DrawnRows> byLeft;
        for (int top = 0; top < height; ++top)
            for (int left = 0, right = 0; left < width; left = ++right) {
                while (right < width && distance(right, top, ruling) <= 3)
                    ++right;
                if (const int cell = (right - left) / 8;
                    cell >= 20 && left > 0 && right < width && distance(left - 1, top, wall) <= 3 &&
                    distance(right, top, wall) <= 3 && distance(left + cell / 2, top + 1, empty) <= 3 &&
                    distance(left + cell / 2, top + cell / 2, empty) <= 3)
                    byLeft.try_emplace(
                        left,
                        rowsOfWell(left, topAbove(left + cell / 2, top) + (12 - count) * cell, cell, count));
            }
        const auto wells = std::views::values(byLeft);
        return {wells.begin(), wells.end()};
    }

    /// How many colour values are visibly different in the other.
    int differencesFrom(const DrawnWells& other) const {
        int count = 0;
        for (std::size_t at = 0; at < m_bytes.size(); ++at)
            count += std::abs(static_cast<std::uint8_t>(m_bytes[at]) -
                              static_cast<std::uint8_t>(other.m_bytes.at(at))) > 8;
        return count;
    }

private:
    static constexpr int width = 1280;
    static constexpr int height = 720;
    static constexpr std::uint32_t empty = 0x0a0e1c;
    static constexpr std::uint32_t ruling = 0x181e35;
    static constexpr std::uint32_t wall = 0x58648f;

    int topAbove(int x, int y) const {
        while (std::min(distance(x, y - 1, empty), distance(x, y - 1, ruling)) <= 3)
            --y;
        return y;
    }

    DrawnRows rowsOfWell(int left, int top, int cell, int count) const {
        DrawnRows drawn(count);
        for (int row = 0; row < count; ++row)
            for (int column = 0; column < 8; ++column)
                drawn[row] += letterAt(left + column * cell + cell / 2, top + row * cell + cell / 2);
        return drawn;
    }

    char letterAt(int x, int y) const {
        constexpr std::array<std::uint32_t, 9> colours{0x35c9e8, 0xf7cf3d, 0xb06cf0, 0xf7933b, 0x4c7cf3,
                                                       0x5bcf62, 0xf2556b, 0x7a8399, empty};
        constexpr int shading = 75;
        const auto* nearest =
            std::ranges::min_element(colours, {}, [&](auto rgb) { return distance(x, y, rgb); });
        return distance(x, y, *nearest) <= shading ? "IOTLJSZ#."[nearest - colours.begin()] : '?';
    }

    int distance(int x, int y, std::uint32_t rgb) const {
        const std::size_t bands = m_bytes.size() / (width * height);
        int sum = 0;
        for (int band = 0; band < 3; ++band)
            sum += std::abs(static_cast<std::uint8_t>(m_bytes.at((y * width + x) * bands + band)) -
                            static_cast<int>(rgb >> (16 - 8 * band) & 255));
        return sum;
    }

    std::string m_bytes;
};

TEST(DrawnBlocks, EachCellHasItsPiecesColourOnEveryBoard) {
    const DrawnRows expected{"Z......T", "#S....LJ", "IOT..LJS"};
    const std::string field = expected[0] + '\n' + expected[1] + '\n' + expected[2];
    for (const Arguments& mode : {Arguments{"grid"}, {"physics"}, {"physics", "--style", "free"}})
        EXPECT_THAT(DrawnWells(mode, field).rows(3), testing::ElementsAre(expected)) << mode.back();
    EXPECT_THAT(DrawnWells({"compare"}, field).rows(3), testing::ElementsAre(expected, expected));
}

TEST(DrawnBlocks, MesasQuickPathDrawsWhatItsGeneralOneDoes) {
    const std::string field = "Z......T\n#S....LJ\nIOT..LJS";
    for (const Arguments& mode : {Arguments{"grid", "--rules", "modern", "--seed", "1"},
                                  {"physics", "--style", "free", "--seed", "1"}})
        EXPECT_EQ(
            DrawnWells(mode, field).differencesFrom(DrawnWells(mode, field, {{"LP_PERF", "no_rast_linear"}})),
            0)
            << mode.front();
}

} // namespace
} // namespace tumblegrid

#include "apps/blocks/tbp/messages.hpp"
#include "libpuzzle/base/input_error.hpp"

#include <gmock/gmock.h>

#include <map>

namespace tumblegrid::blocks::tbp {
namespace {

TEST(TbpMoves, CoverTheCellsThatTheProtocolGivesThem) {
    // From the centre: north, east, south and west.
    // clang-format off
    const std::map<char, std::array<std::vector<Cell>, 4>> table{
        {'I', {{{{-1,0},{1,0},{2,0}}, {{0,1},{0,-1},{0,-2}}, {{1,0},{-1,0},{-2,0}}, {{0,-1},{0,1},{0,2}}}}},
        {'O', {{{{1,0},{0,1},{1,1}}, {{0,-1},{1,0},{1,-1}}, {{-1,0},{0,-1},{-1,-1}}, {{0,1},{-1,0},{-1,1}}}}},
        {'T', {{{{-1,0},{1,0},{0,1}}, {{0,1},{0,-1},{1,0}}, {{1,0},{-1,0},{0,-1}}, {{0,-1},{0,1},{-1,0}}}}},
        {'L', {{{{-1,0},{1,0},{1,1}}, {{0,1},{0,-1},{1,-1}}, {{1,0},{-1,0},{-1,-1}}, {{0,-1},{0,1},{-1,1}}}}},
        {'J', {{{{-1,0},{1,0},{-1,1}}, {{0,1},{0,-1},{1,1}}, {{1,0},{-1,0},{1,-1}}, {{0,-1},{0,1},{-1,-1}}}}},
        {'S', {{{{-1,0},{0,1},{1,1}}, {{0,1},{1,0},{1,-1}}, {{1,0},{0,-1},{-1,-1}}, {{0,-1},{-1,0},{-1,1}}}}},
        {'Z', {{{{-1,1},{0,1},{1,0}}, {{1,1},{1,0},{0,-1}}, {{1,-1},{0,-1},{-1,0}}, {{-1,-1},{-1,0},{0,1}}}}}};
    // clang-format on
    for (const auto& [letter, orientations] : table)
        for (int turns = 0; turns < 4; ++turns) {
            const Move move{letter, turns, {4, 7}};
            std::vector<Cell> cells{move.centre};
            for (const Cell offset : orientations[turns])
                cells.push_back(move.centre + offset);
            EXPECT_THAT(cellsAt(move.shape(), move.landing()), testing::UnorderedElementsAreArray(cells))
                << letter << turns;
            EXPECT_EQ(Move::of({.letter = letter, .landing = move.landing()}), move);
        }
}

TEST(TbpMessages, StartHasTheBottomRowFirstAndReadsBack) {
    State state{.queue = "TI", .held = 'O', .bag = "JZ", .combo = 2, .backToBack = true};
    state.field.fill({1, 0});
    const std::string line = formatMessage(Start{state});
    EXPECT_THAT(line, testing::HasSubstr(R"("board":[[null,"G",null)"));
    EXPECT_EQ(std::get<Start>(parseMessage(line)).state, state);
}

TEST(TbpState, FollowsHoldsClearsAndTheBag) {
    State state{.queue = "OITL", .bag = "Z"};
    for (int y = 0; y < 4; ++y)
        state.field.setRow(y, 0b0111111111);
    state.field.setRow(4, 0b0111111000);
    state.field.setRow(5, 0b0000000001);

    state.play({'I', 1, {9, 2}});
    EXPECT_EQ(std::tie(state.queue, state.held, state.combo, state.backToBack),
              std::tuple("TL", 'O', 1, true));
    EXPECT_THAT(state.field.text(), testing::ElementsAre("#.........", "...######."));
    EXPECT_THROW(state.play({'L', 0, {4, 9}}), InputError);
    EXPECT_THROW(state.play({'T', 0, {4, 0}}), InputError);
    state.play({'O', 0, {4, 1}});
    EXPECT_EQ(std::tie(state.queue, state.held, state.combo, state.backToBack),
              std::tuple("L", 'T', 0, true));

    state.add('Z');
    EXPECT_EQ(state.bag, "IJLOSTZ");
    state.add('S');
    EXPECT_EQ(state.bag, "IJLOTZ");
    state.add('S');
    EXPECT_EQ(state.bag, std::nullopt);
}

TEST(TbpState, HasABagOnlyIfTheRulesDealFromBags) {
    const auto bagOf = [](Ruleset rules, const char* queue, const char* bag) {
        return State::of({{.bag = bag}, Rules::of(rules), {}, {}, queue}).bag;
    };
    EXPECT_EQ(bagOf(Ruleset::Modern, "TIOLJS", "Z"), "Z");
    EXPECT_EQ(bagOf(Ruleset::Modern, "TIOLJS", ""), "IJLOSTZ");
    EXPECT_EQ(bagOf(Ruleset::Modern, "TITIOL", "JSZ"), "JSZ");
    EXPECT_EQ(bagOf(Ruleset::Classic, "TIOLJS", "Z"), std::nullopt);
}

} // namespace
} // namespace tumblegrid::blocks::tbp

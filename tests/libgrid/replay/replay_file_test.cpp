#include "libgrid/match/playback.hpp"
#include "libgrid/replay/file/container.hpp"
#include "libgrid/replay/file/replay_file.hpp"
#include "libgrid/replay/file/sections.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/numbers.hpp"
#include "libpuzzle/base/text_file.hpp"
#include "tests/support/chat_messages.hpp"
#include "tests/support/grid/grid_player.hpp"
#include "tests/support/resealed.hpp"
#include "tests/support/savings.hpp"

#include <gmock/gmock.h>

namespace tumblegrid {
namespace {

/// Two sides with every setting off its default.
Replay richReplay() {
    MatchSetup setup = matchOf(setupOf(Ruleset::Modern, "TSZ", "T..#...\n##.####"),
                               {"grid", "physics:free:box2d"}, PlayerKind::Bot);
    setup.game.seed = UINT64_MAX;
    setup.game.goal = Goal::Sprint;
    setup.game.handling = {3, 0, 2, Handling::instantDrop, false};
    setup.game.held = 'I';
    setup.game.start.score = 77;
    setup.game.maxPieces = 50;
    setup.game.maxTicks = 9999;
    setup.sides[0].player = PlayerKind::Person;
    setup.sides[0].carriedOver = {{Body::ofCell({1, 0}, 2)}, "LJ", 'O', {.ticks = 5, .pieces = 2}};
    BoardChoice& board = setup.sides[1].board;
    board.control = Steering::Steps;
    board.clearAt = 0.1 + 0.7;
    board.world = {1e-7, 240, false, 1.0 / 3, 0.25};
    board.stage = {"Mein Turm ü\n.json", R"({"Name": "x"})"};
    Match match(setup, makeTestBoard);
    match.apply(0, Input::pointerAt(Input::Kind::Grab, {-400, 20}));
    match.apply(0, Input::pointerAt(Input::Kind::Drag, {400, 15}));
    pass(match, 200);
    return match.replay();
}

std::string refusalOf(const std::string& text) {
    try {
        parseReplay(text, "my.tumble");
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

using testing::HasSubstr;

TEST(ReplayFile, KeepsEverythingHoweverItWasSaved) {
    const Replay replay = richReplay();
    const std::string text = formatReplay(replay);
    EXPECT_THAT(text, HasSubstr("\nright-board physics:free:box2d\n"));
    for (const auto& [how, bytes] : savingsOf(text)) {
        const Replay read = parseReplay(decodeText(bytes), how);
        EXPECT_EQ(read.setup.sides[1].board, replay.setup.sides[1].board);
        EXPECT_EQ(read.setup.game.handling, replay.setup.game.handling);
        EXPECT_EQ(read.inputs, replay.inputs);
        EXPECT_TRUE(verify(read, makeTestBoard).verified()) << how;
        EXPECT_EQ(formatReplay(read), text) << how;
    }
}

TEST(ReplayFile, OpensWithAMessageAroundIt) {
    const std::string text = formatReplay(richReplay());
    for (const std::string& message :
         {"Hello,\nseal of approval for my tumblegrid-replay?\n\n" + text + "\nBye\n",
          "```text\n" + text + "```\n", "Look: ```" + std::string(trimmed(text)) + "```",
          "You wrote:\n> " + replacedAll(text, "\n", "\n> ")})
        EXPECT_EQ(formatReplay(parseReplay(message, "message")), text) << message.substr(0, 20);
    EXPECT_THAT(refusalOf("Hello\n" + replacedAll(text, "goal sprint", "goal ultra")), HasSubstr("edited"));
}

TEST(ReplayFile, IsFoundInAnyChatMessageAndStillHeldToItsSeal) {
    const std::string text = formatReplay(richReplay());
    const std::string edited = replacedAll(text, "goal sprint", "goal ultra");
    Random random(1, Stream::Effects);
    for (int round = 0; round < 200; ++round) {
        const std::string message = inAChatMessage(std::string(trimmed(text)), random);
        ASSERT_EQ(refusalOf(message), "accepted") << message;
        EXPECT_TRUE(looksLikeReplay(message));
        EXPECT_EQ(formatReplay(parseReplay(message, "message")), text);
        EXPECT_THAT(refusalOf(inAChatMessage(edited, random)), HasSubstr("edited"));
    }
}

TEST(ReplayFile, TheCodesOfInputsAreFrozen) {
    const std::vector<RecordedInput> inputs{{0, 0, Input::press(Action::Undo)},
                                            {0, 0, Input::release(Action::Left)},
                                            {0, 0, {Input::Kind::LetGo}},
                                            {0, 1, Input::press(Action::HardDrop)},
                                            {0, 0, Input::press(Action::Equalise)}};
    const std::string packed = packInputs(inputs);
    Numbers numbers;
    for (std::string_view bytes = packed; !bytes.empty();)
        numbers.push_back(takeNumber(bytes));
    EXPECT_EQ(numbers, (Numbers{0, 8, 0, 9, 0, 36, 0, 51, 0, 190}));
}

TEST(ReplayFile, AGameOfNoTicksIsAReplayToo) {
    const Match match(matchOf(setupOf(Ruleset::Classic), {"physics"}, PlayerKind::Person), makeTestBoard);
    EXPECT_TRUE(verify(parseReplay(formatReplay(match.replay()), {}), makeTestBoard).verified());
}

TEST(ReplayFile, CutShortAnywhereItSaysSo) {
    const std::string text = formatReplay(richReplay());
    for (std::size_t size = 1; size + 1 < text.size(); size += size < 60 || size + 30 > text.size() ? 1 : 17)
        EXPECT_THAT(refusalOf(text.substr(0, size)), HasSubstr("truncated")) << size;
}

TEST(ReplayFile, EditedAnywhereItSaysSo) {
    const std::string text = formatReplay(richReplay());
    EXPECT_THAT(refusalOf(replacedAll(text, "goal sprint", "goal ultra")), HasSubstr("edited"));
    EXPECT_THAT(refusalOf(replacedAll(text, "\nseal", "\nmore\nseal")), HasSubstr("edited"));
    EXPECT_THAT(refusalOf(text + text), HasSubstr("a second replay"));
    for (std::size_t at = text.find("rules modern"); at < text.rfind("seal"); at += 13) {
        std::string edited = text;
        edited[at] = edited[at] == '7' ? '8' : '7';
        EXPECT_THAT(refusalOf(edited), HasSubstr("edited")) << at;
    }
}

TEST(ReplayFile, AnotherVersionOrAnotherKindOfFileIsRefusedByName) {
    const std::string text = formatReplay(richReplay());
    EXPECT_THAT(refusalOf(fmt::format("tumblegrid-replay {}\n\x01\x02", replayFormatVersion + 1)),
                HasSubstr("my.tumble:1: the replay is from a newer version"));
    const auto under = [&](int version) {
        return refusalOf(resealed(replacedAll(text, fmt::format("rules-version {}", latestRulesVersion),
                                              fmt::format("rules-version {}", version))));
    };
    EXPECT_THAT(under(latestRulesVersion + 1), HasSubstr("newer version"));
    for (int version = 1; version <= latestRulesVersion; ++version)
        EXPECT_EQ(under(version), "accepted");
    EXPECT_THAT(under(0), HasSubstr("rules-version: expected 1 to"));
    EXPECT_THAT(refusalOf("0 tap left"), HasSubstr("my.tumble: not a Tumblegrid replay"));
    EXPECT_THAT(refusalOf("\n"), HasSubstr("empty"));
}

TEST(ReplayFile, ValuesAreCheckedEvenBehindAGoodSeal) {
    const std::string text = formatReplay(richReplay());
    EXPECT_EQ(refusalOf(resealed(text)), "accepted");
    for (const auto& [from, to, message] : std::vector<std::array<std::string, 3>>{
             {"width 7", "width 99", "my.tumble:4: width: '99' is not a whole number from 4 to 32"},
             {"width 7", "width", "width: '' is not a whole number"},
             {"max-pieces 50", "max-pieces", "max-pieces: '' is not a whole number"},
             {"goal sprint", "goal win", "goal: 'win' is not marathon, sprint"},
             {"queue TSZ", "queue TQ", "names a shape that the replay lacks"},
             {"friction 0.3333333333333333", "friction nan", "right-friction: 'nan'"},
             {"\nticks 200", "\nticks 300", "section [digits] is damaged"},
             {"\nticks 200", "\nticks 20", "section [inputs] is damaged"},
             {"height 20\n", "", "lacks 'height'"},
             {"height 20\n", "height 20\nheight 21\n", "given twice"},
             {"[track]\n", "[track]\n00", "this section is damaged"}})
        EXPECT_THAT(refusalOf(resealed(replacedAll(text, from, to))), HasSubstr(message));

    Replay wild = richReplay();
    wild.setup.game.field[0].pose.position.x = std::nan("");
    EXPECT_THAT(refusalOf(formatReplay(wild)), HasSubstr("section [field] is damaged"));
    wild = richReplay();
    wild.track.resize(wild.track.size() - 3);
    EXPECT_THAT(refusalOf(formatReplay(wild)), HasSubstr("section [track] is damaged"));
}

TEST(ReplayFile, ASmallFileCannotUnpackWithoutLimit) {
    ContainerWriter one;
    one.section("track", std::string(maxInflatedBytes / 64, '\0'));
    const std::string section = one.sealed().substr(0, one.sealed().rfind("seal"));
    std::string text = "tumblegrid-replay 1\n";
    for (int i = 0; i < 65; ++i)
        text += section;
    EXPECT_THAT(refusalOf(resealed(text)), HasSubstr("too large"));
}

TEST(ReplayFile, TenMinutesOnTheGridTakeUnder100KB) {
    GameSetup game = setupOf(Ruleset::Modern);
    game.goal = Goal::Practice;
    game.maxTicks = 10 * 60 * ticksPerSecond;
    Match bot(matchOf(game, {"grid"}, PlayerKind::Bot), makeTestBoard);
    playToEnd(bot);
    EXPECT_LT(formatReplay(bot.replay()).size(), 100'000U);

    // A restless player: twelve presses a second at uneven times, and undo to stay alive.
    Match person(matchOf(game, {"grid"}, PlayerKind::Person), makeTestBoard);
    Random random(1, Stream::Player);
    while (person.game().ending() != Ending::Limit) {
        const auto action = static_cast<Action>(random.below(actionNames.size()));
        person.apply(0, Input::press(action));
        pass(person, random.below(6));
        person.apply(0, Input::release(action));
        pass(person, random.below(6));
    }
    EXPECT_LT(formatReplay(person.replay()).size(), 100'000U);
}

} // namespace
} // namespace tumblegrid

#include "libgrid/replay/file/journal.hpp"

#include "apps/blocks/setup/boards.hpp"
#include "libgrid/board/block_files.hpp"
#include "libgrid/match/playback.hpp"
#include "libgrid/replay/file/replay_file.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/random.hpp"

#include <gmock/gmock.h>

namespace tumblegrid::blocks {
namespace {

/// A match of bots, and the journal that an autosave would have written of it.
struct Journalled {
    explicit Journalled(const std::vector<std::string>& boards) : match(setupOn(boards), makeBoard) {}

    static MatchSetup setupOn(const std::vector<std::string>& boards) {
        MatchSetup setup{.game = {.rules = Rules::of(Ruleset::Modern), .shapes = standardShapes(), .seed = 4},
                         .sides = {}};
        for (const std::string& board : boards)
            setup.sides.push_back({parseBoardChoice(board), PlayerKind::Bot});
        if (boards.size() > 1)
            setup.game.versus.emplace();
        return setup;
    }

    void playAndSave(int ticks) {
        for (int tick = 0; tick < ticks; ++tick)
            match.tick();
        text += mark ? formatContinuation(match.since(*mark)) : formatReplay(match.replay());
        mark = match.mark();
        saves.emplace_back(text.size(), match.ticks());
    }

    Match match;
    std::string text;
    std::optional<ReplayMark> mark;
    std::vector<std::pair<std::size_t, int>> saves; ///< The length of the text, and the ticks that it holds.
};

TEST(Journal, HoldsTheMatchAsItWasAtEachSave) {
    Random random(1, Stream{});
    for (const std::vector<std::string>& boards :
         {std::vector<std::string>{"grid"}, {"physics:free"}, {"grid", "physics:snap"}}) {
        Journalled game(boards);
        for (int save = 0; save < 8; ++save) {
            game.playAndSave(random.below(70));
            const Replay read = parseReplay(game.text, "journal");
            const Replay whole = game.match.replay();
            EXPECT_EQ(read.inputs, whole.inputs);
            EXPECT_EQ(read.tickChecks, whole.tickChecks);
            EXPECT_EQ(read.checksums, whole.checksums);
            EXPECT_TRUE(whole.track.starts_with(read.track));
        }
        EXPECT_TRUE(verify(parseReplay(game.text, "journal"), makeBoard).verified());
    }
}

TEST(Journal, CutAnywhereInABlockItOpensAtTheSaveBefore) {
    Journalled game({"grid"});
    for (int save = 0; save < 3; ++save)
        game.playAndSave(ticksPerSecond);
    for (std::size_t length = game.saves.front().first; length <= game.text.size(); ++length) {
        // A save is whole without its last line break.
        const auto after =
            std::ranges::find_if(game.saves, [&](auto save) { return save.first > length + 1; });
        ASSERT_EQ(parseReplay(game.text.substr(0, length), "journal").ticks(), after[-1].second) << length;
    }
}

TEST(Journal, IsReadWholeFromAMessage) {
    Journalled game({"grid"});
    for (int save = 0; save < 3; ++save)
        game.playAndSave(ticksPerSecond);
    for (const char* lineBreak : {"\r\n> ", " "}) {
        std::string message = "Look at this one: ";
        for (const char letter : game.text)
            message += letter == '\n' ? std::string(lineBreak) : std::string{letter};
        EXPECT_EQ(parseReplay(message + "Good, no?", "message").ticks(), game.match.ticks());
    }
}

TEST(Journal, DamageBeforeTheLastBlockIsRefused) {
    Journalled game({"grid"});
    for (int save = 0; save < 4; ++save)
        game.playAndSave(ticksPerSecond);
    const std::size_t second = game.saves[0].first;
    const std::size_t third = game.saves[1].first;
    const auto isRefusedFor = [](const char* cause) {
        return testing::ThrowsMessage<InputError>(testing::HasSubstr(cause));
    };
    EXPECT_THAT([&] { parseReplay(std::string(game.text).erase(third - 30, 3), "journal"); },
                isRefusedFor("does not match its seal"));
    EXPECT_THAT([&] { parseReplay(std::string(game.text).erase(second, third - second), "journal"); },
                isRefusedFor("this block is damaged"));
}

TEST(Journal, ALateSaveIsNoLargerThanAnEarlyOne) {
    Journalled game({"grid"});
    for (const int ticks : {1, ticksPerSecond, 3000, ticksPerSecond})
        game.playAndSave(ticks);
    ASSERT_FALSE(game.match.over());
    EXPECT_LT(game.saves[3].first - game.saves[2].first,
              1.5 * static_cast<double>(game.saves[1].first - game.saves[0].first));
}

TEST(Journal, GoesOnFromItsTrackWhereThePhysicsDiffers) {
    Journalled game({"physics:free"});
    for (int save = 0; save < 6; ++save)
        game.playAndSave(ticksPerSecond);
    Replay read = parseReplay(game.text, "journal");
    ++read.tickChecks[10];
    const Match resumed = resume(read, makeBoard);
    EXPECT_GT(game.match.game().tally().pieces, 3);
    EXPECT_EQ(resumed.game().tally(), game.match.game().tally());
}

TEST(Journal, OnlyASavedGameNamesItsPlayers) {
    MatchSetup setup = Journalled::setupOn({"grid", "grid"});
    setup.sides[0] = {.player = PlayerKind::Script, .script = {{5, Input::press(Action::Left)}}};
    setup.sides[1] = {.player = PlayerKind::Outside, .program = "/opt/a bot"};
    const Replay saved = Match(setup, makeBoard).savedGame();
    const MatchSetup plain = parseReplay(formatReplay(saved), "replay").setup;
    EXPECT_THAT(plain.sides[0].script, testing::IsEmpty());
    EXPECT_EQ(plain.sides[1].program, "");
    const MatchSetup read = parseReplay(formatReplay(saved) + formatPlayers(setup), "save").setup;
    EXPECT_EQ(read.sides[0].script, setup.sides[0].script);
    EXPECT_EQ(read.sides[1].program, "/opt/a bot");
}

} // namespace
} // namespace tumblegrid::blocks

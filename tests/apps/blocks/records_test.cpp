#include "apps/blocks/setup/boards.hpp"
#include "apps/blocks/store/game_store.hpp"
#include "apps/blocks/store/replay_files.hpp"
#include "apps/storage/database.hpp"
#include "libgrid/board/block_files.hpp"
#include "libgrid/match/playback.hpp"
#include "libgrid/replay/file/replay_file.hpp"
#include "libpuzzle/base/random.hpp"
#include "libpuzzle/base/text_file.hpp"
#include "tests/support/files.hpp"
#include "tests/support/grid/grid_player.hpp"
#include "tests/support/mishaps.hpp"

#include <gmock/gmock.h>

#include <set>
#include <thread>

namespace tumblegrid::blocks {
namespace {

/// A person's game of that many hard drops.
Match droppedGame(int drops, Goal goal = Goal::Marathon, PlayerKind player = PlayerKind::Person) {
    Match match(
        {.game = {.shapes = standardShapes(), .goal = goal, .seed = 5}, .sides = {{.player = player}}},
        makeBoard);
    for (int drop = 0; drop < drops; ++drop) {
        match.apply(0, Input::press(Action::HardDrop));
        match.apply(0, Input::release(Action::HardDrop));
        match.tick();
    }
    return match;
}

GameRecord cardOf(const Match& match) {
    return recordOf(match.setup(), match.outcome());
}

TEST(Records, OnlyAPersonsFinishedGameIsRanked) {
    EXPECT_TRUE(cardOf(droppedGame(30)).ranked());
    EXPECT_FALSE(cardOf(droppedGame(3)).ranked()) << "unfinished";
    EXPECT_FALSE(cardOf(droppedGame(30, Goal::Practice)).ranked());
    EXPECT_FALSE(cardOf(droppedGame(30, Goal::Sprint)).ranked()) << "a lost race has no time";
    for (const PlayerKind player : {PlayerKind::Bot, PlayerKind::Script}) {
        Match match = droppedGame(0, Goal::Ultra, player);
        playToEnd(match);
        EXPECT_FALSE(cardOf(match).ranked());
    }
}

TEST(Records, NoPointsAreNoRecord) {
    GameRecord game = cardOf(droppedGame(30));
    game.score = 0;
    EXPECT_FALSE(bestOf({game}, game.category));
    game.score = 1;
    EXPECT_TRUE(bestOf({game}, game.category));
}

TEST(Records, AnUnusualGameHasACategoryOfItsOwn) {
    const Match match = droppedGame(1);
    MatchSetup setup = match.setup();
    EXPECT_EQ(cardOf(match).category, (GameRecord::Category{"grid", "classic", "marathon", ""}));
    setup.game.rules.width = 6;
    EXPECT_EQ(recordOf(setup, match.outcome()).category.variant, "6x19");
    setup.game.queue = "IIII";
    EXPECT_EQ(recordOf(setup, match.outcome()).category.variant, "custom");
}

TEST(Records, EachChallengeHasRecordsOfItsOwn) {
    const Match match = droppedGame(1);
    const auto variantOf = [&](const std::string& board, Challenge challenge, std::optional<double> clearAt) {
        MatchSetup setup = match.setup();
        setup.sides[0].board = parseBoardChoice(board);
        setup.sides[0].board.challenge = challenge;
        setup.sides[0].board.clearAt = clearAt;
        return recordOf(setup, match.outcome()).category.variant;
    };
    EXPECT_EQ(variantOf("physics:free", Challenge::Normal, {}), "");
    EXPECT_EQ(variantOf("physics:free", Challenge::Normal, 0.81), "");
    EXPECT_EQ(variantOf("physics:free", Challenge::Easy, {}), "easy");
    EXPECT_EQ(variantOf("physics:free", Challenge::Hard, 0.5), "hard, custom");
    EXPECT_EQ(variantOf("physics:snap", Challenge::Easy, {}), "");
}

TEST(Records, AnEngineInWhichNothingTumblesHasRecordsOfItsOwn) {
    const Match match = droppedGame(1);
    const auto variantOn = [&](const std::string& board) {
        MatchSetup setup = match.setup();
        setup.sides[0].board = parseBoardChoice(board);
        return recordOf(setup, match.outcome()).category.variant;
    };
    EXPECT_EQ(variantOn("physics:snap:bullet"), "");
    EXPECT_EQ(variantOn("physics:snap:builtin"), "builtin");
}

TEST(Records, TheBestIsTheHighestScoreOrTheShortestRaceAndTheFirstToGetIt) {
    const GameRecord::Category sprint{"grid", "modern", "sprint", ""};
    const GameRecord::Category ultra{"grid", "modern", "ultra", ""};
    const auto card = [](const GameRecord::Category& category, int id, int figure) {
        return GameRecord{.category = category,
                          .player = "person",
                          .ending = "goal",
                          .score = figure,
                          .ticks = figure,
                          .id = id};
    };
    const std::vector games{card(sprint, 5, 70), card(ultra, 4, 99), card(sprint, 3, 70), card(sprint, 2, 90),
                            card(ultra, 1, 10)};
    EXPECT_EQ(bestOf(games, sprint)->id, 3);
    EXPECT_EQ(bestOf(games, ultra)->id, 4);
}

class GameStoreTest : public testing::Test {
protected:
    GameRecord finish() {
        GameSlot fresh;
        return finish(fresh);
    }
    GameRecord finish(GameSlot& where) { return store.finish(cardOf(lost), lost.replay(), where); }
    void keep(GameSlot& where) { store.keep(cardOf(begun), begun.replay(), where); }
    auto replayFiles() const {
        std::error_code none;
        return std::distance(std::filesystem::directory_iterator(store.replayFolder(), none), {});
    }
    std::string databaseBytes() const { return readBytes(folder / "games.db", 1 << 24); }

    void expectEveryGameOpens() const {
        for (const auto& list : {store.history(), store.unfinished()})
            for (const GameRecord& card : list)
                EXPECT_EQ(verify(store.replayOf(card), makeBoard).outcome[0].snapshot.tally.pieces,
                          card.pieces);
        EXPECT_THAT(notices, testing::IsEmpty());
    }

    TempFolder folder;
    std::vector<std::string> notices;
    GameStore store{folder.path(), [this](const std::string& notice) { notices.push_back(notice); }};
    GameSlot slot;
    Match lost = droppedGame(30);
    Match begun = droppedGame(3);
};

TEST_F(GameStoreTest, ReadingStoresNothing) {
    EXPECT_TRUE(store.history().empty());
    EXPECT_TRUE(is_empty(folder.path()));
}

TEST_F(GameStoreTest, AKeptGameGoesOnAndThenJoinsTheHistory) {
    keep(slot);
    keep(slot);
    ASSERT_EQ(store.unfinished().size(), 1U);
    EXPECT_EQ(resume(store.replayOf(store.unfinished()[0]), makeBoard).game().checksum(),
              begun.game().checksum());
    const GameRecord card = finish(slot);
    EXPECT_TRUE(store.unfinished().empty());
    EXPECT_TRUE(verify(store.replayOf(store.history().at(0)), makeBoard).verified());
    store.remove(card);
    EXPECT_TRUE(store.history().empty());
    EXPECT_TRUE(is_empty(store.replayFolder()));
}

TEST_F(GameStoreTest, AGameThatOneCopyPlaysCannotBeTakenUpOrRemovedByAnother) {
    for (int save = 0; save < 2; ++save) {
        keep(slot);
        EXPECT_THROW(store.claim(store.unfinished().at(0)), StorageUnavailable);
        EXPECT_THROW(store.remove(store.unfinished().at(0)), StorageUnavailable);
    }
    slot = {};
    const GameSlot other = store.claim(store.unfinished().at(0));
    EXPECT_THROW(store.claim(store.unfinished().at(0)), StorageUnavailable);
}

TEST_F(GameStoreTest, TwoCopiesThatStartAtOnceKeepBothGames) {
    const auto playOn = [&] {
        GameSlot own;
        for (int save = 0; save < 10; ++save)
            keep(own);
    };
    std::thread other(playOn);
    playOn();
    other.join();
    EXPECT_EQ(store.unfinished().size(), 2U);
    expectEveryGameOpens();
}

TEST_F(GameStoreTest, OneGameHasOneRowAndOneReplayWhateverFailsOrIsUndone) {
    Random random(3, Stream{});
    keep(slot);
    for (int step = 0; step < 80; ++step) {
        const bool ends = random.below(2) == 0;
        const int room = random.below(4); // For nothing, for the replay but not the database, or for all.
        try {
            const FullDisk disk(room == 0 ? 100 : room == 1 ? 4000 : 1 << 30);
            ends ? void(finish(slot)) : keep(slot);
        } catch (const testing::AssertionException&) {
            throw; // The test is skipped.
        } catch (const std::runtime_error&) {
            ASSERT_LT(room, 2);
        }
        if (const auto saved = store.unfinished(); !saved.empty() && random.below(3) == 0) {
            slot = {}; // The program ends, and a later one goes on.
            slot = store.claim(saved[0]);
        }
        ASSERT_EQ(store.history().size() + store.unfinished().size(), 1U) << step;
        ASSERT_LE(replayFiles(), room < 2 || ends ? 1 : 0) << step;
        expectEveryGameOpens();
    }
}

TEST_F(GameStoreTest, ACategorysHistoryHasOnlyItsFinishedGames) {
    const GameRecord card = finish();
    keep(slot);
    lost = droppedGame(30, Goal::Ultra);
    finish();
    EXPECT_THAT(store.historyOf(card.category),
                testing::ElementsAre(testing::Field(&GameRecord::id, card.id)));
}

TEST_F(GameStoreTest, AReplayThatCouldNotBeReadBackIsNotWritten) {
    Replay endless = begun.replay();
    endless.tickChecks.resize(maxReplayTicks + 1);
    const std::filesystem::path file = folder.write("a.tumble", "old");
    EXPECT_THAT([&] { writeReplay(file, endless); },
                testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("a.tumble")));
    EXPECT_EQ(readBytes(file, 100), "old");
}

TEST_F(GameStoreTest, AnEmptiedDatabaseIsReportedButOneThatFailedToBeMadeIsNot) {
    {
        const FullDisk full(4000); // There is room for the replay alone.
        EXPECT_THROW(keep(slot), StorageUnavailable);
    }
    finish();
    EXPECT_THAT(notices, testing::IsEmpty());
    folder.write("games.db", "");
    EXPECT_EQ(store.history().size(), 1U);
    EXPECT_THAT(notices, testing::ElementsAre(testing::HasSubstr("damaged")));
}

TEST_F(GameStoreTest, KillNineLosesNoGameThatWasStored) {
    for (std::size_t round = 1; round <= 10; ++round) {
        killWhileWriting(std::chrono::microseconds(round * 1300), [&](int) {
            finish();
            keep(slot);
        });
        EXPECT_EQ(store.unfinished().size(), round);
        EXPECT_GE(store.history().size(), round);
    }
    expectEveryGameOpens();
}

TEST_F(GameStoreTest, AFullDiskOrAReadOnlyFolderHarmsNothing) {
    keep(slot);
    const auto expectRefusals = [&] {
        EXPECT_THROW(keep(slot), std::runtime_error);
        EXPECT_THROW(finish(slot), std::runtime_error);
    };
    {
        const FullDisk full(100);
        expectRefusals();
    }
    const ReadOnlyFolder readOnly(folder.path());
    expectRefusals();
    EXPECT_EQ(store.unfinished().size(), 1U);
    expectEveryGameOpens();
}

TEST_F(GameStoreTest, ADamagedDatabaseIsSetAsideAndItsGamesAreListedAgain) {
    const GameRecord card = finish();
    const std::string damaged = databaseBytes().replace(4096, 4096, std::string(4096, 'x'));
    folder.write("games.db", damaged);
    EXPECT_THAT(store.historyOf(card.category),
                testing::ElementsAre(testing::Field(&GameRecord::replayName, card.replayName)));
    EXPECT_THAT(notices, testing::ElementsAre(testing::HasSubstr("set aside as games.db.damaged")));
    EXPECT_EQ(readBytes(folder / "games.db.damaged", 1 << 24), damaged);
    EXPECT_TRUE(store.replayOf(card).finished);
    finish();
    EXPECT_EQ(store.history().size(), 2U);
}

TEST_F(GameStoreTest, EveryKindOfGameComesBackAsItWasListed) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(dataFile("../replays")))
        if (entry.path().extension() == replayExtension) {
            const Replay replay = readReplay(entry.path());
            GameSlot own;
            store.finish(recordOf(replay.setup, verify(replay, makeBoard).outcome), replay, own);
        }
    keep(slot);
    const auto listed = [&] {
        std::set<std::tuple<std::string, bool, GameRecord::Category, std::string, std::string, std::int64_t,
                            int, int, int>>
            all;
        for (const auto& list : {store.history(), store.unfinished()})
            for (const GameRecord& card : list)
                all.emplace(card.replayName, card.unfinished, card.category, card.player, card.ending,
                            card.score, card.lines, card.pieces, card.ticks);
        return all;
    };
    const auto before = listed();
    ASSERT_GT(before.size(), 30U);
    remove(folder / "games.db");
    EXPECT_EQ(listed(), before);
    keep(slot);
    EXPECT_EQ(listed(), before) << "the game in play keeps its one row";
}

TEST_F(GameStoreTest, AnOlderDatabaseGetsBackTheGamesSinceButNoneThatWasRemoved) {
    finish();
    const std::string backup = databaseBytes();
    store.remove(finish());
    const GameRecord later = finish();
    folder.write("replays/2020-01-01-120000-cut-short.tumble", "tumblegrid-replay 2");
    copy(store.replayFolder() / later.replayName, store.replayFolder() / "a friend's.tumble");
    folder.write("games.db", backup);
    EXPECT_THAT(
        store.history(),
        testing::UnorderedElementsAre(
            testing::Field(&GameRecord::replayName, testing::Ne(later.replayName)),
            testing::AllOf(testing::Field(&GameRecord::replayName, later.replayName),
                           testing::Field(&GameRecord::time, testing::AllOf(testing::Ge(later.time - 60),
                                                                            testing::Le(later.time))))));
}

TEST_F(GameStoreTest, AnOlderDatabaseHidesNoGameThatHasEndedSince) {
    keep(slot);
    const std::string backup = databaseBytes();
    finish(slot);
    folder.write("games.db", backup);
    EXPECT_THAT(store.unfinished(), testing::IsEmpty());
    EXPECT_THAT(store.history(), testing::ElementsAre(testing::Property(&GameRecord::ranked, true)));
}

TEST_F(GameStoreTest, AnUnfinishedGameOfVersionOneOutlivesItsDatabaseOnceItHasBeenListed) {
    copy(dataFile("games-v1"), folder.path(), std::filesystem::copy_options::recursive);
    ASSERT_EQ(store.unfinished().size(), 1U);
    folder.write("games.db", "damaged");
    EXPECT_THAT(store.unfinished(), testing::ElementsAre(testing::Field(&GameRecord::pieces, 3)));
}

TEST_F(GameStoreTest, ANewerDatabaseIsLeftUntouched) {
    const std::array later{"CREATE TABLE games (id)", "CREATE TABLE medals (id)", "CREATE TABLE cups (id)"};
    Database::create(folder / "games.db", later);
    const std::string before = databaseBytes();
    EXPECT_THROW(store.history(), NewerData);
    EXPECT_THROW(keep(slot), NewerData);
    EXPECT_EQ(databaseBytes(), before);
}

TEST_F(GameStoreTest, TheVersionOneSampleOpensWhole) {
    copy(dataFile("games-v1"), folder.path(), std::filesystem::copy_options::recursive);
    ASSERT_EQ(store.history().size(), 1U);
    EXPECT_TRUE(store.history()[0].ranked());
    EXPECT_EQ(store.history()[0].category, (GameRecord::Category{"grid", "modern", "marathon", ""}));
    ASSERT_EQ(store.unfinished().size(), 1U);
    EXPECT_EQ(resume(store.replayOf(store.unfinished()[0]), makeBoard).game().tally().pieces, 3);
    expectEveryGameOpens();

    const GameRecord saved = store.unfinished()[0];
    slot = store.claim(saved);
    store.keep(saved, store.replayOf(saved), slot);
    EXPECT_TRUE(exists(folder / "unfinished" / saved.replayName));
    EXPECT_EQ(store.unfinished().size(), 1U);
    expectEveryGameOpens();
}

TEST_F(GameStoreTest, TheVersionTwoSampleOpensWhole) {
    copy(dataFile("games-v2"), folder.path(), std::filesystem::copy_options::recursive);
    ASSERT_EQ(store.history().size(), 1U);
    ASSERT_EQ(store.unfinished().size(), 1U);
    const Replay killed = store.replayOf(store.unfinished()[0]);
    EXPECT_EQ(killed.ticks(), store.unfinished()[0].ticks);
    EXPECT_GT(killed.ticks(), 3 * ticksPerSecond);
    EXPECT_THAT(killed.setup.sides.at(1).script, testing::SizeIs(20));
    expectEveryGameOpens();
}

} // namespace
} // namespace tumblegrid::blocks

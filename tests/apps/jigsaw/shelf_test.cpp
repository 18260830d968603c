#include "apps/jigsaw/jigsaw_options.hpp"
#include "apps/jigsaw/joinings.hpp"
#include "apps/jigsaw/online/guest_session.hpp"
#include "apps/jigsaw/online/host_session.hpp"
#include "apps/jigsaw/opening.hpp"
#include "apps/jigsaw/table_clock.hpp"
#include "apps/options/common_options.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/text_file.hpp"
#include "tests/support/files.hpp"
#include "tests/support/mishaps.hpp"
#include "tests/support/waiting.hpp"

#include <gmock/gmock.h>

#include <fstream>
#include <set>

namespace tumblegrid::jigsaw {

using testing::ElementsAre;
using testing::HasSubstr;

class JigsawShelf : public testing::Test {
protected:
    OpenedJigsaw open(const OpenRequest& order) const {
        return openJigsaw(order, shelf, [](double) { return true; });
    }

    /// Sets `file` to its file.
    std::unique_ptr<JigsawSession>
    start(const std::string& picture = dataFile("pictures/plain.png").string()) {
        Options options;
        options.argument = picture;
        options.set(&JigsawOptions::pieces, 24);
        auto session = open({options}).session;
        session->table().tidy();
        session->store({}, false);
        if (session->finishSaving().empty())
            file = entryOf(*session).file;
        return session;
    }

    /// The latest.
    ShelfEntry entryOf(const JigsawSession& session) const {
        for (const ShelfEntry& entry : shelf.list(false).entries)
            if (entry.stamp.identity == session.identity())
                return entry;
        throw std::runtime_error("it is not on the shelf");
    }

    void runSql(const char* sql) const { Database(file, std::array{"", "", "", ""}, {}).run(sql); }

    OpenedJigsaw resume(bool keep = true) const {
        Options options;
        options.set(&JigsawOptions::resume, true);
        return open({.options = options, .keep = keep});
    }

    static void place(JigsawSession& session, PieceId piece) {
        Table& table = session.table();
        table.lift(piece, {});
        table.carry(-table.layout().state(piece).at.shift);
        table.drop(1);
        session.store({}, false);
    }

    static void solve(JigsawSession& session, double seconds) {
        session.table().passTime(seconds);
        for (PieceId piece = 0; piece < session.table().cut().count(); ++piece)
            place(session, piece);
    }

    std::unique_ptr<JigsawSession> seatGuestAt(JigsawSession& host) const {
        if (host.netSession() == nullptr)
            hostJigsaw(host, {.host = "127.0.0.1:0"}, {});
        PuzzleDownload visit(std::make_unique<net::Link>(host.netSession()->link().invitation(), "Bob"));
        std::unique_ptr<JigsawSession> guest;
        if (!eventually([&] {
                host.netSession()->poll();
                return (guest = visit.poll()) != nullptr;
            }))
            throw std::runtime_error("the guest was never seated");
        guest->keepCopy(guestShelf);
        return guest;
    }

    static void awaitOneTable(JigsawSession& host, JigsawSession& guest) {
        EXPECT_TRUE(eventually([&] {
            for (JigsawSession* each : {&host, &guest}) {
                each->netSession()->poll();
                each->store({}, false);
            }
            return host.table().layout().states() == guest.table().layout().states();
        }));
    }

    std::vector<double> solvedSeconds() const {
        std::vector<double> seconds;
        std::ranges::transform(shelf.solvedTimes(), std::back_inserter(seconds), &SolvedTime::seconds);
        return seconds;
    }

    std::string bytes() const { return readBytes(file, 1 << 20); }

    TempFolder folder;
    Shelf shelf{folder.path()};
    Shelf guestShelf{folder / "guest"};
    std::filesystem::path file = folder / "jigsaws/1.sqlite";

    /// Closes the file again, since Windows cannot delete one that is open.
    ShelfEntry storedEntry() const { return JigsawFile(file).entry(); }
};

TEST_F(JigsawShelf, AJigsawComesBackExactlyAfterItsPhotoIsDeleted) {
#ifdef _WIN32
    const std::string quote = "'"; // No file's name can hold the other.
#else
    const std::string quote = "\"";
#endif
    const auto photo = folder.write("l'été" + quote + "; DROP TABLE piece.jpg",
                                    readBytes(dataFile("pictures/exif-6.jpg"), 9999));
    const auto first = start(photo.string());
    first->table().undo();
    const std::vector<PieceState> shuffled = first->table().layout().states();
    first->table().passTime(12.5);
    place(*first, 3);
    std::filesystem::remove(photo);
    ASSERT_TRUE(eventually([&] { return shelf.list().entries.at(0).progress.placed == 1; }));

    const auto again = resume(false).session;
    EXPECT_EQ(again->setup(), first->setup());
    EXPECT_EQ(again->setup().title, "l'été" + quote + "; DROP TABLE piece");
    EXPECT_TRUE(again->picture().full() == first->picture().full());
    EXPECT_TRUE(again->table().cut().plan() == first->table().cut().plan());
    EXPECT_EQ(again->table().layout().states(), first->table().layout().states());
    EXPECT_EQ(again->table().seconds(), 12.5);
    again->table().restart();
    EXPECT_EQ(again->table().layout().states(), shuffled);
}

TEST_F(JigsawShelf, ANewJigsawOverwritesNoneAndResumeTakesTheLatestUnfinished) {
    EXPECT_THROW(resume(), InputError);
    place(*start(), 0);
    const std::uint64_t latestUnfinished = start()->setup().seed;
    auto solved = start();
    for (PieceId piece = 0; piece < 24; ++piece)
        place(*solved, piece);
    solved.reset();
    std::vector<int> placed;
    for (const ShelfEntry& entry : shelf.list().entries)
        placed.push_back(entry.progress.placed);
    EXPECT_THAT(placed, ElementsAre(0, 1, 24));
    EXPECT_EQ(resume().session->setup().seed, latestUnfinished);
}

TEST_F(JigsawShelf, TwoCopiesOfOneJigsawEachKeepTheirOwnMoves) {
    auto one = start();
    auto [other, notices, exportFailure] = resume();
    EXPECT_THAT(notices, ElementsAre(HasSubstr("open in another window")));
    EXPECT_THROW(shelf.discard(storedEntry()), StorageUnavailable);
    place(*one, 1);
    place(*other, 2);
    one.reset();
    other.reset();
    EXPECT_TRUE(JigsawFile(file).read().states[1].placed);
    EXPECT_FALSE(JigsawFile(file).read().states[2].placed);
    shelf.discard(storedEntry());
    ASSERT_EQ(shelf.list().entries.size(), 1U);
    EXPECT_TRUE(JigsawFile(shelf.list().entries[0].file).read().states[2].placed);
}

TEST_F(JigsawShelf, KillNineDuringAnyWriteLeavesEveryJigsawWhole) {
    const SavedJigsaw sample = JigsawFile(dataFile("jigsaw-v1.sqlite")).read();
    const auto writeOne = [&](int) {
        const FileLock claim = shelf.claimNewFile();
        JigsawFile::create(claim.file(), sample);
        for (int round = 1; round <= 3; ++round) {
            std::vector<PieceChange> all(sample.states.size());
            for (PieceId piece = 0; piece < std::ssize(all); ++piece)
                all[piece] = {piece, {.group = piece, .layer = round}};
            JigsawFile(claim.file(), {})
                .update(all, {.seconds = 1000.0 * round}, sample.stamp.savedAt, sample.stamp, {});
        }
    };
    for (int attempt = 0; attempt < 25; ++attempt)
        killWhileWriting(std::chrono::microseconds(700 * attempt), writeOne);
    const ShelfListing listing = shelf.list();
    EXPECT_THAT(listing.notices, testing::IsEmpty());
    EXPECT_GE(listing.entries.size(), 25U);
    for (const ShelfEntry& entry : listing.entries) {
        const SavedJigsaw saved = JigsawFile(entry.file).read();
        const auto ofThisRound = [&](const PieceState& state) {
            return 1000.0 * state.layer == saved.progress.seconds;
        };
        EXPECT_TRUE(saved.states == sample.states || std::ranges::all_of(saved.states, ofThisRound));
    }
}

TEST_F(JigsawShelf, OnAFullDiskPlayGoesOnAndNothingIsLostOnceThereIsRoom) {
    auto begun = start();
    std::optional<FullDisk> full(100);
    auto unborn = start();
    place(*begun, 1);
    place(*unborn, 1);
    const bool bothFail =
        eventually([&] { return !begun->storageProblem().empty() && !unborn->storageProblem().empty(); });
    full.reset();
    EXPECT_TRUE(bothFail);

    place(*begun, 2);
    EXPECT_TRUE(eventually([&] { return begun->storageProblem().empty(); }));
    EXPECT_EQ(JigsawFile(file).entry().progress.placed, 2);
    EXPECT_TRUE(eventually([&] { return unborn->storageProblem().empty(); }));
    EXPECT_TRUE(JigsawFile(entryOf(*unborn).file).read().states[1].placed);
}

TEST_F(JigsawShelf, FromAReadOnlyFolderAJigsawOpensAndSaysThatItIsNotSaved) {
    place(*start(), 1);
    const std::string before = bytes();
    const ReadOnlyFolder readOnly(folder.path());
    auto session = resume().session;
    place(*session, 2);
    EXPECT_EQ(session->table().layout().placedCount(), 2);
    EXPECT_THAT(session->storageProblem(), HasSubstr("readonly"));
    EXPECT_THAT(session->finishSaving(), HasSubstr("could not be saved"));
    session.reset();
    EXPECT_EQ(bytes(), before);
}

TEST_F(JigsawShelf, ADamagedJigsawIsSetAsideAndTheOneBeforeItOpens) {
    const std::uint64_t sound = start()->setup().seed;
    const std::vector<std::function<void()>> harms{
        [&] { std::ofstream(file) << std::string(5000, 'x'); },
        [&] { std::filesystem::resize_file(file, 9000); },
        [&] { std::filesystem::resize_file(file, 0); },
        [&] { runSql("UPDATE source SET picture = substr(picture, 1, 300)"); },
        [&] { runSql("UPDATE source SET cut = substr(cut, 1, 301)"); },
        [&] { runSql("UPDATE piece SET group_id = 900 WHERE id = 4"); },
        [&] { runSql("DELETE FROM first_piece WHERE id = 4"); },
        [&] { runSql("UPDATE jigsaw SET crop_left = 2"); },
        [&] { runSql("UPDATE jigsaw SET cut_style = 99"); },
        [&] { runSql("UPDATE jigsaw SET table_right = 1e300"); }};
    for (const auto& harm : harms) {
        start();
        harm();
        const std::string harmed = readBytes(file, 1 << 20);
        EXPECT_THAT(resume(false).notices, ElementsAre(HasSubstr("is damaged: " + file.string())));
        EXPECT_EQ(readBytes(file, 1 << 20), harmed) << "a headless run changes nothing";
        const OpenedJigsaw opened = resume();
        EXPECT_THAT(opened.notices, ElementsAre(HasSubstr("set aside as " + file.string() + ".damaged")));
        EXPECT_EQ(opened.session->setup().seed, sound);
        EXPECT_EQ(readBytes(file.string() + ".damaged", 1 << 20), harmed);
    }
}

TEST_F(JigsawShelf, AFileDamagedInMidPlayIsSetAsideAndWrittenAnew) {
    auto session = start();
    std::ofstream(file) << std::string(5000, 'x');
    place(*session, 1);
    EXPECT_TRUE(eventually([&] { return !session->takeStorageNotice().empty(); }));
    session.reset();
    EXPECT_TRUE(resume().session->table().layout().state(1).placed);
    EXPECT_TRUE(std::filesystem::exists(file.string() + ".damaged"));
}

TEST_F(JigsawShelf, AFileReplacedRolledBackOrRemovedInMidPlayLosesNeitherJigsaw) {
    start();
    const std::string another = bytes();
    const std::string ofRelease = readBytes(dataFile("jigsaw-v2.sqlite"), 1 << 20);
    for (int mishap = 0; mishap < 4; ++mishap) {
        const auto session = start();
        const std::string earlier = bytes();
        place(*session, 1);
        session->finishSaving();
        const std::string intruder = std::array{another, ofRelease, earlier, std::string()}[mishap];
        if (intruder.empty())
            std::filesystem::remove(file);
        else
            std::filesystem::rename(folder.write("incoming", intruder), file);
        if (mishap > 0) // Without a move, too, it is written anew.
            place(*session, 2);
        EXPECT_TRUE(eventually([&] { return !session->takeStorageNotice().empty(); }));
        EXPECT_EQ(session->finishSaving(), "");
        EXPECT_EQ(JigsawFile(entryOf(*session).file).read().states, session->table().layout().states());
        EXPECT_TRUE(intruder.empty() || bytes() == intruder) << mishap;
    }
}

TEST_F(JigsawShelf, ACardNeverDeletesOrRenamesAnotherJigsawThatHasTakenItsFile) {
    const ShelfEntry card = entryOf(*start());
    start();
    std::filesystem::rename(file, card.file);
    EXPECT_THROW(shelf.discard(card), StorageUnavailable);
    EXPECT_THROW(Shelf::amend(card, {.title = "Sea"}), StorageUnavailable);
    EXPECT_EQ(shelf.list().entries.at(0).setup.title, "plain");
}

TEST_F(JigsawShelf, TwoMachinesNeverGiveOneNameToJigsawsThatHoldWork) {
    Options options;
    options.set(&RunOptions::seed, std::uint64_t{1});
    std::set<std::filesystem::path> names;
    for (const char* machine : {"desk", "laptop"}) {
        shelf = Shelf(folder / machine);
        place(*open({options}).session, 0);
        EXPECT_THAT(shelf.list().untouched, testing::IsEmpty());
        names.insert(shelf.list().entries.at(0).file.filename());
    }
    EXPECT_EQ(names.size(), 2U);
}

TEST_F(JigsawShelf, AJigsawOfANewerVersionIsLeftUntouched) {
    start();
    runSql("PRAGMA user_version = 5");
    const std::string before = bytes();
    const OpenedJigsaw opened = resume();
    EXPECT_EQ(opened.session, nullptr);
    EXPECT_THAT(opened.notices, ElementsAre(HasSubstr("newer version")));
    const std::filesystem::path newer = file;
    start();
    EXPECT_EQ(readBytes(newer, 1 << 20), before);
}

TEST_F(JigsawShelf, TheVersionOneSampleStillOpens) {
    folder.write("jigsaws/1.sqlite", readBytes(dataFile("jigsaw-v1.sqlite"), 1 << 20));
    const auto session = resume().session;
    const Layout& layout = session->table().layout();
    EXPECT_EQ(
        session->setup(),
        (JigsawSetup{.title = "truecolour-half", .seed = 7, .ghost = Ghost::Clear, .snap = SnapReach::Wide}));
    EXPECT_EQ(session->picture().full().width, 120);
    EXPECT_EQ(layout.cut().count(), 6);
    EXPECT_TRUE(layout.state(0).placed);
    EXPECT_THAT(layout.groupOf(4), testing::UnorderedElementsAre(4, 5));
    EXPECT_EQ(layout.state(2).tray, 3);
}

TEST_F(JigsawShelf, AVersionOneJigsawIsBroughtUpToDateByItsFirstMoveAndLosesNothing) {
    folder.write("jigsaws/1.sqlite", readBytes(dataFile("jigsaw-v1.sqlite"), 1 << 20));
    const std::string untouched = bytes();
    const SavedJigsaw before = JigsawFile(file).read();
    shelf.discardUntouched();
    EXPECT_EQ(shelf.list().entries.size(), 1U);
    EXPECT_EQ(bytes(), untouched);

    place(*resume().session, 1);
    EXPECT_NE(bytes(), untouched);
    const auto session = resume().session;
    EXPECT_TRUE(session->table().layout().state(1).placed);
    session->table().undo();
    EXPECT_EQ(session->table().layout().states(), before.states);
    EXPECT_EQ(session->setup(), before.setup);
}

TEST_F(JigsawShelf, TheOwlAsRelease1StoredItOpensWhole) {
    const Picture today = start("owl")->picture().full();
    const std::uint64_t identity = start(dataFile("owl-v1.svg").string())->identity();
    const auto session = open({.file = file}).session;
    ASSERT_EQ(session->identity(), identity);
    const Picture& stored = session->picture().full();
    ASSERT_EQ((Size{stored.width, stored.height}), (Size{today.width, today.height}));
    int worst = 0;
    for (std::size_t i = 0; i < today.pixels.size(); ++i)
        for (const auto channel : {&Pixel::red, &Pixel::green, &Pixel::blue})
            worst = std::max(worst, std::abs(stored.pixels[i].*channel - today.pixels[i].*channel));
    EXPECT_LE(worst, 16) << "only the rounding of translucent edges may differ";
}

TEST_F(JigsawShelf, TheVersionTwoSampleStillOpens) {
    folder.write("jigsaws/1.sqlite", readBytes(dataFile("jigsaw-v2.sqlite"), 1 << 20));
    folder.write("jigsaws/ledger.db", readBytes(dataFile("jigsaw-ledger-v1.db"), 1 << 20));
    const auto session = resume().session;
    EXPECT_EQ(session->setup(), (JigsawSetup{"Sample", 7, Ghost::None, SnapReach::Wide, false, false, true,
                                             CutStyle::Hexagons}));
    EXPECT_EQ(session->picture().full().width, 120) << "cropped from 240";
    EXPECT_EQ(session->progress().best, 42);
    EXPECT_THAT(session->progress().viewState, HasSubstr("Sky"));
    EXPECT_THAT(solvedSeconds(), ElementsAre(42));
    EXPECT_EQ(shelf.solveTimes().notes().at("picker order"), "date");
    Table& table = session->table();
    EXPECT_EQ(table.layout().state(3).at.tilt, 0.25);
    EXPECT_EQ(table.layout().placedCount(), 1);
    table.redo();
    EXPECT_EQ(table.layout().placedCount(), 2);
    for (int move = 0; move < 3; ++move)
        table.undo();
    EXPECT_TRUE(table.isSolved()) << "as it was before its restart";
}

TEST_F(JigsawShelf, APuzzleFileThatReleaseOneOneLeftUntouchedIsKeptAndGoesOn) {
    folder.write("jigsaws/1.sqlite", readBytes(dataFile("jigsaw-v2-gift.sqlite"), 1 << 20));
    shelf.discardUntouched();
    Options options;
    options.argument = dataFile("fuzz/tumblejig/classic.tumblejig").string();
    place(*open({options}).session, 0);
    EXPECT_EQ(open({options}).session->table().layout().placedCount(), 1);
    ASSERT_EQ(shelf.list().entries.size(), 1U);
    EXPECT_EQ(shelf.list().entries[0].setup.title, "For Sunday");
}

TEST_F(JigsawShelf, TheVersionThreeSampleStillOpens) {
    folder.write("jigsaws/1.sqlite", readBytes(dataFile("jigsaw-v3.sqlite"), 1 << 20));
    const auto session = resume().session;
    Table& table = session->table();
    EXPECT_NE(table.layout().states(), table.firstDeal().states);
    ASSERT_EQ(session->progress().checkpoints.size(), 1U);
    EXPECT_EQ(session->progress().checkpoints[0]->name, "Before 1 played");
    EXPECT_TRUE(table.restore(session->progress().checkpoints[0]->states));
    EXPECT_EQ(table.layout().states(), table.firstDeal().states);
}

TEST_F(JigsawShelf, TheVersionFourSampleStillOpens) {
    folder.write("jigsaws/1.sqlite", readBytes(dataFile("jigsaw-v4.sqlite"), 1 << 20));
    folder.write("jigsaws/ledger.db", readBytes(dataFile("jigsaw-ledger-v2.db"), 1 << 20));
    const auto session = resume().session;
    EXPECT_EQ(session->setup().message, "For you");
    EXPECT_THAT(session->progress().joinings, ElementsAre(Joining{2, ""}, Joining{0, "Bob"}));
    EXPECT_TRUE(std::ranges::any_of(session->table().layout().states(),
                                    [](const PieceState& each) { return each.at.twelfths != 0; }));
    const std::vector<SolvedTime> times = shelf.solveTimes().times();
    ASSERT_EQ(times.size(), 1U);
    EXPECT_EQ(times[0].picture, "owl");
    EXPECT_EQ(times[0].together, "Bob");

    Options options;
    options.argument = dataFile("fuzz/tumblejig/message.tumblejig").string();
    EXPECT_EQ(open({options}).session->setup().message, "For you");
}

TEST_F(JigsawShelf, TheOrderOfJoiningOutlivesClosingAndAnUndoneRestart) {
    auto session = start();
    for (const PieceId piece : {7, 3, 20})
        place(*session, piece);
    session->table().restart();
    session->store({}, false);
    session->table().undo();
    session->store({}, false);
    session.reset();
    session = resume().session;
    place(*session, 1);
    EXPECT_THAT(std::span<const PieceId>(orderOfJoining(session->progress().joinings, 24)).last(4),
                ElementsAre(7, 3, 20, 1));
}

TEST_F(JigsawShelf, UndoAndRedoGoOnAsIfTheWindowHadNeverClosed) {
    auto session = start();
    const Cut cut = session->table().cut();
    const SavedJigsaw saved = JigsawFile(file).read();
    Table twin(cut, saved.first);
    twin.tidy();
    Random random(5, Stream::Scatter);
    for (int move = 0; move < 120; ++move) {
        const int kind = random.below(7);
        const PieceId piece = random.below(cut.count());
        for (Table* table : {&session->table(), &twin}) {
            if (kind < 2) {
                table->undo();
            } else if (kind == 2) {
                table->redo();
            } else {
                table->lift(piece, {});
                table->carry(kind == 3 ? -table->layout().state(piece).at.shift : Vec2{9.0 * kind, 7});
                table->drop(1);
            }
        }
        session->store({}, false);
        if (move % 12 == 11) {
            session.reset();
            session = resume().session;
        }
        ASSERT_EQ(session->table().history().steps.size(), twin.history().steps.size()) << move;
        for (PieceId each = 0; each < cut.count(); ++each)
            ASSERT_EQ(session->table().layout().state(each).at, twin.layout().state(each).at) << move;
    }
}

TEST_F(JigsawShelf, ADamagedHistoryCostsOnlyTheUndo) {
    place(*start(), 1);
    runSql("UPDATE step SET changes = substr(changes, 2)");
    const auto session = resume().session;
    EXPECT_TRUE(session->table().layout().state(1).placed);
    EXPECT_FALSE(session->table().canUndo());
}

TEST_F(JigsawShelf, AnUntouchedJigsawHasNoCardAndMakesWayForTheNext) {
    const Options options;
    const std::uint64_t untouched = open({options}).session->setup().seed;
    EXPECT_THAT(shelf.list().entries, testing::IsEmpty());
    EXPECT_EQ(resume().session->setup().seed, untouched);

    const std::uint64_t begun = start()->setup().seed;
    EXPECT_THAT(shelf.list().untouched, testing::IsEmpty());
    const std::uint64_t latest = open({options}).session->setup().seed;
    ASSERT_EQ(shelf.list().entries.size(), 1U);
    EXPECT_EQ(shelf.list().entries[0].setup.seed, begun);
    EXPECT_EQ(resume().session->setup().seed, latest) << "as a script that has just made it expects";
}

TEST_F(JigsawShelf, WhatWasPreparedOrReceivedWaitsThoughUntouched) {
    std::vector<OpenRequest> orders(5);
    orders[0].options.set(&JigsawOptions::title, std::string("For Sunday"));
    orders[1].options.set(&JigsawOptions::mystery, true);
    orders[2].crop = {{0, 0}, {0.5, 1}};
    orders[3].options.argument = dataFile("pictures/plain.png").string();
    orders[4].options.argument = dataFile("fuzz/tumblejig/classic.tumblejig").string();
    for (const OpenRequest& order : orders)
        open(order);
    open({});
    EXPECT_EQ(shelf.list().entries.size(), orders.size());
}

TEST_F(JigsawShelf, APuzzleFileGoesOnUnderAnyNameAndAnotherPuzzleFileDoesNot) {
    const std::string puzzleFile = readBytes(dataFile("fuzz/tumblejig/classic.tumblejig"), 1 << 20);
    Options options;
    options.argument = folder.write("gift.tumblejig", puzzleFile).string();
    place(*open({options}).session, 0);
    options.argument = folder.write("a copy", puzzleFile).string();
    options.set(&JigsawOptions::title, std::string("Sea"));
    for (const bool keep : {true, false}) {
        const auto again = open({.options = options, .keep = keep}).session;
        EXPECT_EQ(again->table().layout().placedCount(), 1);
        EXPECT_EQ(again->setup().title, "Sea");
    }
    EXPECT_EQ(shelf.list().entries.size(), 1U);
    options.argument = dataFile("fuzz/tumblejig/irregular.tumblejig").string();
    EXPECT_EQ(open({options}).session->table().layout().placedCount(), 0);
    EXPECT_EQ(shelf.list().entries.size(), 2U);
}

TEST_F(JigsawShelf, EachRoundLeavesOneTimeWhichOutlastsPlayingAgainAndTheJigsaw) {
    auto session = start();
    solve(*session, 90);
    session->table().undo();
    session->store({}, false);
    solve(*session, 5);
    session.reset();

    session = resume().session;
    for (const bool takenBack : {true, false}) {
        session->table().restart();
        session->store({}, false);
        if (takenBack)
            session->table().undo();
        else
            solve(*session, 70);
        session->store({}, false);
    }
    session.reset();
    EXPECT_EQ(shelf.list().entries.at(0).progress.best, 70);
    shelf.discard(storedEntry());
    EXPECT_THAT(solvedSeconds(), ElementsAre(70, 90));
}

TEST_F(JigsawShelf, ARoundThatOthersHelpedWithIsNoTimeOfOnesOwnEvenOnALaterDay) {
    {
        const auto host = start();
        const auto guest = seatGuestAt(*host);
        place(*guest, 0);
        awaitOneTable(*host, *guest);
    }
    {
        const auto alone = resume().session;
        alone->table().passTime(5);
        alone->store({}, true);
        alone->table().restart();
        alone->store({}, false);
        alone->table().undo();
        solve(*alone, 50);
        alone->table().restart();
        alone->store({}, false);
        solve(*alone, 70);
    }
    const std::vector<SolvedTime> times = shelf.solveTimes().times();
    ASSERT_EQ(times.size(), 2U);
    EXPECT_NE(times[0].together, "");
    EXPECT_EQ(times[1].together, "");
    EXPECT_EQ(times[1].seconds, 70);
}

TEST_F(JigsawShelf, AJoinThatNeverReachedTheHostStaysInTheGuestsCopy) {
    const auto host = start();
    auto guest = seatGuestAt(*host);
    guest->netSession()->sharedLink()->drop(net::theHost, net::DisconnectReason::Left);
    place(*guest, 0);
    guest->netSession()->poll();
    guest->leaveNetSession();
    guest.reset();
    guest = seatGuestAt(*host);
    EXPECT_EQ(guest->table().layout().placedCount(), 0);
    guest->leaveNetSession();
    EXPECT_EQ(guest->table().layout().placedCount(), 1);
}

TEST_F(JigsawShelf, UndoAndRedoChangeNobodysShareAndAddNoSecondTime) {
    {
        const auto host = start();
        const auto guest = seatGuestAt(*host);
        place(*guest, 0);
        awaitOneTable(*host, *guest);
        host->store({}, false);
        for (const auto& step : {&Table::undo, &Table::redo}) {
            (host->table().*step)();
            host->store({}, false);
            awaitOneTable(*host, *guest);
            guest->store({}, false);
        }
        EXPECT_THAT(creditsOf(guest->progress().joinings, 24), ElementsAre(Credit{"", 1}));
        solve(*host, 50);
        EXPECT_THAT(creditsOf(host->progress().joinings, 24),
                    ElementsAre(Credit{"", 23}, testing::Field(&Credit::pieces, 1)));
    }
    const auto later = resume().session;
    later->table().undo();
    later->store({}, false);
    solve(*later, 5);
    later->finishSaving();
    EXPECT_THAT(solvedSeconds(), ElementsAre(50));
}

TEST_F(JigsawShelf, AGuestWhoOnlyLooksCostsNoRecordAndGetsNone) {
    {
        const auto host = start();
        const auto guest = seatGuestAt(*host);
        solve(*host, 50);
        awaitOneTable(*host, *guest);
        EXPECT_THAT(host->progress().checkpoints, testing::IsEmpty());
    }
    EXPECT_THAT(solvedSeconds(), ElementsAre(50));
    EXPECT_THAT(guestShelf.solvedTimes(), testing::IsEmpty());
}

TEST_F(JigsawShelf, OnALaterDayAHostUndoesAGuestsMoveOrGoesBackToBeforeThem) {
    std::vector<PieceState> before;
    {
        const auto host = start();
        place(*host, 0);
        before = host->table().layout().states();
        const auto guest = seatGuestAt(*host);
        for (const PieceId piece : {5, 9}) {
            place(*guest, piece);
            awaitOneTable(*host, *guest);
        }
    }
    const auto host = resume().session;
    host->table().undo();
    EXPECT_EQ(host->table().layout().placedCount(), 2);
    ASSERT_EQ(host->progress().checkpoints.size(), 1U);
    EXPECT_EQ(host->progress().checkpoints[0]->name, "Before Bob played");
    EXPECT_TRUE(host->table().restore(host->progress().checkpoints[0]->states));
    EXPECT_EQ(host->table().layout().states(), before);
}

TEST_F(JigsawShelf, AGuestHasOneCardWhichKeepsWhatTheyDidAlone) {
    const auto host = start();
    const auto placedOnTheCard = [&] {
        EXPECT_EQ(guestShelf.list().entries.size(), 1U);
        return guestShelf.list().entries.at(0).progress.placed;
    };
    place(*host, 0);
    seatGuestAt(*host);
    EXPECT_EQ(placedOnTheCard(), 1);
    host->table().undo();
    auto guest = seatGuestAt(*host);
    EXPECT_EQ(placedOnTheCard(), 0) << "it follows the host";
    EXPECT_TRUE(guest->progress().checkpoints.at(0)->states[0].placed) << "and can go back to the last visit";

    guest->leaveNetSession();
    place(*guest, 5);
    place(*guest, 6);
    const std::vector<PieceState> own = guest->table().layout().states();
    for (const PieceId piece : {1, 20}) {
        guest.reset();
        guest = seatGuestAt(*host);
        place(*host, piece);
        awaitOneTable(*host, *guest);
        guest->finishSaving();
        EXPECT_EQ(placedOnTheCard(), host->table().layout().placedCount() + 2);
    }
    EXPECT_EQ(host->table().layout().placedCount(), 2);
    EXPECT_EQ(guest->progress().checkpoints.at(1)->states, own);
    guest->leaveNetSession();
    EXPECT_EQ(guest->table().layout().placedCount(), 4);

    seatGuestAt(*start());
    EXPECT_EQ(guestShelf.list().entries.size(), 2U) << "another jigsaw of the same picture";
}

TEST_F(JigsawShelf, ADamagedLedgerIsSetAsideByTheNextTime) {
    folder.write("jigsaws/ledger.db", std::string(5000, 'x'));
    solve(*start(), 30);
    EXPECT_THAT(solvedSeconds(), ElementsAre(30));
    EXPECT_TRUE(exists(folder / "jigsaws/ledger.db.damaged"));
}

TEST_F(JigsawShelf, TheShelfGivesItsBestTimesBackToADamagedOrMissingLedger) {
    for (const double seconds : {30, 40})
        solve(*start(), seconds);
    folder.write("jigsaws/ledger.db", std::string(5000, 'x'));
    std::string warning;
    EXPECT_EQ(shelf.solvedTimes([&](std::string text) { warning = std::move(text); }).size(), 2U);
    EXPECT_THAT(warning, HasSubstr("ledger.db.damaged"));
    std::filesystem::remove(folder / "jigsaws/ledger.db");
    EXPECT_THAT(solvedSeconds(), testing::UnorderedElementsAre(30, 40));
    for (const SolvedTime& time : shelf.solvedTimes())
        shelf.solveTimes().remove(time.id);
    EXPECT_THAT(solvedSeconds(), testing::IsEmpty()) << "what the player has deleted stays deleted";
}

TEST_F(JigsawShelf, AtMostASecondOfTheClockIsNotStored) {
    const auto session = start();
    TableClock clock(*session);
    clock.setStarted(true);
    for (int frame = 0; frame < 30; ++frame) {
        clock.advance(0.1, {});
        EXPECT_LT(session->table().seconds() - session->progress().seconds, 1.001);
    }
    session->finishSaving();
    EXPECT_GT(entryOf(*session).progress.seconds, 1.999);
}

TEST_F(JigsawShelf, ATimeThatTheLedgerCannotTakeWaitsInItsJigsawWithItsDate) {
    const std::filesystem::path solveTimes = folder / "jigsaws/ledger.db";
    for (const bool opened : {true, false}) {
        auto session = start();
        shelf.solveTimes().note({});
        Database(solveTimes, std::array{"", ""}, {}).run("PRAGMA user_version = 99");
        solve(*session, 30);
        std::string notice;
        ASSERT_TRUE(eventually([&] { return !(notice = session->takeStorageNotice()).empty(); }));
        EXPECT_THAT(notice, HasSubstr("could not be put in Records"));
        EXPECT_EQ(session->storageProblem(), "");
        session.reset();
        EXPECT_THROW(shelf.discard(storedEntry()), StorageError);

        std::filesystem::remove(solveTimes);
        runSql("UPDATE progress SET saved_at = 5000");
        if (opened)
            resume().session->store({}, true);
        shelf.discard(storedEntry());
        ASSERT_THAT(solvedSeconds(), ElementsAre(30));
        EXPECT_EQ(shelf.solvedTimes()[0].solvedAt, 5);
    }
}

TEST_F(JigsawShelf, AJigsawIsRenamedUnlessItIsOpen) {
    auto session = start();
    EXPECT_THROW(Shelf::amend(JigsawFile(file).entry(), {.title = "Sea"}), StorageUnavailable);
    session.reset();
    Shelf::amend(JigsawFile(file).entry(), {.title = "Sea"});
    EXPECT_EQ(resume().session->title(), "Sea");
}

TEST_F(JigsawShelf, ACancelledOrHeadlessJigsawIsNotStored) {
    Options options;
    options.argument = dataFile("pictures/plain.png").string();
    EXPECT_THROW(openJigsaw({options}, shelf, [](double fraction) { return fraction < 0.9; }), Cancelled);
    EXPECT_NE(open({.options = options, .keep = false}).session, nullptr);
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

} // namespace tumblegrid::jigsaw

#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/jigsaw/cutter.hpp"
#include "libpuzzle/sync/table_client.hpp"
#include "libpuzzle/sync/table_server.hpp"
#include "tests/support/jigsaw/random_play.hpp"

#include <gmock/gmock.h>

namespace tumblegrid {
namespace {

using testing::ElementsAre;

/// A keeper and its players, whose notes wait until they are delivered.
class Room {
public:
    struct Player {
        Player(const Cut& cut, const Deal& deal) : table(cut, deal) {}

        Table table;
        std::deque<std::string> out;
        std::vector<std::string> in;
        TableClient client{table, [this](const std::string& msg) { out.push_back(msg); }};
    };

    /// With 24 pieces it is six columns by four rows, 100 wide. Piece 7 then has 8 to its right.
    Room(int pieces, int seats, bool turned = false)
        : cut(planCut({.width = 600 * (pieces / 200 + 1),
                       .height = 400 * (pieces / 200 + 1),
                       .pieces = pieces,
                       .seed = 1})),
          deal(dealPieces(cut, turned, 1)) {
        for (; seats > 0; --seats)
            admit();
        settle();
    }

    Table& operator[](Seat seat) { return players.at(seat).table; }

    void admit(std::optional<Seat> former = {}) {
        const Seat seat = server.freeSeat(former);
        players.try_emplace(seat, cut, deal);
        server.admit(seat, "Player " + std::to_string(seat));
    }

    void dismiss(Seat seat) {
        server.dismiss(seat);
        players.erase(seat);
    }

    void sendFrom(Seat seat) {
        Player& player = players.at(seat);
        player.client.sendChanges();
        for (const std::string& msg : std::exchange(player.out, {}))
            server.receive(seat, msg);
    }

    void deliverTo(Seat seat) { players.at(seat).client.receive(std::exchange(players.at(seat).in, {})); }

    /// The lower seats are heard first.
    void settle() {
        for (int round = 0; round < 3; ++round) {
            for (const auto& [seat, player] : players)
                sendFrom(seat);
            for (const auto& [seat, player] : players)
                deliverTo(seat);
        }
    }

    void expectOneTable() {
        for (auto& [seat, player] : players)
            player.table.putBack();
        settle();
        for (const auto& [seat, player] : players) {
            EXPECT_TRUE(player.client.isSettled());
            EXPECT_EQ(player.table.layout().states(), server.layout().states()) << "seat " << seat;
            for (PieceId piece = 0; piece < cut.count(); ++piece)
                EXPECT_FALSE(player.table.layout().isAway(piece));
        }
    }

    Vec2 shiftOf(PieceId piece) const { return server.layout().state(piece).at.shift; }

    Cut cut;
    Deal deal;
    std::map<Seat, Player> players;
    TableServer server{Layout(cut, deal.table, deal.states),
                       [this](Seat to, const std::string& msg) { players.at(to).in.push_back(msg); }};
};

TEST(SharedJigsaw, TheFirstToGrabAPieceHasItAndNobodyWaitsToDrag) {
    Room room(24, 3);
    for (const Seat seat : {0, 1}) {
        room[seat].lift(7, {});
        room[seat].carry({30, 40});
        EXPECT_EQ(room[seat].carriedBy(), (Vec2{30, 40}));
    }
    room.sendFrom(1);
    room.players.at(1).client.sendPointer({30, 40});
    room.settle();
    EXPECT_THAT(room[1].held(), ElementsAre(7));
    EXPECT_THAT(room[0].held(), ElementsAre());
    const Participant& seen = room.players.at(2).client.others().at(1);
    EXPECT_THAT(seen.pieces, ElementsAre(7));
    EXPECT_EQ(seen.points, (msg::Pointer{{30, 40}, {30, 40}}));
    room[2].lift(7, {});
    EXPECT_THAT(room[2].held(), ElementsAre());

    room.dismiss(1);
    room.expectOneTable();
    EXPECT_EQ(room.server.layout().states(), room.deal.states) << "what a leaver held lies where it lay";
}

TEST(SharedJigsaw, OfTwoMovesOfOnePieceTheLaterIsTakenBackWithItsUndo) {
    Room room(24, 2);
    putPiece(room[0], 7, {100, 100});
    putPiece(room[1], 7, {});
    EXPECT_TRUE(room[1].layout().state(7).placed);
    room.expectOneTable();
    EXPECT_LT(distance(room.shiftOf(7), {100, 100}), 1e-6);
    EXPECT_FALSE(room[1].canUndo());
    EXPECT_FALSE(room.players.at(0).client.takeEvents().rolledBack);
    EXPECT_TRUE(room.players.at(1).client.takeEvents().rolledBack);
}

TEST(SharedJigsaw, TheOthersHearWhoHasSortedThePiecesAndOfARestart) {
    Room room(24, 2);
    const auto heardAt = [&](double seconds) {
        room.sendFrom(0);
        room.server.sendTime(seconds);
        room.settle();
        const TableClient::Events news = room.players.at(1).client.takeEvents();
        return std::pair(news.rearranger, news.restarted);
    };
    putPiece(room[0], 7, {100, 100});
    EXPECT_THAT(heardAt(0), testing::Pair("", false));
    room[0].tidy();
    EXPECT_THAT(heardAt(5), testing::Pair("Player 0", false));
    room[0].restart();
    EXPECT_TRUE(heardAt(0).second);
}

TEST(SharedJigsaw, AGuestUndoesOnlyOwnMovesThatNobodyHasBuiltOn) {
    Room room(24, 2);
    putPiece(room[1], 0, {});
    putPiece(room[1], 7, {100, 100});
    room.settle();
    putPiece(room[0], 8, {103, 100});
    putPiece(room[0], 23, {});
    room.settle();
    ASSERT_EQ(room[1].layout().groupOf(7).size(), 2U);
    while (room[1].canUndo())
        room[1].undo();
    room.expectOneTable();
    EXPECT_FALSE(room.server.layout().state(0).placed);
    EXPECT_TRUE(room.server.layout().state(23).placed);
    EXPECT_EQ(room.server.layout().groupOf(7).size(), 2U);
}

TEST(SharedJigsaw, AGuestUndoesTheirOwnJoinToTheHostsPieces) {
    Room room(24, 2);
    putPiece(room[0], 7, {100, 100});
    room.settle();
    const std::vector<PieceState> before = room.server.layout().states();
    putPiece(room[1], 8, {103, 100});
    room.settle();
    ASSERT_EQ(room[0].joins(), 1);
    room[1].undo();
    room.expectOneTable();
    EXPECT_EQ(room.server.layout().states(), before);
}

TEST(SharedJigsaw, TheHostUndoesEveryonesMovesInTheirOrder) {
    for (int seed = 0; seed < 10; ++seed) {
        Room room(24, 3);
        Random random(seed, Stream::Player);
        std::vector<std::vector<PieceState>> tables{room.deal.states};
        for (int move = 0; move < 40; ++move) {
            makeAnyMove(room[random.below(3)], random);
            room.settle();
            if (room.server.layout().states() != tables.back())
                tables.push_back(room.server.layout().states());
        }
        room.dismiss(1);
        for (; !tables.empty(); tables.pop_back()) {
            room.settle();
            ASSERT_EQ(room.server.layout().states(), tables.back()) << seed;
            room[0].undo();
        }
    }
}

TEST(SharedJigsaw, TheKeeperRefusesEachWayInWhichAGuestCouldRearrangeTheTable) {
    for (const int pieces : {12, 96}) {
        Room room(pieces, 2);
        for (const PieceId piece : {0, 1})
            putPiece(room[0], piece, {});
        for (PieceId piece = 2; piece < room.cut.count() / 2; ++piece)
            room[0].toggleSelected(piece);
        room[0].sendToTray(1);
        room.settle();
        const std::vector<PieceState> before = room.server.layout().states();
        const std::vector<Traits> traits = shapeTraits(room.cut, false);
        Random random(1, Stream::Scatter);
        Table& guest = room[1];
        const auto selectAll = [&] { guest.selectWithin(room.deal.table); };
        std::vector<PieceState> unplaced = before;
        unplaced[0].placed = unplaced[1].placed = false;
        const std::vector<std::function<void()>> ways{
            [&] { guest.tidy(); },
            [&] { guest.tidy(traits); },
            [&] { guest.reshuffle(random); },
            [&] { guest.restart(); },
            [&] { guest.emptyTray(1, {}); },
            [&] { guest.sortTray(1, traits); },
            [&] { guest.restore(unplaced); },
            [&] {
                selectAll();
                guest.sendToTray(2);
            },
            [&] {
                selectAll();
                guest.lift(room.cut.count() - 1, {});
                room.settle();
                EXPECT_THAT(room.players.at(0).client.others().at(1).pieces, ElementsAre());
                guest.carry({3, 3});
                guest.drop(1);
            }};
        for (std::size_t way = 0; way < ways.size(); ++way) {
            ways[way]();
            room.expectOneTable();
            ASSERT_EQ(room.server.layout().states(), before) << pieces << " pieces, way " << way;
            EXPECT_TRUE(room.players.at(1).client.takeEvents().rolledBack) << way;
        }
    }
}

TEST(SharedJigsaw, RandomPlayersWhoComeAndGoEndWithOneTable) {
    int joins = 0;
    for (int seed = 0; seed < 20 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Room room(seed % 4 == 0 ? 96 : 24, 4, seed % 2 == 1);
        Random random(seed, Stream::Player);
        for (int turn = 0; turn < 3000; ++turn) {
            const Seat seat = random.below(4);
            const int choice = random.below(200);
            if (choice == 0) {
                room.dismiss(seat);
                room.admit(seat);
                room.deliverTo(seat);
            } else if (choice < 30) {
                room.sendFrom(seat);
            } else if (choice < 60) {
                room.deliverTo(seat);
            } else {
                doAnything(room[seat], random);
            }
            if (choice % 2 == 0)
                room.players.at(seat).client.sendChanges();
        }
        room.expectOneTable();
        joins += room[0].joins();
    }
    EXPECT_GT(joins, 100);
}

TEST(SharedJigsaw, AMoveTakesNoMoreBytesAmongTenThousandPiecesOrForAThousandJoined) {
    const auto bytesOfAMove = [](int pieces, int joined) {
        Room room(pieces, 2);
        std::vector<PieceChange> group;
        group.reserve(joined);
        for (PieceId piece = 0; piece < joined; ++piece)
            group.push_back({piece, {.at = {{50.1, 50.1}}}});
        room.server.receive(0, packSyncMessage({0, msg::Moved{Move::of(room.server.layout(), group)}}));
        room.deliverTo(1);
        putPiece(room[1], 0, {-40.3, -30.3});
        room.sendFrom(1);
        EXPECT_LT(distance(room.shiftOf(joined - 1), {-40.3, -30.3}), 1e-6);
        return static_cast<double>(room.players.at(1).in.back().size());
    };
    const double small = bytesOfAMove(100, 1);
    EXPECT_LT(small, 50);
    EXPECT_NEAR(bytesOfAMove(10'000, 1), small, 2);
    EXPECT_NEAR(bytesOfAMove(10'000, 1000), small, 2);
}

TEST(SharedJigsaw, PlayGoesOnWhenAGuestHasUsedUpTheLayers) {
    Room room(24, 2);
    const std::vector<PieceChange> onTop{{3, {.at = {{50, 50}}, .group = 3, .layer = highestLayer}}};
    room.server.receive(1, packSyncMessage({1, msg::Moved{Move::of(room.server.layout(), onTop)}}));
    room.dismiss(1);
    room.settle();
    ASSERT_EQ(room[0].layout().state(3).layer, highestLayer);
    putPiece(room[0], 7, {100, 100});
    room.admit();
    room.expectOneTable();
    EXPECT_LT(distance(room.shiftOf(7), {100, 100}), 1e-6);
}

TEST(SharedJigsaw, AGuestCanNeitherSpeakForOthersNorBreakTheTable) {
    Room room(24, 2);
    for (const SyncMessage& msg :
         {SyncMessage{1, msg::Left{}}, SyncMessage{1, msg::Welcome{}}, SyncMessage{1, msg::Clock{}},
          SyncMessage{1, msg::Hand{{{0, {{NAN, 0}}}}}}})
        EXPECT_THROW(room.server.receive(1, packSyncMessage(msg)), InputError);
    EXPECT_THROW(room.server.receive(1, ""), InputError);

    const std::vector<PieceChange> placedAmiss{{3, {.at = {{5, 5}}, .group = 3, .placed = true}}};
    room.server.receive(1, packSyncMessage({1, msg::Moved{Move::of(room.server.layout(), placedAmiss)}}));
    room.server.receive(1, packSyncMessage({1, msg::Hand{{{999}}}}));
    room.server.receive(1, packSyncMessage({0, msg::Hand{{{5}}}}));
    room.deliverTo(0);
    EXPECT_EQ(room[0].layout().states(), room.deal.states);
    EXPECT_THAT(room.players.at(0).client.others().at(1).pieces, ElementsAre(5));
}

TEST(TableServer, ASeatIsKeptForTheGuestWhoLeftItWhileOthersAreFree) {
    const Cut cut(planCut({.width = 300, .height = 200, .pieces = 6, .seed = 1}));
    TableServer server(Table(cut, dealPieces(cut, false, 1)).layout(), [](Seat, const std::string&) {});
    for (const Seat seat : {0, 1, 2})
        server.admit(seat, "Someone");
    server.dismiss(1);
    EXPECT_EQ(server.freeSeat(), 3);
    EXPECT_EQ(server.freeSeat(1), 1);
    EXPECT_EQ(server.freeSeat(2), 3);
}

} // namespace
} // namespace tumblegrid

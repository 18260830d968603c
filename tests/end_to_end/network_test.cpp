#include "tests/support/net/parties.hpp"
#include "tests/support/waiting.hpp"

#include <gmock/gmock.h>

#include <csignal>
#include <list>

namespace tumblegrid {
namespace network {

using nlohmann::json;
using testing::HasSubstr;

/// A process that makes random moves at a jigsaw, from behind a relay.
struct RandomGuest {
    RandomGuest(const std::string& invitation, int seed, int moves, Weather weather = badWeather)
        : relay(invitation, weather, seed),
          process({TUMBLEGRID_JIGSAW_GUEST, relay.invitation(), std::to_string(seed), std::to_string(moves),
                   folder / "table.json"}) {}

    /// Empty until it has made all its moves.
    std::string summary() const { return contentsOf(folder / "table.json"); }
    json pieces() const { return json::parse(summary())["pieces"]; }
    bool awaitSeat() const {
        return eventually([&] { return !process.out().empty(); });
    }

    TempFolder folder;
    Relay relay;
    Process process;
};

json summaryOf(Process& process, int status = 0) {
    const Exit exit = process.wait();
    EXPECT_EQ(exit.status, status) << exit.err;
    return json::parse(exit.out);
}

void expectFailure(const Exit& exit, int status, const std::string& cause) {
    EXPECT_EQ(exit.status, status) << exit.err;
    EXPECT_THAT(exit.err, HasSubstr(cause));
}

TEST(Network, EveryPairOfBoardsAgreesOnItsMatchThroughBadWeather) {
    for (int first = 0; first < 9; first += 3) {
        std::list<RemoteMatch> matches;
        for (int number = first; number < first + 3; ++number)
            matches.emplace_back(briefMatch(number), "bot:6", badWeather, number);
        for (const RemoteMatch& match : matches) {
            const json result = resultOf(summaryOf(match.process(0)));
            EXPECT_TRUE(result[0].is_string()) << "it has a winner";
            EXPECT_EQ(resultOf(summaryOf(match.process(1))), result);
            for (const User* user : {&match.host.user, &match.guestUser})
                EXPECT_EQ(resultOf(user->summary({"replay", "match.tumble", "--verify"})), result);
        }
    }
}

TEST(Network, FourJigsawPlayersMakingTenThousandMovesEndWithOneTable) {
    const Host host({"jigsaw", "--pieces", "500", "--rotate", "--seed", "1"});
    std::list<RandomGuest> guests;
    for (int seed = 1; seed <= 4; ++seed)
        guests.emplace_back(host.invitation, seed, 2500);
    const auto agree = [&] {
        const std::string first = guests.front().summary();
        return !first.empty() && std::ranges::count(guests, first, &RandomGuest::summary) == 4;
    };
    ASSERT_TRUE(eventually(agree, std::chrono::seconds(240))) << host.process->err();

    const json pieces = guests.front().pieces();
    const User latecomer;
    const json seen = latecomer.summary({"jigsaw", "--join", host.invitation, "--keep-copy"});
    EXPECT_EQ(seen["pieces"], pieces);
    EXPECT_GT(seen["progress"], 0);
    EXPECT_EQ(latecomer.summary({"jigsaw", "--resume"})["pieces"], pieces);
    host.process->signal(SIGINT);
    EXPECT_EQ(json::parse(host.process->wait().out)["pieces"], pieces);
    EXPECT_EQ(host.user.summary({"jigsaw", "--resume"})["pieces"], pieces);
}

TEST(Network, PlayGoesOnAfterAGap) {
    const Host table({"jigsaw", "--pieces", "50"});
    RemoteMatch match(
        {"versus", "--left-player", "bot:3", "--right", "physics", "--max-ticks", "600", "--seed", "1"},
        "bot:3", badWeather);
    match.awaitPlay();
    RandomGuest guest(table.invitation, 1, 500);
    ASSERT_TRUE(guest.awaitSeat());
    // The gap is measured in lost bytes, so that a busy machine cannot stretch it past the time-out. The
    // benchmark has one of ten seconds.
    for (Relay* relay : {&guest.relay, &match.relay}) {
        relay->cut(true);
        const std::size_t before = relay->bytesFrom(1);
        ASSERT_TRUE(eventually([&] { return relay->bytesFrom(1) > before + 2000; }));
        relay->cut(false);
    }
    ASSERT_TRUE(eventually([&] { return !guest.summary().empty(); })) << guest.process.err();
    EXPECT_EQ(User().summary({"jigsaw", "--join", table.invitation})["pieces"], guest.pieces());
    const json summary = summaryOf(match.process(0));
    EXPECT_EQ(summary["rounds"][0]["right"]["ticks"], 600);
    EXPECT_EQ(resultOf(summaryOf(match.process(1))), resultOf(summary));
}

/// All in one, since each has to wait out a silence.
TEST(Network, ASideThatIsKilledOrNeverThereIsToldOfAndNothingIsLost) {
    const Arguments terms{"versus", "--left-player", "bot:3", "--left-name", "Ada", "--right", "physics"};
    const std::array matches{RemoteMatch(terms, "bot:3", {}), RemoteMatch(terms, "bot:3", {})};
    const Host table({"jigsaw", "--pieces", "50"});
    RandomGuest guest(table.invitation, 1, 50, {});
    ASSERT_TRUE(eventually([&] { return !guest.summary().empty(); }));
    for (const int killed : {0, 1}) {
        matches[killed].awaitPlay();
        matches[killed].process(killed).signal(SIGKILL);
    }
    ASSERT_TRUE(
        eventually([&] { return table.user.summary({"jigsaw", "--resume"})["pieces"] == guest.pieces(); }));
    table.process->signal(SIGKILL);
    table.process->wait();

    expectFailure(User().run({"jigsaw", "--headless", "--join", guest.relay.invitation()}), 1,
                  "No host answers at 127.0.0.1:");
    expectFailure(User().run({"jigsaw", "--headless", "--join", table.invitation}), 1,
                  "of 127.0.0.1 is closed");
    expectFailure(guest.process.wait(), 1, "Host no longer answers: the connection is lost");
    EXPECT_EQ(table.user.summary({"jigsaw", "--resume"})["pieces"], guest.pieces());
    for (const int killed : {0, 1}) {
        const Exit exit = matches[killed].process(1 - killed).wait();
        EXPECT_EQ(json::parse(exit.out)["disconnected"], true);
        expectFailure(exit, 1, killed == 0 ? "Ada no longer answers" : "Guest no longer answers");
        const User& user = killed == 0 ? matches[killed].guestUser : matches[killed].host.user;
        EXPECT_EQ(resultOf(user.summary({"replay", "match.tumble", "--verify"})),
                  resultOf(json::parse(exit.out)));
    }
}

TEST(Network, AMistakeIsNamedAndTheHostGoesOnWaiting) {
    const Host host({"versus", "--left-player", "bot", "--max-ticks", "30"});
    const User user;
    const std::string address = host.invitation.substr(0, host.invitation.find('/'));
    const auto run = [&](Arguments arguments) {
        arguments.emplace_back("--headless");
        return user.run(arguments);
    };
    expectFailure(run({"versus", "--join", address + "/" + net::randomSecret()}), 1, "its secret is wrong");
    expectFailure(run({"versus", "--join", address}), 2, "--join: that is not an invitation");
    expectFailure(run({"jigsaw", "--join", host.invitation}), 1, "that invitation is to versus");
    expectFailure(run({"versus", "--host", address}), 1, "the port is in use");
    expectFailure(run({"jigsaw", "--host", address}), 1, "the port is in use");
    expectFailure(run({"jigsaw", "--host", "127.0.0.1:0", "--solid"}), 2, "cannot be shared");
    expectFailure(run({"versus", "--host", "127.0.0.1:0", "--join", host.invitation}), 2,
                  "do not go together");
    for (const std::string& nonsense :
         {std::string("\x01terms"), std::string("\x04play"), std::string("?")}) {
        net::Link peer(net::Invitation::parse(host.invitation), "Eve");
        awaitEvent(peer, net::Event::Kind::Arrived);
        peer.send(net::theHost, nonsense);
        EXPECT_THAT(awaitEvent(peer, net::Event::Kind::Gone).text, HasSubstr("could not make sense"));
    }

    const std::string name = "\"; DROP {} %s $(x)";
    EXPECT_EQ(user.summary({"versus", "--join", host.invitation, "--bot", "--name", name, "--record",
                            "a.tumble"})["names"],
              json({"Host", name}));
    EXPECT_EQ(summaryOf(*host.process)["names"][1], name);
    EXPECT_EQ(user.summary({"replay", "a.tumble"})["names"][1], name);
    EXPECT_THAT(host.process->err(), HasSubstr("wrong invitation"));
}

TEST(Network, AStageTooLargeToSendIsRefusedBeforeAnyoneIsInvited) {
    const User user;
    std::string noise;
    while (noise.size() < 2'500'000)
        noise += net::randomSecret();
    user.home().write("stage.json", "/* " + noise + R"( */ {"tower": {"base": [-2, 2], "finish": 29.8},
        "bodies": [{"kind": "static", "box": [4, 8], "at": [0, -4]}]})");
    expectFailure(
        user.run(hosting({"versus", "--goal", "tower", "--stage", "stage.json", "--headless", "--bot"})), 2,
        "too large to send");
    EXPECT_FALSE(exists(user.home() / "invitation.txt"));
}

TEST(Network, ALastingInvitationIsPrivateAndTheOptionsOfAHostAreRefusedElsewhere) {
    const User user;
    const auto hostedSecret = [&] {
        const auto host = user.start(hosting({"jigsaw", "--headless", "--keep-invitation"}));
        return net::Invitation::parse(takeInvitation(user)).secret;
    };
    EXPECT_EQ(hostedSecret(), hostedSecret());
    using enum std::filesystem::perms;
    EXPECT_EQ(status(user.dataFolder() / "invitation.secret").permissions(), owner_read | owner_write);
    for (const char* mode : {"jigsaw", "versus"})
        expectFailure(user.run({mode, "--headless", "--keep-invitation"}), 2, "it is for --host");
    expectFailure(user.run(hosting({"jigsaw", "--headless", "--open-port"})), 2, "no router can reach");
}

TEST(Network, AGuestGetsThePixelsOfAPhotoButNotItsMetadataOrPath) {
    const TempFolder folder;
    const std::string mark = "Taken at home by Ada";
    const std::string plain = folder / "plain.jpg";
    User().summary({"jigsaw", "--export-picture", plain});
    const std::string photo =
        contentsOf(plain).insert(2, std::string("\xFF\xE1\x00", 3) + static_cast<char>(8 + mark.size()) +
                                        std::string("Exif\0\0", 6) + mark);
    const Host host({"jigsaw", folder.write("photo.jpg", photo), "--pieces", "12"});

    net::Link peer(net::Invitation::parse(host.invitation), "Bob");
    std::string puzzleData;
    while (puzzleData.size() % (32 << 10) == 0) // The parts' headers are of four bytes.
        puzzleData += awaitEvent(peer, net::Event::Kind::Message).text.substr(4);
    EXPECT_GT(puzzleData.size(), 10'000U);
    for (const std::string& secret : {mark, std::string("Exif"), folder.path().string()})
        EXPECT_EQ(puzzleData.find(secret), std::string::npos) << secret;
}

TEST(Network, SevenGuestsMayComeAndGoAndOneThatTalksNonsenseIsDropped) {
    const Host host({"jigsaw"});
    const net::Invitation invitation = net::Invitation::parse(host.invitation);
    std::list<net::Link> guests;
    for (int count = 0; count < 7; ++count)
        awaitEvent(guests.emplace_back(invitation, "Bob"), net::Event::Kind::Message);
    const Arguments join{"jigsaw", "--headless", "--join", host.invitation};
    expectFailure(User().run(join), 1, "the game is full");

    guests.front().send(net::theHost, "\x02");
    guests.front().send(net::theHost, "\x03nonsense");
    EXPECT_THAT(awaitEvent(guests.front(), net::Event::Kind::Gone).text, HasSubstr("could not make sense"));
    const User user;
    EXPECT_EQ(user.run(join).status, 0);
    EXPECT_FALSE(exists(user.dataFolder())) << "a headless guest stores nothing unasked";
}

} // namespace network
} // namespace tumblegrid

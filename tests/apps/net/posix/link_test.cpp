#include "apps/net/knock.hpp"
#include "apps/net/link.hpp"
#include "apps/net/socket.hpp"
#include "tests/support/net/parties.hpp"
#include "tests/support/waiting.hpp"

#include <enet/enet.h>
#include <gmock/gmock.h>

namespace tumblegrid::net {
namespace {

using testing::HasSubstr;
using enum Event::Kind;

class Links : public testing::Test {
protected:
    void expectTheHostGoesOn() {
        Link guest(host.invitation(), "Cy");
        const Event arrival = awaitEvent(host, Arrived);
        EXPECT_EQ(arrival.text, "Cy");
        host.send(arrival.peer, "welcome");
        EXPECT_EQ(awaitEvent(guest, Message).text, "welcome");
    }

    Link host{{"127.0.0.1"}, GameType::Versus, 1, "Ada Lovelace"};
};

TEST_F(Links, CarryMessagesWholeInOrderAndUnreadableThroughBadWeather) {
    Relay relay(host.invitation().text(), badWeather);
    std::optional<Link> guest(std::in_place, Invitation::parse(relay.invitation()), "Bob Babbage");
    EXPECT_EQ(awaitEvent(*guest, Arrived).text, "Ada Lovelace");
    EXPECT_EQ(guest->gameType(), GameType::Versus);
    const auto message = [](int number) {
        return std::string(number % 50 == 0 ? 9000 : 10, 'x') + std::to_string(number);
    };
    for (int number = 0; number < 200; ++number)
        guest->send(theHost, message(number));
    for (int number = 0; number < 200; ++number)
        ASSERT_EQ(awaitEvent(host, Message).text, message(number));
    EXPECT_GE(guest->pingMilliseconds(theHost), 100);
    for (const std::string text : {"Lovelace", "Babbage", "xxxxxxxx", host.invitation().secret.c_str()})
        EXPECT_FALSE(relay.hasSeen(text)) << text;

    guest->send(theHost, "last words");
    guest.reset();
    EXPECT_EQ(awaitEvent(host, Message).text, "last words");
    EXPECT_EQ(awaitEvent(host, Gone).text, "Bob Babbage has left");
}

TEST_F(Links, ThePingShowsAGapAndItsEnd) {
    Relay relay(host.invitation().text(), {});
    Link guest(Invitation::parse(relay.invitation()), "Bob");
    awaitEvent(guest, Arrived);
    for (const bool cut : {true, false}) {
        relay.cut(cut);
        EXPECT_TRUE(
            eventually([&] { return (guest.pingMilliseconds(theHost) >= Link::gapMilliseconds) == cut; }));
    }
}

TEST_F(Links, ARemovedGuestIsToldAndNeedsANewInvitation) {
    const Invitation old = host.invitation();
    Link eve(old, "Eve");
    host.drop(awaitEvent(host, Arrived).peer, DisconnectReason::Removed);
    host.setSecret(randomSecret(), false);
    EXPECT_THAT(awaitEvent(eve, Gone).text, HasSubstr("has removed you"));
    EXPECT_THAT(awaitEvent(host, Gone).text, HasSubstr("Eve is removed"));

    Link again(old, "Eve");
    EXPECT_THAT(awaitEvent(again, Gone).text, HasSubstr("refused the invitation"));
    EXPECT_EQ(awaitEvent(host, TurnedAway).text, "Someone was turned away: wrong invitation");
    expectTheHostGoesOn();
}

TEST_F(Links, AWrongSecretAndAnotherVersionAreToldTheCause) {
    Link stranger({host.invitation().address, randomSecret()}, "Eve");
    EXPECT_THAT(awaitEvent(stranger, Gone).text, HasSubstr("its secret is wrong"));
    EXPECT_EQ(stranger.gameType(), std::nullopt);
    EXPECT_EQ(awaitEvent(host, TurnedAway).text, "Someone was turned away: wrong invitation");

    Link newer(host.invitation(), "Bob", protocolVersion + 1);
    EXPECT_THAT(awaitEvent(newer, Gone).text,
                HasSubstr("The host speaks version " + std::to_string(protocolVersion) + " of the protocol"));
    EXPECT_THAT(awaitEvent(host, TurnedAway).text,
                HasSubstr("Someone speaks version " + std::to_string(protocolVersion + 1)));
    expectTheHostGoesOn();
}

TEST_F(Links, AFullGameTurnsAGuestAwayUntilThereIsRoom) {
    {
        const Link first(host.invitation(), "Bob");
        awaitEvent(host, Arrived);
        Link second(host.invitation(), "Cy");
        EXPECT_THAT(awaitEvent(second, Gone).text, HasSubstr("the game is full"));
    }
    awaitEvent(host, Gone);
    expectTheHostGoesOn();
}

TEST_F(Links, ANameIsOneShortPrintableLine) {
    const Link guest(host.invitation(), "\x1B[2J{}\n%s\xFF" + std::string(5000, 'n'));
    const std::string name = awaitEvent(host, Arrived).text;
    EXPECT_THAT(name, HasSubstr("{}"));
    EXPECT_EQ(name.find_first_of("\x1B\n\xFF"), std::string::npos);
    EXPECT_LT(name.size(), 40U);
}

TEST_F(Links, APeerThatSendsFastIsSlowedDownAndLosesNothing) {
    Link guest(host.invitation(), "Bob");
    awaitEvent(guest, Arrived);
    constexpr int count = 18'000; // More than the window holds.
    for (int sent = 0; sent < count; ++sent)
        guest.send(theHost, std::to_string(sent));
    awaitEvent(host, Arrived);
    for (int read = 0; read < count; ++read)
        ASSERT_EQ(awaitEvent(host, Message).text, std::to_string(read));
}

TEST_F(Links, AGuestComesBackAfterTheInvitationHasChangedAndNothingIsLostOrRepeated) {
    Relay relay(host.invitation().text(), {.delayMilliseconds = 20});
    Link guest(Invitation::parse(relay.invitation()), "Bob");
    const PeerId bob = awaitEvent(host, Arrived).peer;
    awaitEvent(guest, Arrived);
    host.setSecret(randomSecret(), true);
    for (int number = 0; number < 100; ++number) {
        relay.cut(number >= 50);
        guest.send(theHost, std::to_string(number));
        host.send(bob, std::to_string(number));
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    relay.changePort();
    relay.cut(false);
    for (Link* each : {&host, &guest})
        for (int number = 0; number < 100; ++number)
            ASSERT_EQ(awaitEvent(*each, Message).text, std::to_string(number));
    EXPECT_EQ(host.arrivals().begin()->first, bob);
}

TEST_F(Links, AResultArrivesThoughItsSenderLeftDuringAGap) {
    Relay relay(host.invitation().text(), {});
    std::optional<Link> guest(std::in_place, Invitation::parse(relay.invitation()), "Bob");
    const PeerId bob = awaitEvent(host, Arrived).peer;
    awaitEvent(*guest, Arrived);
    relay.cut(true);
    guest->send(theHost, "I have won");
    guest->insistOnDelivery(theHost);
    guest.reset();
    ASSERT_TRUE(eventually([&] { return host.pingMilliseconds(bob) >= 4000; }));
    relay.changePort();
    relay.cut(false);
    EXPECT_EQ(awaitEvent(host, Message).text, "I have won");
    EXPECT_EQ(awaitEvent(host, Gone).text, "Bob has left");
}

TEST_F(Links, AGuestWhoseGameWasKilledGetsItsOwnPlaceInAFullGame) {
    Relay relay(host.invitation().text(), {});
    const Link killed(Invitation::parse(relay.invitation()), "Cy");
    const PeerId cy = awaitEvent(host, Arrived).peer;
    relay.cut(true);
    ASSERT_TRUE(eventually([&] { return host.pingMilliseconds(cy) >= Link::gapMilliseconds; }));
    expectTheHostGoesOn();
    relay.cut(false);
}

TEST_F(Links, ATunnelOfTheLeastSizeCarriesAllAndANarrowerOneIsNamed) {
    for (const std::size_t largest : {1232, 600}) {
        const Relay relay(host.invitation().text(), {.largestBytes = largest});
        Link guest(Invitation::parse(relay.invitation()), "Bob");
        const std::string message(100'000, 'x');
        const PeerId bob = awaitEvent(host, Arrived).peer;
        host.send(bob, message);
        if (largest == 600)
            EXPECT_THAT(awaitEvent(guest, Gone).text, HasSubstr("loses large packets"));
        else
            EXPECT_EQ(awaitEvent(guest, Message).text, message);
    }
}

TEST_F(Links, AnOlderHostIsNamedThoughItAnswersNoKnock) {
    Socket older(Address{"127.0.0.1"});
    Link guest({{"127.0.0.1", older.port()}, randomSecret()}, "Bob");
    EXPECT_TRUE(eventually([&] {
        if (const std::optional<Socket::Event> event = older.next();
            event && event->kind == Socket::Event::Kind::Opened)
            Socket::close(event->connection, codeFor(2, DisconnectReason::OtherVersion), false);
        return !guest.failure().empty();
    }));
    EXPECT_THAT(guest.failure(), HasSubstr("The host speaks version 2 of the protocol"));
}

TEST_F(Links, AnOlderGuestIsToldThoughItDoesNotKnock) {
    Socket older;
    older.connect(host.invitation().address.endpoint().value(), codeFor(2));
    std::optional<Socket::Event> event;
    ASSERT_TRUE(
        eventually([&] { return (event = older.next()) && event->kind == Socket::Event::Kind::Closed; }));
    EXPECT_EQ(event->code, codeFor(protocolVersion, DisconnectReason::OtherVersion));
    EXPECT_THAT(awaitEvent(host, TurnedAway).text, HasSubstr("Someone speaks version 2"));
}

TEST_F(Links, HundredsOfCallsThatAreNeverFinishedKeepNoGuestOut) {
    for (int count = 0; count < 300; ++count) {
        Socket stranger;
        stranger.connect(host.invitation().address.endpoint().value(), codeFor(protocolVersion));
        stranger.sendDatagram(host.invitation().address.endpoint().value(),
                              Knock(randomSecret(), false).datagram());
        stranger.next();
    }
    EXPECT_EQ(awaitEvent(host, TurnedAway).text, "Someone was turned away: wrong invitation");
    const Link guest(host.invitation(), "Cy");
    std::optional<Event> event;
    ASSERT_TRUE(eventually([&] { return (event = host.next()).has_value(); }));
    EXPECT_EQ(event->kind, Arrived) << "the host is told only once";
}

/// Opens a connection, after a right knock if there is a secret.
Socket::ConnectionId callBare(Socket& caller, const Invitation& invitation) {
    const Endpoint host = invitation.address.endpoint().value();
    const auto await = [&] { EXPECT_TRUE(eventually([&] { return caller.next().has_value(); })); };
    if (!invitation.secret.empty()) {
        caller.sendDatagram(host, Knock(invitation.secret, false).datagram());
        await();
    }
    const Socket::ConnectionId line = caller.connect(host, codeFor(protocolVersion));
    await();
    enet_host_flush(line->host);
    return line;
}

TEST_F(Links, NonsenseInTheHandshakeIsTurnedAway) {
    Socket caller;
    caller.send(callBare(caller, host.invitation()), "no key");
    EXPECT_EQ(awaitEvent(host, TurnedAway).text, "Someone sent nonsense, and was dropped");
    expectTheHostGoesOn();
}

/// Returns the most memory that the host has held meanwhile.
std::size_t floodWithFragments(const Invitation& invitation) {
    Socket caller;
    const Socket::ConnectionId line = callBare(caller, invitation);
    std::size_t most = 0;
    // Each is the first of very many fragments. Together they ask for 400 MB.
    const bool needsLength = enet_linked_version() >= ENET_VERSION_CREATE(1, 3, 18);
    for (enet_uint16 number = 2; number < 3200; ++number) {
        struct [[gnu::packed]] {
            enet_uint16 peer;
            ENetProtocolSendFragment fragment;
            char data;
        } packet{ENET_HOST_TO_NET_16(line->outgoingPeerID | line->outgoingSessionID
                                                                << ENET_PROTOCOL_HEADER_SESSION_SHIFT),
                 {.header = {ENET_PROTOCOL_COMMAND_SEND_FRAGMENT, 0, ENET_HOST_TO_NET_16(number)},
                  .startSequenceNumber = ENET_HOST_TO_NET_16(number),
                  .dataLength = ENET_HOST_TO_NET_16(1),
                  .fragmentCount = ENET_HOST_TO_NET_32(1 << 20),
                  .totalLength = ENET_HOST_TO_NET_32(needsLength ? 1 << 20 : 1)}};
        const ENetBuffer buffer{&packet, sizeof packet};
        enet_socket_send(line->host->socket, &line->address, &buffer, 1);
        std::this_thread::sleep_for(std::chrono::microseconds(200));
        most = std::max(most, Socket::bytesHeldForPeers());
    }
    return most;
}

TEST_F(Links, PacketsThatNeverBecomeWholeTakeBoundedMemoryAndAStrangersTakeNone) {
    EXPECT_LT(floodWithFragments({host.invitation().address}), 10'000U);
    const std::size_t most = floodWithFragments(host.invitation());
    EXPECT_GT(most, 1'000'000U) << "the packets were taken in";
    EXPECT_LT(most, 17'000'000U);
    EXPECT_TRUE(eventually([] { return Socket::bytesHeldForPeers() < 1'000'000U; }));
    expectTheHostGoesOn();
}

} // namespace
} // namespace tumblegrid::net

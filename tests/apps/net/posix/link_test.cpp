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
    host.remove(awaitEvent(host, Arrived).peer);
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

TEST_F(Links, APeerThatSendsTooMuchOrTooFastIsDropped) {
    for (const auto& [count, bytes] :
         {std::pair(1, Link::maxMessageBytes + 1), {30'000, 1}, {6, Link::maxMessageBytes}}) {
        Link guest(host.invitation(), "Bob");
        awaitEvent(guest, Arrived);
        for (int sent = 0; sent < count; ++sent)
            guest.send(theHost, std::string(bytes, 'x'));
        EXPECT_THAT(awaitEvent(guest, Gone).text, HasSubstr("dropped us, for sending too much"));
        EXPECT_EQ(host.next().value().kind, Arrived);
        EXPECT_THAT(host.next().value().text, HasSubstr("Bob sent too much")) << "none of it is kept";
    }
    expectTheHostGoesOn();
}

/// The bytes T and G, and our version.
constexpr std::uint32_t ourCall = 0x54470000 | protocolVersion << 8;

TEST_F(Links, AStrangersNonsenseIsTurnedAway) {
    for (const auto& [code, size] : {std::pair(7U, 32), {ourCall, 5}, {ourCall, 32}}) {
        Socket stranger(std::nullopt, 1000);
        const Socket::ConnectionId line = stranger.connect(host.invitation().address, code);
        EXPECT_TRUE(eventually([&, bytes = size] {
            const std::optional<Socket::Event> event = stranger.next();
            if (event && event->kind != Socket::Event::Kind::Closed)
                stranger.send(line, std::string(bytes, 'x'));
            return event && event->kind == Socket::Event::Kind::Closed;
        }));
        EXPECT_EQ(awaitEvent(host, TurnedAway).text, "Someone sent nonsense, and was dropped");
    }
    expectTheHostGoesOn();
}

TEST_F(Links, PacketsThatNeverBecomeWholeTakeBoundedMemory) {
    Socket stranger(std::nullopt, 1000);
    const Socket::ConnectionId line = stranger.connect(host.invitation().address, ourCall);
    ASSERT_TRUE(eventually([&] { return stranger.next().has_value(); }));
    stranger.next();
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
    }
    EXPECT_GT(Socket::bytesHeldForPeers(), 1'000'000U) << "the packets were taken in";
    EXPECT_LT(Socket::bytesHeldForPeers(), 101'000'000U);
    awaitEvent(host, TurnedAway);
    expectTheHostGoesOn();
}

} // namespace
} // namespace tumblegrid::net

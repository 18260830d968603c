#include "apps/net/invitation.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "tests/support/chat_messages.hpp"

#include <gmock/gmock.h>

namespace tumblegrid::net {
namespace {

TEST(Invitation, IsReadAsPeoplePassItOn) {
    const std::string line = "192.168.1.20:47711/K7QD1-3MXTT-2AB8Z-P40VN";
    for (const std::string& typed : {line, line + "\r\n", "\xEF\xBB\xBF" + line, " \"" + line + "\". ",
                                     "<" + line + ">", "“" + line + "”", "\u00A0" + line + "\u200B",
                                     std::string("192.168.1.20:47711/k7qdl3mxtt2ab8zp4ovn"),
                                     std::string("192.168.1.20:47711/K7QD1–3MXTT–2AB8Z-\nP40VN"),
                                     std::string("192.168.1.20 : 47711 / K7QDI 3MXTT 2AB8Z P40VN")})
        EXPECT_EQ(Invitation::parse(typed).text(), line) << typed;
    EXPECT_EQ(Invitation::parse("localhost:5/" + std::string(20, 'A')).address.host, "127.0.0.1");
}

Invitation randomInvitation(Random& random) {
    std::string secret(20, '0');
    for (char& letter : secret)
        letter = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"[random.below(32)];
    const std::string network =
        anyOf(random, std::array{"10.0.0.", "127.0.0.", "192.168.100.", "203.0.113."});
    return {
        {network + std::to_string(random.below(256)), static_cast<std::uint16_t>(1 + random.below(65535))},
        secret};
}

TEST(Invitation, IsFoundInAnyChatMessage) {
    Random random(1, Stream::Effects);
    for (int round = 0; round < 3000; ++round) {
        const std::string line = randomInvitation(random).text();
        const std::string message = inAChatMessage(line, random);
        ASSERT_NO_THROW(EXPECT_EQ(Invitation::parse(message).text(), line) << message) << message;
    }
}

TEST(Invitation, ItsOtherAddressesSurviveAnyChatMessage) {
    Random random(3, Stream::Effects);
    for (int round = 0; round < 2000; ++round) {
        Invitation invitation = randomInvitation(random);
        for (int count = 1 + random.below(3); count > 0; --count)
            invitation.others.push_back(randomInvitation(random).address.endpoint().value());
        const std::string message = inAChatMessage(invitation.text(), random);
        ASSERT_NO_THROW(ASSERT_EQ(Invitation::parse(message).others, invitation.others) << message)
            << message;

        std::string mistyped = invitation.text();
        char& letter = mistyped[mistyped.size() - 1 - random.below(12)];
        letter = letter == 'X' ? 'Y' : 'X';
        invitation.others.pop_back();
        ASSERT_EQ(Invitation::parse(mistyped).others, invitation.others) << mistyped;
    }
}

TEST(Invitation, MayNameItsHost) {
    for (const std::string name : {"my-home.example.invalid", "den", "pc2"})
        EXPECT_EQ(
            Invitation::parse("Come to " + name + ":5/" + randomSecret() + " at 12:30/13:00").address.host,
            name);
    EXPECT_FALSE(Invitation::seemsToBeIn("We meet at 12:30/13:00, or see http://den:8080/picture"));
}

TEST(Invitation, IsFoundWhereverItsLineIsBroken) {
    for (const std::string line :
         {"192.168.1.20:47711/K7QD1-3MXTT-2AB8Z-P40VN", "10.0.0.1:5/K7QD1-3MXTT-2AB8Z-P40VN"})
        for (std::size_t at = 0; at <= line.size(); ++at) {
            const std::string message =
                fmt::format("> Table 1 {}\n> {} 2 seats", line.substr(0, at), line.substr(at));
            EXPECT_EQ(Invitation::parse(message).text(), line) << message;
        }
}

TEST(Invitation, OneThatIsCutShortIsNotCompletedByTheWordsAfterIt) {
    Random random(2, Stream::Effects);
    for (int round = 0; round < 3000; ++round) {
        std::string line = randomInvitation(random).text();
        line.resize(line.size() - 1 - random.below(12));
        const std::string message = inAChatMessage(line, random);
        EXPECT_THROW(Invitation::parse(message), InputError) << message;
    }
}

TEST(Invitation, ABadOneIsRefusedWithTheCause) {
    const std::string secret = "/" + randomSecret();
    for (const auto& [typed, cause] : std::vector<std::pair<std::string, std::string>>{
             {"", "not an invitation"},
             {"10.0.0.1:5", "not an invitation"},
             {"10.0.0.1" + secret, "not an invitation"},
             {"192.168.1.2O:5" + secret, "not an IPv4 address"},
             {"example..invalid:5" + secret, "not an IPv4 address"},
             {"10.0.0.1:65536" + secret, "the port must be"},
             {"10.0.0.1:0" + secret, "no host can be"},
             {"0.0.0.0:5" + secret, "no host can be"},
             {"255.255.255.255:5" + secret, "no host can be"},
             {"10.0.0.1:5" + secret + "A", "20 letters and digits"},
             {"10.0.0.1:5/K7QD1-3MXTT-2AB8Z thank you", "20 letters and digits"},
             {"10.0.0.1:5/k7qd1-3mxtt-2ab8z-p40 ok", "20 letters and digits"},
             {"10.0.0.1:5" + secret + "-AAAAA", "20 letters and digits"},
             {"at 1010.0.0.1:5" + secret, "'1010.0.0.1' is not an IPv4 address"},
             {"at 9.10.0.0.1:5" + secret, "'9.10.0.0.1' is not an IPv4 address"},
             {"table 1\n98.51.100.1:5" + secret, "either of two lines"},
             {fmt::format("10.0.0.1:5{0} or 10.0.0.2:5{0}", secret), "more than one invitation"},
             {std::string(1 << 20, '/'), "not an invitation"}})
        EXPECT_THAT([&text = typed] { Invitation::parse(text); },
                    testing::ThrowsMessage<InputError>(testing::HasSubstr(cause)))
            << typed.substr(0, 50);
}

TEST(Invitation, EachHasItsOwnSecret) {
    EXPECT_NE(randomSecret(), randomSecret());
}

} // namespace
} // namespace tumblegrid::net

#include "apps/net/invitation.hpp"
#include "libpuzzle/base/input_error.hpp"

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

TEST(Invitation, ABadOneIsRefusedWithTheCause) {
    const std::string secret = "/" + freshSecret();
    for (const auto& [typed, cause] : std::vector<std::pair<std::string, std::string>>{
             {"", "not an invitation"},
             {"10.0.0.1:5", "not an invitation"},
             {"10.0.0.1" + secret, "not an invitation"},
             {"example.invalid:5" + secret, "not an IPv4 address"},
             {"10.0.0.1:65536" + secret, "the port must be"},
             {"10.0.0.1:0" + secret, "no host can be"},
             {"0.0.0.0:5" + secret, "no host can be"},
             {"255.255.255.255:5" + secret, "no host can be"},
             {"10.0.0.1:5" + secret + "A", "20 letters and digits"},
             {std::string(1 << 20, '/'), "not an invitation"}})
        EXPECT_THAT([&text = typed] { Invitation::parse(text); },
                    testing::ThrowsMessage<InputError>(testing::HasSubstr(cause)))
            << typed.substr(0, 50);
}

TEST(Invitation, EachHasItsOwnSecret) {
    EXPECT_NE(freshSecret(), freshSecret());
}

} // namespace
} // namespace tumblegrid::net

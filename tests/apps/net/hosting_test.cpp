#include "apps/net/hosting.hpp"
#include "apps/net/stored_secrets.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "tests/support/files.hpp"

#include <gmock/gmock.h>

namespace tumblegrid::net {
namespace {

using testing::ElementsAre;

std::string secretOf(const NetOptions& options, const std::filesystem::path& folder) {
    return Hosting(options, folder, GameType::Jigsaw, 1).link()->invitation().secret;
}

TEST(Hosting, AnInvitationLastsOnlyIfAskedAndUntilItIsRevoked) {
    const TempFolder folder;
    const NetOptions once{.host = "127.0.0.1:0"};
    const NetOptions lasting{.host = "127.0.0.1:0", .keepInvitation = true};
    EXPECT_NE(secretOf(once, folder.path()), secretOf(once, folder.path()));
    EXPECT_TRUE(is_empty(folder.path()));

    Hosting hosting(once, folder.path(), GameType::Jigsaw, 1);
    const std::string first = hosting.link()->invitation().secret;
    hosting.setLasting(true);
    EXPECT_EQ(secretOf(lasting, folder.path()), first) << "the invitation that has been passed on is kept";
    EXPECT_NE(secretOf(once, folder.path()), first);

    hosting.revoke();
    const std::string second = hosting.link()->invitation().secret;
    EXPECT_NE(second, first);
    EXPECT_EQ(secretOf(lasting, folder.path()), second);
    secretOf({.host = "127.0.0.1:0", .newInvitation = true}, folder.path());
    const std::string third = secretOf(lasting, folder.path());
    EXPECT_NE(third, second);
    hosting.setLasting(false);
    EXPECT_NE(secretOf(lasting, folder.path()), third) << "no secret lives on unseen";
}

TEST(Hosting, APublicAddressComesFirstAndTheOwnOneFollows) {
    const Hosting hosting({.host = "127.0.0.1:0", .publicAddress = "home.invalid"}, {}, GameType::Versus, 1);
    const Address own = hosting.link()->invitation().address;
    const Invitation invitation = Invitation::parse(hosting.invitation());
    EXPECT_EQ(invitation.address.text(), "home.invalid:" + std::to_string(own.port));
    EXPECT_THAT(invitation.others, ElementsAre(own.endpoint().value()));
}

TEST(StoredSecrets, TheFirstVersionOfEachFileIsRead) {
    EXPECT_EQ(lastingSecret(dataFile("secrets-1"), randomSecret()), "2HR13GEJHSJ0NQWRNDSG");
    EXPECT_THAT(knownHosts(dataFile("secrets-1")),
                ElementsAre(KnownHost{"Zoë and Al", "127.0.0.1:47799/2HR13-GEJHS-J0NQW-RNDSG"}));
}

TEST(StoredSecrets, ADamagedSecretIsNamedAndLeftAlone) {
    const TempFolder folder;
    const std::filesystem::path file = folder.write("invitation.secret", "K7QD9");
    EXPECT_THAT([&] { lastingSecret(folder.path(), randomSecret()); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr("invitation.secret")));
    EXPECT_EQ(file_size(file), 5U);
}

TEST(StoredSecrets, EachHostIsRememberedOnceWithItsLatestInvitation) {
    const TempFolder folder;
    const KnownHost other{"Bob", "10.0.0.2:5/B"};
    const KnownHost again{"Ada", "10.0.0.1:6/C"};
    for (const KnownHost& host : {KnownHost{"Ada", "10.0.0.1:5/A"}, other, again})
        rememberHost(folder.path(), host);
    EXPECT_THAT(knownHosts(folder.path()), ElementsAre(again, other));
    forgetHost(folder.path(), again);
    EXPECT_THAT(knownHosts(folder.path()), ElementsAre(other));
}

} // namespace
} // namespace tumblegrid::net

// Play between homes behind NAT. Every machine is a network namespace of the test's own, from which nothing
// leads out. The routers' outer addresses only look public, because miniupnpd refuses those reserved for
// examples.

#include "tests/support/net/internet.hpp"
#include "tests/support/net/parties.hpp"
#include "tests/support/waiting.hpp"

#include <gmock/gmock.h>

#include <csignal>

namespace tumblegrid {
namespace homes {

using testing::HasSubstr;
using testing::StartsWith;

const std::string anyPort = "allow 1024-65535 0.0.0.0/0 1024-65535\n";
const std::string upnp = "enable_upnp=yes\nenable_natpmp=no\n";
const std::string natPmp = "enable_upnp=no\nenable_natpmp=yes\n";
const std::string both = "enable_upnp=yes\nenable_natpmp=yes\n";

/// Both homes use the same inner addresses, as most do.
struct World {
    Internet internet;
    Router hostsRouter{internet, "11.0.0.2", "192.168.1"};
    Router guestsRouter{internet, "11.0.0.3", "192.168.1"};
    Machine& host = hostsRouter.addMachine(20);
    Machine& guest = guestsRouter.addMachine(30);
};

class TwoHomes : public testing::Test {
protected:
    void SetUp() override {
        if (!Internet::isPossible())
            GTEST_SKIP() << "this needs nftables, miniupnpd, and leave to make namespaces";
        world.emplace();
    }

    void startHosting(const Machine& machine, Arguments arguments = {"jigsaw", "--open-port"}) {
        arguments.insert(arguments.end(),
                         {"--headless", "--json", "--host", "auto", "--invitation", "invitation.txt"});
        host = machine.play(arguments);
        invitation = takeInvitation(machine.user);
    }

    static Exit join(const Machine& machine, const std::string& line) {
        return machine.play({"jigsaw", "--headless", "--join", line})->wait();
    }

    void expectJoins(const Machine& machine) const {
        const Exit exit = join(machine, invitation);
        EXPECT_EQ(exit.status, 0) << exit.err << host->err();
    }

    void expectOpensAndCloses(const std::string& protocol) {
        world->hostsRouter.serve(protocol + anyPort);
        startHosting(world->host);
        EXPECT_THAT(invitation, StartsWith("11.0.0.2:47711/")) << host->err();
        EXPECT_TRUE(world->hostsRouter.forwards());
        expectJoins(world->guest);
        expectJoins(world->hostsRouter.addMachine(21));

        host->signal(SIGINT);
        EXPECT_EQ(host->wait().status, 0);
        EXPECT_FALSE(world->hostsRouter.forwards());
    }

    std::optional<World> world;
    std::unique_ptr<Process> host;
    std::string invitation;
};

TEST_F(TwoHomes, OneInvitationWorksFromInsideAndOutsideByUpnp) {
    expectOpensAndCloses(upnp);
}

TEST_F(TwoHomes, OneInvitationWorksFromInsideAndOutsideByNatPmp) {
    expectOpensAndCloses(natPmp);
}

TEST_F(TwoHomes, ASecondHostInTheHomeGetsAnotherPort) {
    world->hostsRouter.serve(upnp + anyPort);
    startHosting(world->hostsRouter.addMachine(21));
    const std::unique_ptr<Process> first = std::move(host);
    startHosting(world->host);
    EXPECT_THAT(invitation, StartsWith("11.0.0.2:47712/"));
    expectJoins(world->guest);
}

TEST_F(TwoHomes, ThePortIsOpenedAgainAfterTheRouterRestarts) {
    world->hostsRouter.serve(upnp + anyPort);
    startHosting(world->host);
    world->hostsRouter.serve(upnp + anyPort);
    ASSERT_TRUE(eventually([&] { return world->hostsRouter.forwards(); }));
    expectJoins(world->guest);
}

TEST_F(TwoHomes, WithoutTheOptionTheHostSendsNothing) {
    world->hostsRouter.serve(both + anyPort);
    world->host.shell(
        "nft add table ip seen; nft add chain ip seen out '{ type filter hook output priority 0; }'\n"
        "nft add rule ip seen out counter");
    const auto sent = [&] { return world->host.shell("nft list table ip seen"); };
    startHosting(world->host, {"jigsaw"});
    EXPECT_THAT(invitation, StartsWith("192.168.1.20:47711/"));
    EXPECT_THAT(join(world->guest, invitation).err, HasSubstr("ask for an invitation over the internet"));
    EXPECT_THAT(join(world->guest, "11.0.0.2" + invitation.substr(invitation.find(':'))).err,
                HasSubstr("Port 47711 of 11.0.0.2 is closed"));
    EXPECT_THAT(sent(), HasSubstr("packets 0 "));
    expectJoins(world->hostsRouter.addMachine(21));
    EXPECT_THAT(sent(), testing::Not(HasSubstr("packets 0 ")));
}

TEST_F(TwoHomes, TheHostIsToldWhatToTryIfTheRouterRefusesOrIsSilent) {
    startHosting(world->host);
    EXPECT_TRUE(eventually([&] { return host->err().find("No router answers") != std::string::npos; }));
    host.reset();

    world->hostsRouter.serve(both + "deny 0-65535 0.0.0.0/0 0-65535");
    startHosting(world->host);
    EXPECT_THAT(invitation, StartsWith("192.168.1.20:47711/"));
    expectJoins(world->hostsRouter.addMachine(21));
    EXPECT_THAT(host->err(), testing::AllOf(HasSubstr("refuses to open the port"),
                                            HasSubstr("let the other person host"), HasSubstr("VPN")));
}

TEST_F(TwoHomes, AHostBehindACarriersAddressIsToldSoAndCanStillBeAGuest) {
    const Router carrier(world->internet, "11.0.0.4", "100.64.0");
    Router router(carrier, "100.64.0.7", "192.168.1");
    const Machine& machine = router.addMachine(40);
    for (const std::string& protocol : {upnp, natPmp}) {
        router.serve(protocol + anyPort);
        startHosting(machine);
        EXPECT_TRUE(eventually([&] { return host->err().find("invitation is") != std::string::npos; }));
        EXPECT_THAT(host->err(), HasSubstr("has no public address")) << protocol;
        EXPECT_FALSE(router.forwards());
        host.reset();
    }
    world->hostsRouter.serve(both + anyPort);
    startHosting(world->host);
    expectJoins(machine);
}

TEST_F(TwoHomes, AMatchGoesOnWhenTheGuestsHomeGetsANewAddress) {
    world->hostsRouter.serve(both + anyPort);
    startHosting(world->host, {"versus", "--open-port", "--left-player", "bot:3", "--max-ticks", "300"});
    const auto guest = world->guest.play(
        {"versus", "--headless", "--json", "--bot", "--join", invitation, "--record", "match.tumble"});
    ASSERT_TRUE(eventually([&] { return exists(world->guest.user.home() / "match.tumble"); }));
    world->guestsRouter.shell("ip addr flush dev wan; ip addr add 11.0.0.9/24 dev wan");
    const Exit left = host->wait();
    const Exit right = guest->wait();
    ASSERT_EQ(left.status + right.status, 0) << left.err << right.err;
    const nlohmann::json summary = nlohmann::json::parse(left.out);
    EXPECT_EQ(summary["rounds"][0]["right"]["ticks"], 300);
    EXPECT_EQ(resultOf(nlohmann::json::parse(right.out)), resultOf(summary));
}

TEST_F(TwoHomes, AHostWithSeveralAdaptersIsFoundAtEachAndNamesTheRoutedOneFirst) {
    const Machine machine(&world->internet);
    machine.shell("ip link add box type veth peer name inner; ip addr add 172.17.0.1/16 dev box\n"
                  "ip link set box up; ip link set inner up");
    machine.plugInto(world->hostsRouter, "lan", "cable", "192.168.1.41/24");
    machine.plugInto(world->hostsRouter, "lan", "wifi", "192.168.1.42/24 metric 600");
    machine.shell("ip route add default via 192.168.1.1");
    startHosting(machine, {"jigsaw"});
    EXPECT_THAT(invitation, StartsWith("192.168.1.41:"));
    EXPECT_EQ(net::Invitation::parse(invitation).others.size(), 2U);
    const std::string line = invitation;
    for (const std::string& each :
         {"192.168.1.42" + line.substr(12, line.find('+') - 12), "192.168.1.99" + line.substr(12)}) {
        invitation = each;
        expectJoins(world->host);
    }
}

TEST_F(TwoHomes, AHostsNameServesAsItsAddress) {
    startHosting(world->host, {"jigsaw"});
    const std::string rest = invitation.substr(invitation.find(':'));
    // The guest's process sees these two files in place of the system's, so it asks no name server.
    const auto joinByName = [&](const std::string& name) {
        world->host.user.home().write("hosts", "192.168.1.20 family.invalid\n");
        world->host.user.home().write("nsswitch.conf", "hosts: files\n");
        const char* script =
            R"(for file in hosts nsswitch.conf; do mount --bind $file /etc/$file; done; exec "$@")";
        return world->host
            .start({"unshare", "--mount", "sh", "-ec", script, "-", programFile(), "jigsaw", "--headless",
                    "--join", name + rest})
            ->wait();
    };
    const Exit exit = joinByName("Family.invalid");
    EXPECT_EQ(exit.status, 0) << exit.err;
    EXPECT_THAT(joinByName("nobody.invalid").err, HasSubstr("No machine is called nobody.invalid"));
    EXPECT_THAT(join(world->internet, "11.0.0.2" + rest).err, HasSubstr("has no route to 11.0.0.2"));
}

} // namespace homes
} // namespace tumblegrid

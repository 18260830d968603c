#include "apps/blocks/online/versus_session.hpp"
#include "apps/blocks/setup/block_options.hpp"
#include "apps/blocks/setup/match_options.hpp"
#include "apps/net/net_options.hpp"
#include "libgrid/replay/file/replay_file.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "tests/support/waiting.hpp"

#include <gmock/gmock.h>

namespace tumblegrid::blocks {
namespace {

Options versusMode() {
    Options options;
    options.mode = "versus";
    return options;
}

/// Two people on loopback. The host is ready.
class TwoMeetings : public testing::Test {
protected:
    void SetUp() override {
        Options options = versusMode();
        options.set(&net::NetOptions::host, "127.0.0.1:0");
        host = VersusSession::host(options, {}, ClockMode::Waits);
        guest = VersusSession::join(std::make_unique<net::Link>(host->link().invitation(), "Bob"),
                                    versusMode(), ClockMode::Waits);
        host->setReady(true);
        ASSERT_TRUE(pollUntil([&] { return guest->isReady(0); }));
    }

    bool pollUntil(const std::function<bool()>& done) const {
        return eventually([&] {
            host->poll();
            guest->poll();
            return done();
        });
    }

    void begin() {
        ASSERT_TRUE(pollUntil([&] { return guest->hasMatch(); }));
        matches.push_back(host->takeMatch().value());
        matches.push_back(guest->takeMatch().value());
    }

    bool playOut(int side) {
        matches[side].tick();
        (side == 0 ? host : guest)->follow(matches[side]);
        return matches[side].over();
    }

    std::shared_ptr<VersusSession> host;
    std::shared_ptr<VersusSession> guest;
    std::vector<Match> matches;
};

TEST_F(TwoMeetings, AReadyThatCrossesTheStartDoesNotAgreeToTheNextMatch) {
    for (const bool ready : {true, false, true})
        guest->setReady(ready);
    ASSERT_NO_FATAL_FAILURE(begin());
    guest->leave(matches[1]);
    ASSERT_TRUE(eventually([&] { return playOut(0); }));
    EXPECT_FALSE(host->isReady(1));
    EXPECT_THAT(host->takeNotices(), testing::ElementsAre("Bob has joined"));
}

TEST_F(TwoMeetings, LeavingAtTheMomentOfToppingOutStillGivesTheMatchUp) {
    guest->setReady(true);
    ASSERT_NO_FATAL_FAILURE(begin());
    while (!matches[1].game(1).ending()) {
        for (const Input& input : {Input::press(Action::HardDrop), Input::release(Action::HardDrop)})
            matches[1].apply(1, input);
        playOut(0);
        playOut(1);
    }
    ASSERT_TRUE(eventually([&] { return !playOut(0) && matches[0].inBreak(); }));
    guest->leave(matches[1]);
    ASSERT_TRUE(eventually([&] { return playOut(0); }));
    for (const Match& match : matches)
        EXPECT_EQ(winnerOf(match.setup().game, match.outcome()[0].snapshot, match.outcome()[1].snapshot), 0);
}

TEST_F(TwoMeetings, TheGuestStaysForOtherRulesAndHasToAgreeAgain) {
    host->setReady(false);
    guest->setReady(true);
    ASSERT_TRUE(pollUntil([&] { return host->isReady(1); }));
    Options options = host->options();
    options.set(&VersusRules::firstTo, 7);
    host->changeSetup(options);
    ASSERT_TRUE(pollUntil([&] { return guest->setup()->game.versus->firstTo == 7; }));
    EXPECT_FALSE(guest->isReady(1));
    EXPECT_FALSE(host->isReady(1));
    host->setReady(true);
    guest->setReady(true);
    ASSERT_NO_FATAL_FAILURE(begin());
    EXPECT_EQ(matches[1].setup().game.versus->firstTo, 7);
    EXPECT_EQ(matches[0].setup().nameOf(1), "Bob");
}

TEST_F(TwoMeetings, OtherRulesThatOvertakeTheEndOfTheMatchWaitForIt) {
    guest->setReady(true);
    ASSERT_NO_FATAL_FAILURE(begin());
    host->leave(matches[0]);
    Options options = host->options();
    options.set(&VersusRules::firstTo, 7);
    host->changeSetup(options);
    ASSERT_TRUE(pollUntil([&] { return host->link().backlog(1) == 0; }));
    guest->poll();
    ASSERT_TRUE(eventually([&] { return playOut(1); }));
    EXPECT_EQ(guest->disconnectMessage(), "");
    EXPECT_EQ(guest->setup()->game.versus->firstTo, 7);
}

TEST(HostsTerms, AStagesNameIsShortText) {
    Options options = versusMode();
    options.set(*OptionTable(versusOptions()).find("goal"), "tower");
    const auto offeredAs = [&](const std::string& name) {
        MatchSetup setup = matchSetupOf(options);
        setup.sides[1].board.stage.value().name = name;
        return parseHostSetup(formatReplay({.setup = setup, .checksums = {0, 0}})).sides[1].board.stage->name;
    };
    EXPECT_EQ(offeredAs("Été {}.json"), "Été {}.json");
    EXPECT_THAT(offeredAs("a\x1b[2J"), testing::Not(testing::HasSubstr("\x1b")));
    EXPECT_THROW(offeredAs(std::string(256, 'a')), InputError);
}

} // namespace
} // namespace tumblegrid::blocks

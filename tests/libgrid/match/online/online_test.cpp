#include "apps/blocks/setup/boards.hpp"
#include "libgrid/match/online/packet.hpp"
#include "libgrid/match/online/peer.hpp"
#include "libgrid/match/playback.hpp"
#include "libgrid/records/tower_stages.hpp"
#include "libgrid/replay/file/replay_file.hpp"
#include "libgrid/replay/track/track_writer.hpp"
#include "libphysics/backends/backends.hpp"
#include "libpuzzle/base/random.hpp"
#include "tests/support/grid/grid_player.hpp"

#include <gmock/gmock.h>

namespace tumblegrid {
namespace {

/// The two machines of a match. Machine 0 plays the left side.
class TwoMachines {
public:
    explicit TwoMachines(const MatchSetup& setup, const BoardMaker& left = makeTestBoard,
                         const BoardMaker& right = makeTestBoard) {
        for (const int own : {0, 1}) {
            MatchSetup local = setup;
            local.sides[1 - own].player = PlayerKind::Remote;
            mail[own] = std::make_shared<Mailbox>();
            m_matches.emplace_back(local, own == 0 ? left : right, Match::Options{.mailbox = mail[own]});
        }
    }

    Match& operator[](int machine) { return m_matches[machine]; }

    void deliverFrom(int machine) {
        for (std::string& message : std::exchange(mail[machine]->out, {}))
            mail[1 - machine]->in.push_back(std::move(message));
    }

    void pass(int ticks, bool connected = true) {
        for (; ticks > 0; --ticks)
            for (const int machine : {0, 1}) {
                m_matches[machine].tick();
                if (connected)
                    deliverFrom(machine);
            }
    }

    /// The clocks stall and the messages bunch up.
    void playOut(std::uint64_t seed, const std::function<void(Match&, int side)>& person = {}) {
        Random random(seed, Stream::Effects);
        for (int turn = 0; turn < 200'000 && !(m_matches[0].over() && m_matches[1].over()); ++turn) {
            const int machine = random.below(2);
            if (person)
                person(m_matches[machine], machine);
            m_matches[machine].tick();
            if (random.below(20) == 0)
                deliverFrom(random.below(2));
        }
    }

    Snapshot shown(int machine, int side) const {
        Snapshot snapshot;
        m_matches[machine].describe(side, snapshot);
        return snapshot;
    }

    std::optional<int> winner(int machine) const {
        return winnerOf(m_matches[machine].setup().game, shown(machine, 0), shown(machine, 1));
    }

    void expectAgreement() {
        for (const int each : {0, 1}) {
            ASSERT_TRUE(m_matches[each].over());
            EXPECT_EQ(mail[each]->fault, Mailbox::Fault::None);
            EXPECT_EQ(totalOf(shown(0, each)), totalOf(shown(1, each)));
            EXPECT_EQ(shown(0, each).ending, shown(1, each).ending);
            EXPECT_EQ(shown(0, each).board.occupancy.text(), shown(1, each).board.occupancy.text());
        }
        EXPECT_EQ(winner(0), winner(1));
    }

    void tap(int side, std::initializer_list<Action> actions) {
        for (const Action action : actions) {
            m_matches[side].apply(side, Input::press(action));
            m_matches[side].apply(side, Input::release(action));
        }
    }

    std::array<std::shared_ptr<Mailbox>, 2> mail;

private:
    std::vector<Match> m_matches;
};

MatchSetup twoPeople(std::string_view queue = "IIIIIIII", std::string_view field = "") {
    MatchSetup setup = matchOf(setupOf(Ruleset::Modern, queue, field), {"grid", "grid"}, PlayerKind::Person);
    setup.game.versus = {.firstTo = 1};
    return setup;
}

MatchSetup twoBots(std::string_view left, std::string_view right, int seed) {
    MatchSetup setup = matchOf(setupOf(Ruleset::Modern), {left, right}, PlayerKind::Bot);
    setup.game.versus = {.firstTo = 1 + seed % 2};
    setup.game.rules.height = 10;
    setup.game.seed = seed;
    for (Side& side : setup.sides) {
        side.bot.level = 5;
        side.strength = 300;
    }
    return setup;
}

MatchSetup towerRace(std::string_view stage, int seed) {
    MatchSetup setup = twoBots("physics", "physics", seed);
    setup.game.versus = {.firstTo = 1};
    setup.game.rules = Rules::of(Ruleset::Modern);
    setup.game.goal = Goal::Tower;
    setup.game.powers = true;
    for (Side& side : setup.sides)
        side.board.stage = std::ranges::find(towerStages(), stage, [](const TowerStage& each) {
                               return each.stage.name;
                           })->stage;
    setup.sides[1].bot.level = 4;
    return setup;
}

TEST(OnlineRace, ThrownPowersArriveAndEachMachinesReplayVerifies) {
    if (physics::makeBackends().dynamic().empty())
        GTEST_SKIP() << "no engine has dynamics";
    TwoMachines both(towerRace("orchard", 1), blocks::makeBoard, blocks::makeBoard);
    both.playOut(1);
    both.expectAgreement();
    for (const int machine : {0, 1}) {
        const auto struck = std::ranges::count_if(both[machine].inputs(), [&](const RecordedInput& each) {
            return each.side == machine && each.input.kind == Input::Kind::Struck;
        });
        EXPECT_GT(struck, 0);
        EXPECT_NEAR(static_cast<double>(struck), both.shown(machine, 1 - machine).powers->used, 1);
        EXPECT_TRUE(
            verify(parseReplay(formatReplay(both[machine].replay()), "race"), blocks::makeBoard).verified());
    }
}

TEST(OnlineRace, AFitGoesToTheSideWithMorePiecesEvenIfItEndsLater) {
    if (physics::makeBackends().dynamic().empty())
        GTEST_SKIP() << "no engine has dynamics";
    int wonByTheLater = 0;
    const auto check = [&](const Snapshot& left, const Snapshot& right, std::optional<int> winner) {
        ASSERT_TRUE(winner);
        const auto& [won, lost] = winner == 0 ? std::tie(left, right) : std::tie(right, left);
        if (lost.ending != Ending::Outraced)
            return;
        EXPECT_GE(won.board.tower->fitted, lost.board.tower->fitted);
        wonByTheLater += won.tally.ticks > lost.tally.ticks ? 1 : 0;
    };
    for (int seed = 1; seed <= 4; ++seed) {
        TwoMachines both(towerRace("mesa", seed), blocks::makeBoard, blocks::makeBoard);
        both.playOut(seed);
        both.expectAgreement();
        check(both.shown(0, 0), both.shown(0, 1), both.winner(0));

        Match local(towerRace("mesa", seed), blocks::makeBoard);
        while (!local.over())
            local.tick();
        const Outcome outcome = local.outcome();
        check(outcome[0].snapshot, outcome[1].snapshot,
              winnerOf(local.setup().game, outcome[0].snapshot, outcome[1].snapshot));
    }
    EXPECT_GT(wonByTheLater, 0);
}

TEST(InFlightAttacks, BothSidesCancelTheSameLinesHoweverShotsCross) {
    int cancelledInAll = 0;
    for (int seed = 0; seed < 300; ++seed) {
        Random random(seed, Stream::Player);
        std::array<InFlightAttacks, 2> sides;
        std::array<std::deque<RemoteAttack>, 2> flying;
        std::array<int, 2> cancelled{};
        for (int turn = 0; turn < 40 || !flying[0].empty() || !flying[1].empty(); ++turn) {
            const int side = random.below(2);
            if (turn < 40 && random.below(2) == 0) {
                flying[side].push_back(sides[side].fire({1 + random.below(6)}));
            } else if (!flying[side].empty()) {
                cancelled[side] += flying[side].front().lines - sides[1 - side].land(flying[side].front());
                flying[side].pop_front();
            }
        }
        ASSERT_EQ(cancelled[0], cancelled[1]) << seed;
        cancelledInAll += cancelled[0];
    }
    EXPECT_GT(cancelledInAll, 1000);
}

TEST(RemoteVersus, AttacksThatCrossInFlightCancel) {
    using enum Action;
    for (const bool answers : {false, true}) {
        TwoMachines machines(twoPeople("IIII", "#########.\n#########.\n#########.\n#########.\n.#########"));
        machines.tap(0, {Clockwise, Right, Right, Right, Right, HardDrop});
        machines.pass(30, false);
        if (answers)
            machines.tap(1, {Clockwise, Right, Right, Right, Right, HardDrop});
        machines.pass(30, false);
        machines.pass(60);
        for (const int machine : {0, 1}) {
            EXPECT_EQ(machines.shown(machine, 1).tally.sent, answers ? 4 : 0);
            EXPECT_THAT(machines.shown(machine, 0).incoming, testing::IsEmpty());
            EXPECT_THAT(machines.shown(machine, 1).incoming,
                        answers ? testing::Matcher<std::vector<Incoming>>(testing::IsEmpty())
                                : testing::ElementsAre(testing::Field(&Incoming::lines, 4)));
        }
    }
}

TEST(RemoteVersus, TheOwnBoardPlaysOnForTwoSecondsOfSilenceAndThenWaits) {
    TwoMachines machines(twoPeople("OOOO"));
    for (int piece = 1; piece <= 3; ++piece) {
        machines.tap(0, {Action::HardDrop});
        machines.pass(100, false);
    }
    EXPECT_EQ(machines.shown(0, 0).tally.pieces, 2) << "no key counts while it waits";
    EXPECT_NEAR(machines.shown(0, 0).tally.ticks, 2 * ticksPerSecond, 2);
    EXPECT_EQ(machines.shown(1, 0).tally.pieces, 0);
    machines.pass(60);
    EXPECT_EQ(machines.shown(1, 0).tally.pieces, 2);
    EXPECT_GT(machines.shown(0, 0).tally.ticks, 2 * ticksPerSecond + 50);
    EXPECT_NEAR(machines.shown(1, 0).tally.ticks, machines.shown(0, 0).tally.ticks, 20) << "it has caught up";
}

TEST(RemoteVersus, StallsOfOneMachineDoNotAddUp) {
    TwoMachines machines(twoPeople());
    for (int stall = 0; stall < 12; ++stall) {
        pass(machines[0], 30 * ticksPerSecond);
        machines.pass(100);
        ASSERT_NEAR(machines.shown(0, 0).tally.ticks, machines.shown(1, 1).tally.ticks, ticksPerSecond + 6);
    }
    machines[1].stop(1);
    machines.playOut(1);
    machines.expectAgreement();
    EXPECT_EQ(machines.winner(0), 0);
    EXPECT_TRUE(verify(machines[0].replay(), makeTestBoard).verified());
}

TEST(RemoteVersus, LeavingWhileTheOtherMachineIsSilentHasNoWinnerAsItHasThere) {
    TwoMachines machines(twoPeople());
    machines.pass(200, false);
    machines[0].stop(0);
    machines.mail[1]->closed = true;
    machines.pass(2, false);
    for (const int machine : {0, 1}) {
        EXPECT_TRUE(machines[machine].over());
        EXPECT_EQ(machines.winner(machine), std::nullopt);
    }
}

TEST(RemoteVersus, WhenBothTopOutUnheardTheLaterWinsAndOneTickIsADraw) {
    for (const int later : {-1, 0, 1}) {
        TwoMachines machines(twoPeople("OOOOOOOOOOOOOOOO"));
        for (int tick = 0; tick < 400; ++tick) {
            for (const int side : {0, 1})
                if (tick % 8 == (side == later ? 1 : 0))
                    machines.tap(side, {Action::HardDrop});
            machines.pass(1, false);
        }
        ASSERT_EQ(machines.shown(0, 0).ending, Ending::ToppedOut);
        ASSERT_EQ(machines.shown(1, 1).ending, Ending::ToppedOut);
        machines.pass(60);
        for (const int machine : {0, 1}) {
            EXPECT_EQ(machines.winner(machine).value_or(-1), later);
            EXPECT_EQ(machines[machine].inBreak(), later < 0);
        }
    }
}

TEST(RemoteVersus, WhoeverGivesUpLosesOnBothMachinesEvenInABreak) {
    for (const int ticks : {10, 330}) {
        MatchSetup setup = twoPeople("OOOOOOOOOOOOOOOO");
        setup.game.versus = {.firstTo = 2};
        TwoMachines machines(setup);
        for (int tick = 0; tick < ticks; tick += 10) {
            if (tick % 20 == 0)
                machines.tap(0, {Action::HardDrop});
            machines.pass(10);
        }
        EXPECT_EQ(machines[1].inBreak(), ticks > 10);
        machines[1].stop(1);
        machines.playOut(1);
        machines.expectAgreement();
        EXPECT_EQ(machines.winner(0), 0);
        for (const int machine : {0, 1})
            EXPECT_TRUE(verify(machines[machine].replay(), makeTestBoard).verified());
    }
}

TEST(RemoteVersus, GivingUpAfterAToppingOutThatIsYetUnheardEndsTheMatch) {
    MatchSetup setup = twoPeople("OOOOOOOOOOOOOOOO");
    setup.game.versus = {.firstTo = 3};
    TwoMachines machines(setup);
    while (!machines.shown(0, 0).ending) {
        machines.tap(0, {Action::HardDrop});
        machines.pass(8, false);
    }
    machines[0].stop(0);
    machines.pass(600);
    machines.expectAgreement();
    EXPECT_EQ(machines.shown(1, 0).ending, Ending::Stopped);
    for (const int machine : {0, 1})
        EXPECT_TRUE(verify(machines[machine].replay(), makeTestBoard).verified());
}

TEST(RemoteVersus, APlayerWhoForfeitsStillHearsTheOtherSideOut) {
    struct Failing final : Player {
        void act(const Game& /*game*/, int /*tick*/, std::vector<Input>& /*inputs*/) override {
            throw Forfeit("it has failed");
        }
    };
    for (const int side : {0, 1}) {
        TwoMachines machines(twoPeople());
        Players players(2);
        players[side] = std::make_unique<Failing>();
        machines[side].seat(std::move(players));
        machines.pass(60);
        machines.expectAgreement();
        EXPECT_EQ(machines.winner(side), 1 - side);
    }
}

TEST(RemoteVersus, AHundredMatchesEndAlikeOnBothMachinesAndTheirReplaysVerify) {
    std::array<int, 2> wins{};
    for (int seed = 0; seed < 100 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        TwoMachines machines(
            twoBots(seed % 3 == 1 ? "physics" : "grid", seed % 5 == 1 ? "physics" : "grid", seed));
        machines.playOut(seed);
        machines.expectAgreement();
        ++wins.at(machines.winner(0).value());
        const Replay replay = parseReplay(formatReplay(machines[seed % 2].replay()), "replay");
        const VerifyResult verdict = verify(replay, makeTestBoard);
        EXPECT_TRUE(verdict.verified());
        EXPECT_EQ(winnerOf(replay.setup.game, verdict.outcome[0].snapshot, verdict.outcome[1].snapshot),
                  machines.winner(0));
    }
    EXPECT_THAT(wins, testing::Each(testing::Gt(25)));
}

TEST(RemoteVersus, ARemotePhysicsSideIsNoGameAndTakesNoLocalKeys) {
    TwoMachines machines(twoBots("physics", "grid", 0));
    machines.pass(300);
    Match& guest = machines[1];
    EXPECT_EQ(&guest.game(), &guest.game(1));
    EXPECT_THROW(guest.game(0), std::bad_variant_access);
    EXPECT_GT(guest.state(0).tally().pieces, 0);
    const std::size_t recorded = guest.inputs().size();
    guest.apply(0, Input::press(Action::HardDrop));
    EXPECT_EQ(guest.inputs().size(), recorded);
}

TEST(RemoteVersus, RealPhysicsIsMirroredWithItsBodiesAndReplayed) {
    TwoMachines machines(twoBots("physics:snap", "physics:free", 2), blocks::makeBoard, blocks::makeBoard);
    machines.playOut(1);
    machines.expectAgreement();
    std::vector<Body> real = machines.shown(1, 1).board.pile;
    std::ranges::sort(real, {}, &Body::id); // The order in which they are sent.
    const std::vector<Body> mirrored = machines.shown(0, 1).board.pile;
    ASSERT_EQ(mirrored.size(), real.size());
    ASSERT_FALSE(real.empty());
    for (std::size_t body = 0; body < real.size(); ++body)
        EXPECT_LT(distance(mirrored[body].pose.position, real[body].pose.position), 0.02);
    for (const int machine : {0, 1})
        EXPECT_TRUE(verify(machines[machine].replay(), blocks::makeBoard).verified());
}

TEST(RemoteVersus, PeopleWhoPressAnythingOnAnyBoardAreNeverTakenForNonsense) {
    const std::array boards{"grid", "physics:snap", "physics:free"};
    for (int seed = 0; seed < 9 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        MatchSetup setup = matchOf(setupOf(seed % 2 == 0 ? Ruleset::Modern : Ruleset::Classic),
                                   {boards[seed % 3], boards[seed / 3 % 3]}, PlayerKind::Person);
        setup.game.versus = {.firstTo = 1 + seed % 2};
        setup.game.rules.height = 8;
        TwoMachines machines(setup, blocks::makeBoard, blocks::makeBoard);
        Random random(seed, Stream::Player);
        machines.playOut(seed, [&](Match& match, int side) {
            const auto action = static_cast<Action>(random.below(actionNames.size()));
            const auto near = [&] { return static_cast<std::int16_t>(random.below(1200)); };
            if (const int choice = random.below(8); choice < 2)
                match.apply(side, choice == 0 ? Input::press(action) : Input::release(action));
            else if (choice == 2)
                match.apply(side, {static_cast<Input::Kind>(2 + random.below(3)), {}, near(), near()});
        });
        machines.expectAgreement();
        for (const int machine : {0, 1})
            EXPECT_TRUE(
                verify(parseReplay(formatReplay(machines[machine].replay()), "replay"), blocks::makeBoard)
                    .verified());
    }
}

TEST(RemoteVersus, BuildsWhosePhysicsDiffersStillAgree) {
    TwoMachines machines(twoBots("physics", "physics", 1), makeTestBoard, makerDifferingFrom(5));
    machines.playOut(1);
    machines.expectAgreement();
    const Replay replay = machines[0].replay();
    const VerifyResult verdict = verify(replay, makeTestBoard);
    EXPECT_FALSE(verdict.verified()) << "so it plays from its track";
    EXPECT_EQ(winnerOf(replay.setup.game, verdict.outcome[0].snapshot, verdict.outcome[1].snapshot),
              machines.winner(1));
}

TEST(RemoteVersus, ALostLinkEndsTheMatchWithNoWinner) {
    TwoMachines machines(twoPeople());
    machines.pass(50);
    machines.mail[0]->closed = true;
    machines.pass(2, false);
    EXPECT_TRUE(machines[0].over());
    EXPECT_TRUE(machines.mail[0]->calledOff);
    EXPECT_EQ(machines.winner(0), std::nullopt);
    EXPECT_TRUE(verify(machines[0].replay(), makeTestBoard).verified());
}

TEST(RemoteVersus, APeerCannotPileUpFormsThatAreNeverShown) {
    TwoMachines machines(twoBots("grid", "physics", 0));
    Snapshot snapshot = machines.shown(1, 1);
    TrackWriter track(1);
    int tickInputs = 0;
    for (; tickInputs < 200 && !machines[0].over(); ++tickInputs) {
        const Tile tile{.outline = std::vector<Vec2>(16, {0.01 * tickInputs, 0})};
        for (const std::size_t tiles : {1000, 0}) {
            snapshot.board.pile.assign(std::min<std::size_t>(tiles, 1),
                                       {.form = std::make_shared<const std::vector<Tile>>(tiles, tile)});
            track.beginFrame(tickInputs + 1);
            track.addSide(0, snapshot, {}, {});
        }
        machines.mail[0]->in.push_back(packPacket({{TickInput{}}, track.takeBytes()}));
        machines[0].tick();
    }
    EXPECT_EQ(machines.mail[0]->fault, Mailbox::Fault::Nonsense);
    EXPECT_GT(tickInputs, 100);
}

TEST(RemoteVersus, APeerIsShutOutForNonsenseForRunningAheadAndForStandingStill) {
    using enum Mailbox::Fault;
    const auto faultAfter = [](const std::function<void(TwoMachines&)>& mischief) {
        TwoMachines machines(twoPeople());
        machines.pass(50);
        mischief(machines);
        machines.deliverFrom(1);
        machines.pass(60);
        EXPECT_EQ(machines[0].over(), machines.mail[0]->fault != None);
        return machines.mail[0]->fault;
    };
    EXPECT_EQ(faultAfter([](TwoMachines&) {}), None);
    EXPECT_EQ(faultAfter([](TwoMachines& machines) { machines.mail[0]->in.emplace_back("what?"); }),
              Nonsense);
    EXPECT_EQ(faultAfter([](TwoMachines& machines) {
                  machines.mail[0]->in.push_back(
                      packPacket({{TickInput{.inputs = {Input::press(Action::HardDrop)}}}}));
              }),
              Nonsense)
        << "its grid does not play as it says";
    EXPECT_EQ(faultAfter([](TwoMachines& machines) {
                  machines.mail[0]->in.assign(620, packPacket({std::vector<TickInput>(6)}));
              }),
              OutOfStep);
    EXPECT_EQ(faultAfter([](TwoMachines& machines) { pass(machines[0], 48 * ticksPerSecond); }), Silent);
}

} // namespace
} // namespace tumblegrid

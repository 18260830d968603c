#include "tests/libphysics/board/well.hpp"
#include "tests/support/soak/soak_game.hpp"

namespace tumblegrid::physics::test {
namespace {

class LongSnapGames : public WellTest {
protected:
    using WellTest::WellTest;

    void expectBotClears(int rows, Steering scheme) {
        settings.control = scheme;
        const SoakReport report = soakGame(settings, SoakPlayer::Bot, 1, 600);
        EXPECT_EQ(report.fault, "");
        EXPECT_GE(report.tally.lines, rows);
        EXPECT_LT(report.area.discarded, 0.02 * report.area.spawned);
    }

    void expectRandomKeysAreSafeAndRepeatable() {
        std::uint64_t seed = 0;
        for (const Ruleset ruleset : {Ruleset::Classic, Ruleset::Modern}) {
            for (const Steering scheme : {Steering::Steps, Steering::Force}) {
                settings.rules = Rules::of(ruleset);
                settings.control = scheme;
                const SoakReport report = soakGame(settings, SoakPlayer::RandomKeys, ++seed, 25);
                EXPECT_EQ(report.fault, "") << "seed " << seed;
                EXPECT_EQ(soakGame(settings, SoakPlayer::RandomKeys, seed, 25).checksum, report.checksum);
            }
        }
    }
};

class LongFreeGames : public LongSnapGames {
protected:
    LongFreeGames() : LongSnapGames(PhysicsStyle::Free) {}
};

TEST_P(LongSnapGames, TheBotClearsAHundredRowsIn600PiecesBySteps) {
    expectBotClears(100, Steering::Steps);
}

TEST_P(LongSnapGames, TheBotClearsAHundredRowsIn600PiecesByForce) {
    expectBotClears(100, Steering::Force);
}

TEST_P(LongSnapGames, RandomKeysAreSafeAndRepeatable) {
    expectRandomKeysAreSafeAndRepeatable();
}

TEST_P(LongFreeGames, TheBotClearsFiftyRowsIn600PiecesByForce) {
    expectBotClears(50, Steering::Force);
}

TEST_P(LongFreeGames, TheBotsGameBySteppingIsSoundAndRepeatable) {
    settings.control = Steering::Steps;
    const SoakReport report = soakGame(settings, SoakPlayer::Bot, 2, 80);
    EXPECT_EQ(report.fault, "");
    EXPECT_GE(report.tally.lines, 10);
    EXPECT_EQ(soakGame(settings, SoakPlayer::Bot, 2, 80).checksum, report.checksum);
}

TEST_P(LongFreeGames, PiecesSlipIntoGapsOfTheirOwnWidth) {
    settings.rules = Rules::of(Ruleset::Modern);
    settings.control = Steering::Steps;
    int rows = 0;
    for (const std::uint64_t seed : {1, 2, 3})
        rows += soakGame(settings, SoakPlayer::Bot, seed, 60).tally.lines;
    EXPECT_GE(rows, 66); // The pieces hold 72.
}

TEST_P(LongFreeGames, RandomKeysAreSafeAndRepeatable) {
    expectRandomKeysAreSafeAndRepeatable();
}

RUN_ON_BACKENDS(LongSnapGames, false);
RUN_ON_BACKENDS(LongFreeGames, true);

} // namespace
} // namespace tumblegrid::physics::test

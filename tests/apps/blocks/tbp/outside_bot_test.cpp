#include "apps/blocks/tbp/messages.hpp"
#include "apps/blocks/tbp/outside_bot.hpp"
#include "apps/platform/system/process.hpp"
#include "libgrid/board/block_files.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "tests/support/desktop/program.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/waiting.hpp"

#include <gmock/gmock.h>

namespace tumblegrid::blocks::tbp {
namespace {

using namespace std::chrono_literals;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;

constexpr BotDeadlines patient{60s, 60s, 60s};
constexpr Move flatT{'T', 0, {1, 0}};
constexpr Move floatingT{'T', 0, {1, 5}};

std::string says(const Message& message) {
    return "printf '" + formatMessage(message) + "'\n";
}

std::string offers(const std::vector<Move>& moves) {
    return says(Suggestion{moves});
}

std::string greets() {
    return says(Info{}) + "read -r rules\n" + says(Ready{});
}

/// A bot that logs what it is told, and runs the commands at each `suggest`, with their count in $n.
std::string onSuggest(const std::string& commands) {
    return greets() + "while read -r line; do echo \"$line\" >>heard\n" +
           "case $line in *suggest*) n=$((n+1))\n" + commands + "\n;; esac; done";
}

class OutsideBot : public testing::Test {
protected:
    void start(const std::string& commands, const BotDeadlines& deadlines = patient) {
        moveSource.reset();
        path = writeProgram(folder, "sleep 600 & echo $$ $! >ids; : >heard\n" + commands);
        moveSource = makeOutsideBot(path, 0ms, true, deadlines);
    }

    std::vector<Plan> plans() {
        moveSource->ask(position);
        return moveSource->answer(ClockMode::Waits).value();
    }

    void expectForfeit(const std::string& commands, const std::string& cause,
                       const BotDeadlines& deadlines = patient) {
        start(commands, deadlines);
        ASSERT_TRUE(eventually([&] { return exists(folder / "heard"); }));
        const auto forfeits = ThrowsMessage<Forfeit>(AllOf(HasSubstr(path), HasSubstr(cause)));
        EXPECT_THAT([&] { plans(); }, forfeits);
        EXPECT_THAT([&] { plans(); }, forfeits);
        EXPECT_TRUE(allEnd(contentsOf(folder / "ids"))) << cause;
        remove(folder / "heard");
    }

    /// Plays the best plan, and deals from bags that are all in one order.
    void playOne() {
        const Plan plan = plans().at(0);
        const int used = plan.hold && position.held == 0 ? 2 : 1;
        State state = State::of(position);
        state.play(Move::of(plan));
        for (int piece = 0; piece < used; ++piece)
            state.add(state.bag->back());
        position = state.position();
    }

    int timesHeard(const std::string& type) const {
        const std::string heard = contentsOf(folder / "heard");
        int times = 0;
        for (std::size_t at = 0; (at = heard.find('"' + type + '"', at)) != std::string::npos; ++at)
            ++times;
        return times;
    }

    void stackUpTo(int height) {
        for (int y = 0; y < height; ++y)
            position.field.fill({9, y});
    }

    TempFolder folder;
    std::string path;
    Position position = State{.queue = "TIOLJS", .bag = "Z"}.position();
    std::unique_ptr<MoveSource> moveSource;
};

TEST_F(OutsideBot, HearsOfOneRandomiserInTheRulesAndInEachStart) {
    for (const auto& [queue, randomiser] : {std::pair("", "seven_bag"), {"TTTT", "unknown"}}) {
        path =
            writeProgram(folder, "while read -r line; do echo \"$line\" >>heard; echo \"$line\"; done | '" +
                                     programFile() + "' tbp --bot-level 1");
        Arguments arguments{"versus",     "--bot", "--right-player", "tbp:" + path,
                            "--think-ms", "1",     "--max-pieces",   "9"};
        if (*queue != 0)
            arguments.insert(arguments.end(), {"--queue", queue});
        User().summary(arguments);
        EXPECT_EQ(timesHeard(randomiser), timesHeard("rules") + timesHeard("start")) << randomiser;
        EXPECT_GT(timesHeard("start"), 0);
        remove(folder / "heard");
    }
}

TEST_F(OutsideBot, AScriptWithWindowsLineEndsIsNotCalledMissing) {
    const std::filesystem::path script = folder.write("bot", "#!/bin/sh\r\nexit\r\n");
    permissions(script, std::filesystem::perms::owner_all);
    EXPECT_THAT([&] { makeOutsideBot(script, 0ms, true); },
                ThrowsMessage<InputError>(HasSubstr("Windows line ends")));
}

TEST_F(OutsideBot, OurOwnPlaysOnAndIsStartedAgainOnlyForWhatItCannotKnow) {
    start("while read -r line; do echo \"$line\" >>heard; echo \"$line\"; done | '" + programFile() +
          "' tbp --bot-level 7 --seed 1 --data-dir .");
    for (int piece = 0; piece < 30; ++piece)
        playOne();
    EXPECT_LT(position.field.stackHeight(), 12); // So it has cleared rows.
    EXPECT_EQ(timesHeard("start"), 1);
    EXPECT_EQ(timesHeard("play"), 29);

    position.field.fill({0, position.field.stackHeight()});
    playOne();
    EXPECT_EQ(timesHeard("stop"), 1);
    EXPECT_EQ(timesHeard("start"), 2);

    moveSource.reset();
    EXPECT_TRUE(allEnd(contentsOf(folder / "ids")));
}

TEST_F(OutsideBot, IsAskedToQuit) {
    // It keeps a reader outside its group, so the test does not depend on the grace being long enough.
    start("exec 3<&0; setsid -f sh -c ': >apart; exec cat' <&3 >heard\nexec sleep 600");
    ASSERT_TRUE(eventually([&] { return exists(folder / "apart"); }));
    moveSource.reset();
    EXPECT_TRUE(eventually([&] { return timesHeard("quit") == 1; }));
}

TEST_F(OutsideBot, PlaysItsFirstLegalMoveAndHearsItInItsOwnSpelling) {
    const Move heldI{'I', 2, {2, 0}, Spin::Full};
    start(onSuggest("[ $n = 1 ] && " + offers({floatingT, {'O', 0, {0, 0}}, heldI, flatT}) +
                    "[ $n = 2 ] && " + offers({{'O', 0, {8, 0}}})));
    playOne();
    EXPECT_EQ(position.held, 'T');
    EXPECT_THAT(position.field.text(), ElementsAre("####......"));
    playOne();
    EXPECT_THAT(contentsOf(folder / "heard"), HasSubstr(formatMessage(Play{heldI})));
    EXPECT_EQ(timesHeard("new_piece"), 2);
}

TEST_F(OutsideBot, GetsTheSpinThatItsMoveScores) {
    position.field.setRow(0, 0b1111111011);
    position.field.setRow(1, 0b1111110001);
    position.field.setRow(2, 0b0000000011);
    for (const Spin label : {Spin::Full, Spin::Mini}) {
        start(onSuggest(offers({{'T', 2, {2, 1}, label}})));
        EXPECT_EQ(plans().at(0).spin, Spin::Full);
    }
}

TEST_F(OutsideBot, IsNotBlamedForWhatItCannotBeTold) {
    position.held = 'I';
    position.canHold = false;
    for (int y = 0; y < 8; ++y)
        position.field.fill({3, y});
    position.at = Placement{{5, 2}};
    start(onSuggest(offers({{'T', 0, {1, 0}}})));
    EXPECT_EQ(plans().at(0).landing, (Placement{{5, -1}}));
    EXPECT_THAT(contentsOf(folder / "heard"), HasSubstr(R"("hold":"T")"));
}

TEST_F(OutsideBot, IsAskedAgainWhileItHasNoMoves) {
    start(onSuggest("if [ $n -lt 3 ]; then " + offers({}) + "else " + offers({flatT}) + "fi"));
    EXPECT_EQ(plans().at(0).landing, flatT.landing());
}

TEST_F(OutsideBot, GivesTheRoundUpNearTheTopAndPlaysTheNext) {
    const Position fresh = position;
    for (const std::string& last : {offers({}), offers({floatingT})}) {
        start(onSuggest("if grep -q stop heard; then " + offers({flatT}) + "else " + last + "fi"),
              {60s, 60s, 20ms});
        stackUpTo(last == offers({}) ? 16 : 20);
        EXPECT_THAT(plans(), IsEmpty());
        position = fresh;
        EXPECT_EQ(plans().size(), 1U);
    }
}

TEST_F(OutsideBot, HoldsUpNoFrameAndItsAnswerToADroppedPositionIsSkipped) {
    const Move other{'T', 0, {5, 0}};
    start(onSuggest("until [ -e go ]; do sleep 0.01; done; if [ $n = 1 ]; then " + offers({flatT}) + "else " +
                    offers({other}) + "fi"));
    moveSource->ask(position);
    ASSERT_TRUE(
        eventually([&] { return moveSource->answer(ClockMode::Runs) || timesHeard("suggest") == 1; }));
    moveSource->ask(position);
    EXPECT_FALSE(moveSource->answer(ClockMode::Runs));
    folder.write("go", "");
    EXPECT_EQ(moveSource->answer(ClockMode::Waits).value().at(0).landing, other.landing());
}

TEST_F(OutsideBot, DoesNotHangWhileTheGameIsPaused) {
    start("exec sleep 600", {.startUp = 250ms});
    moveSource->ask(position);
    std::this_thread::sleep_for(300ms);
    EXPECT_NO_THROW(moveSource->answer(ClockMode::Runs));
}

TEST_F(OutsideBot, ForfeitsIfItEnds) {
    expectForfeit("exit 3", "exited with status 3");
    expectForfeit(onSuggest("kill -KILL $$"), "was ended by signal 9");
    expectForfeit(says(Info{}) + says(Error{"unsupported_rules"}), "the error 'unsupported_rules'");
}

TEST_F(OutsideBot, ForfeitsIfItHangs) {
    constexpr BotDeadlines hasty{60s, 50ms, 60s};
    expectForfeit("wait", "was not ready within 0.05 s", {.startUp = 50ms});
    expectForfeit(onSuggest(":"), "named no move within 0.05 s", hasty);
    expectForfeit(onSuggest(offers({})), "named no move", hasty);
    expectForfeit(greets() + "wait", "has stopped reading", hasty);
}

TEST_F(OutsideBot, ForfeitsIfItFloodsOrTalksNonsense) {
    expectForfeit("cat /dev/zero", "longer than 1 MiB");
    expectForfeit(onSuggest(R"(yes '{"type":"chat"}')"), "flooded its output");
    expectForfeit(onSuggest("echo Thinking...; wait"), "'Thinking...' is not a JSON object");
    expectForfeit("echo '" + std::string(9999, '[') + "'; wait", "nested more than 64 deep");
}

TEST_F(OutsideBot, ForfeitsForAnIllegalMove) {
    stackUpTo(18);
    position.field.setRow(2, 0b1000011111);
    for (int y = 0; y < 2; ++y)
        position.field.fill({4, y});
    for (const Move& move : {floatingT, flatT, Move{'Z', 0, {6, 0}}, Move{'T', 0, {2'000'000'000, 0}}})
        expectForfeit(onSuggest(offers({move})), "named an illegal move");
}

using OutsideBotDeathTest = OutsideBot;

TEST_F(OutsideBotDeathTest, IsNotWaitedForAfterCtrlC) {
    const auto waitForIt = [&] {
        catchSignals();
        start(onSuggest("kill -INT $PPID"));
        moveSource->ask(position);
        std::_Exit(moveSource->answer(ClockMode::Waits) ? 1 : 0);
    };
    EXPECT_EXIT(waitForIt(), testing::ExitedWithCode(0), "");
}

TEST(TbpRules, AreOnlyTheModernOnesWithTheStandardFieldAndPieces) {
    const auto refuses = [](const RulesChoice& choice, const ShapeSet& shapes, const char* cause) {
        EXPECT_THAT([&] { checkFitsProtocol(choice.rules(), shapes); },
                    ThrowsMessage<InputError>(HasSubstr(cause)));
    };
    const ShapeSet& standard = standardShapes();
    EXPECT_NO_THROW(checkFitsProtocol(Rules::of(Ruleset::Modern), {standard.rbegin(), standard.rend()}));
    refuses({Ruleset::Classic, 10, 20}, standard, "modern rules");
    refuses({Ruleset::Modern, 10, 24}, standard, "not 10x24");
    refuses({Ruleset::Modern}, {standard.front()}, "standard pieces");
}

} // namespace
} // namespace tumblegrid::blocks::tbp

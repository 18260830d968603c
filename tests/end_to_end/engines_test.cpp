#include "libphysics/backends/backends.hpp"
#include "tests/support/desktop/program.hpp"
#include "tests/support/waiting.hpp"

#include <gmock/gmock.h>

#include <csignal>

namespace tumblegrid::engines_command {

using testing::HasSubstr;

/// A backend without dynamics is listed, and takes no time to measure.
std::string detectorName() {
    const physics::BackendRegistry backends = physics::makeBackends();
    return std::ranges::find(backends.all(), false, &physics::Backend::dynamics)->name;
}

TEST(Engines, NeedsNoDisplayAndStoresNothingButItsChart) {
    const User user;
    const Exit run = user.run({"engines", "--backend", detectorName(), "--chart", "engines.svg"});
    EXPECT_EQ(run.status, 0);
    EXPECT_EQ(run.err, "");
    EXPECT_THAT(run.out, HasSubstr("Creep"));
    EXPECT_THAT(contentsOf(user.home() / "engines.svg"), testing::StartsWith("<svg"));
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(user.home().path()), {}), 1);

    const nlohmann::json engines = user.summary({"engines", "--backend", detectorName()})["engines"];
    ASSERT_EQ(engines.size(), 1U);
    EXPECT_EQ(engines[0]["name"], detectorName());
    EXPECT_TRUE(engines[0].at("creep").is_null());
}

TEST(Engines, TakesASceneOfOnesOwnOrSaysWhatIsWrongWithIt) {
    const User user;
    user.home().write("ball.json", R"({"bodies": [{"half-plane": [0, 1]}, {"circle": 1, "at": [0, 3]}]})");
    // The engine without dynamics is not measured, which keeps this quick.
    const nlohmann::json summary =
        user.summary({"engines", "--backend", detectorName(), "--scene", "ball.json"});
    EXPECT_TRUE(summary["engines"][0]["step_microseconds"].at("scene").is_null());

    user.home().write("bad.json", R"({"bodies": [{"circle": "big"}]})");
    const Exit run = user.run({"engines", "--scene", "bad.json"});
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.err, HasSubstr("bad.json:1: bodies[0].circle"));
}

TEST(Engines, ListsEveryBackendWhateverTheSettingsSayAndEvenAfterCtrlC) {
    const User user;
    // The bad line is reported once signals are caught, and before any measuring.
    user.home().write("settings.ini", "backend = " + detectorName() + "\nnonsense\n");
    const auto process = user.start({"engines", "--json", "--data-dir", "."});
    ASSERT_TRUE(eventually([&] { return !process->err().empty(); }));
    process->signal(SIGINT);
    EXPECT_EQ(nlohmann::json::parse(process->wait().out)["engines"].size(),
              physics::makeBackends().all().size());
}

TEST(Engines, RefusesAnUnknownBackendOrAChartOfAnotherFormat) {
    for (const auto& [option, value] : {std::pair{"--backend", "clockwork"}, {"--chart", "engines.png"}}) {
        const Exit run = User().run({"engines", option, value});
        EXPECT_EQ(run.status, 2);
        EXPECT_THAT(run.err, testing::AllOf(HasSubstr(option), HasSubstr(value)));
    }
}

TEST(Engines, AskingForOneThatIsNotBuiltSaysHowToGetIt) {
    const physics::BackendRegistry backends = physics::makeBackends();
    if (backends.absent().empty())
        GTEST_SKIP() << "this build has them all";
    const auto& [name, remedy] = backends.absent().front();
    for (const Arguments& arguments : {Arguments{"physics", "--headless", "--backend", name},
                                       {"compare", "--headless", "--right", "physics:free:" + name},
                                       {"sandbox", "--headless", "--backend", name},
                                       {"engines", "--backend", name}}) {
        const Exit run = User().run(arguments);
        EXPECT_EQ(run.status, 2);
        EXPECT_THAT(run.err, HasSubstr(remedy));
    }
}

} // namespace tumblegrid::engines_command

#include "libgrid/match/pacer.hpp"
#include "libgrid/match/playback.hpp"
#include "libgrid/replay/file/replay_file.hpp"
#include "libpuzzle/base/random.hpp"
#include "tests/support/grid/grid_player.hpp"

#include <gmock/gmock.h>

namespace tumblegrid {
namespace {

TEST(Tuning, KeysBetweenTicksAndChangesOfHandlingReplayExactly) {
    for (const bool versus : {false, true}) {
        MatchSetup setup = matchOf(setupOf(Ruleset::Modern), {"grid", "grid"}, PlayerKind::Person);
        if (versus)
            setup.game.versus = VersusRules{.firstTo = 9};
        else
            setup.sides.pop_back();
        Match match(setup, makeTestBoard);
        Pacer pacer;
        Random random(7, Stream::Player);
        Handling handling = setup.game.handling;
        for (Pacer::Time now{}; now < std::chrono::seconds(60);
             now += std::chrono::milliseconds(1 + random.below(40))) {
            const auto action = static_cast<Action>(random.below(7));
            pacer.queue(now, 0, random.below(2) == 0 ? Input::press(action) : Input::release(action));
            pacer.advance(match, now);
            if (random.below(50) > 0)
                continue;
            const Handling next{.delay = 1 + random.below(40) / 8.0,
                                .repeat = random.below(16) / 8.0,
                                .delayCut = random.below(9) / 8.0};
            for (const Input& change : std::exchange(handling, next).changesTo(next))
                match.apply(0, change);
        }
        EXPECT_EQ(match.game().setup().handling, handling) << "in any round";
        EXPECT_EQ(match.outcome()[0].snapshot.earlierRounds.empty(), !versus);

        Replay replay = parseReplay(formatReplay(match.replay()), "it");
        EXPECT_TRUE(replay.inputs == match.inputs());
        EXPECT_TRUE(verify(replay, makeTestBoard).verified());
        for (RecordedInput& recorded : replay.inputs)
            recorded.input.lead = 0;
        EXPECT_FALSE(verify(replay, makeTestBoard).verified()) << "the leads matter";
    }
}

} // namespace
} // namespace tumblegrid

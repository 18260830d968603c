#include "libgrid/board/loads.hpp"

#include "libgrid/board/tipping.hpp"
#include "libpuzzle/base/random.hpp"

#include <gmock/gmock.h>
#include <map>
#include <string>

namespace tumblegrid {
namespace {

using Picture = std::vector<std::string>;

/// One body for each letter, in the letters' order. The top row is first.
std::vector<Body> bodiesIn(const Picture& picture) {
    std::map<char, std::vector<Tile>> tiles;
    for (int y = 0; y < std::ssize(picture); ++y)
        for (int x = 0; x < std::ssize(picture.front()); ++x)
            if (const char letter = picture[picture.size() - 1 - y][x]; letter != '.')
                tiles[letter].push_back(Tile::whole(Cell{x, y}.centre()));
    std::vector<Body> bodies;
    bodies.reserve(tiles.size());
    for (auto& [letter, own] : tiles)
        bodies.push_back({.form = std::make_shared<const std::vector<Tile>>(std::move(own))});
    return bodies;
}

Loads loadsOf(const Picture& picture) {
    return {static_cast<int>(picture.front().size()), bodiesIn(picture)};
}

std::string lettersOf(const Fall& fall) {
    std::string letters;
    for (const Sway& sway : fall)
        letters += static_cast<char>('a' + sway.body);
    std::ranges::sort(letters);
    return letters;
}

std::string whatFalls(const Picture& picture) {
    return lettersOf(loadsOf(picture).fall());
}

TEST(Loads, AWeightPastTheBaseBringsDownWhatItStandsOn) {
    EXPECT_EQ(whatFalls({"........", "..bbbb..", "...aa..."}), "");
    EXPECT_EQ(whatFalls({".....c..", "..bbbb..", "...aa..."}), "");
    EXPECT_EQ(whatFalls({".....c..", ".....c..", ".....c..", ".....c..", ".....c..", ".....c..", ".....c..",
                         ".....c..", ".....c..", "..bbbb..", "...aa..."}),
              "bc");
}

TEST(Loads, AWeightRightOverAnEdgeFalls) {
    EXPECT_EQ(whatFalls({"..bb..", ".aa..."}), "b");
    EXPECT_EQ(whatFalls({".bbb..", ".aa..."}), "");
}

TEST(Loads, ACounterweightHoldsAnOverhang) {
    EXPECT_EQ(whatFalls({".......", "..bbbb.", ".aaa..."}), "b");
    EXPECT_EQ(whatFalls({"..c....", "..bbbb.", ".aaa..."}), "");
}

TEST(Loads, AWallHoldsWhatLeansOnIt) {
    EXPECT_EQ(whatFalls({"...b.", ".bbb.", ".a..."}), "b");
    EXPECT_EQ(whatFalls({"...b", ".bbb", ".a.."}), "");
    EXPECT_EQ(whatFalls({".bbbb", ".a..."}), "b") << "its foot slips";
}

TEST(Loads, TwoOverhangsThatMeetMakeAnArch) {
    EXPECT_EQ(whatFalls({"...cd...", ".cccddd.", ".a....b."}), "");
    EXPECT_EQ(whatFalls({"...c.d...", ".ccc.ddd.", ".a.....b."}).size(), 1U);
}

TEST(Loads, ABodyInTheAirFallsFreely) {
    const Fall fall = loadsOf({".aa.", "...."}).fall();
    ASSERT_EQ(fall.size(), 1U);
    EXPECT_EQ(fall[0].linear, (Vec2{0, -1}));
    EXPECT_EQ(fall[0].angular, 0);
}

TEST(Loads, ABarTurnsAboutTheEdgeAsMechanicsSays) {
    const Fall fall = loadsOf({".bbbb.", ".a...."}).fall();
    constexpr double arm = 1.03;
    constexpr double inertiaAboutEdge = 17.0 / 12 + arm * arm + 0.5 * 0.5;
    EXPECT_NEAR(fall.at(0).angular, -arm / inertiaAboutEdge, 1e-9);
    const Tip tip = tipOf(fall).value();
    EXPECT_EQ(tip.direction, 1);
    EXPECT_LT(distance(tip.pivot, {2, 1}), 0.05);
}

TEST(Loads, ARowThatIsFilledGoesBeforeAnythingCanFall) {
    EXPECT_EQ(lettersOf(loadsOf({"aaaa.", "....."}).fallWith({{0, 2}})), "ab");
    EXPECT_EQ(lettersOf(loadsOf({"aaaa.", "....."}).fallWith({{4, 1}})), "");
}

/// The answer is the right one exactly if no contact closes, and the contacts do no work.
TEST(ContactSolver, FindsTheLeastAccelerationThatTheContactsAllow) {
    Random random(1, Stream::Player);
    const auto any = [&] {
        return Acceleration{random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)};
    };
    const auto times = [](const Acceleration& a, const Acceleration& b) {
        return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
    };
    int moved = 0;
    for (int trial = 0; trial < 200; ++trial) {
        const int bodies = 2 + random.below(6);
        std::vector<Acceleration> free(bodies);
        std::ranges::generate(free, any);
        std::vector<ContactForce> contacts(random.below(10 * bodies));
        for (ContactForce& contact : contacts)
            for (ContactForce::Effect& effect : contact.effects)
                effect = {static_cast<std::size_t>(random.below(bodies)), any()};

        const std::vector<Acceleration> solved = solveContacts(free, contacts);
        for (const auto& [effects] : contacts)
            EXPECT_GT(times(effects[0].acceleration, solved[effects[0].body]) +
                          times(effects[1].acceleration, solved[effects[1].body]),
                      -1e-7);
        double own = 0;
        double work = 0;
        for (int body = 0; body < bodies; ++body) {
            own += times(solved[body], solved[body]);
            work += times(solved[body], free[body]);
        }
        EXPECT_NEAR(own, work, 1e-7) << "trial " << trial;
        moved += own > 1e-3 ? 1 : 0;
    }
    EXPECT_THAT(moved, testing::AllOf(testing::Gt(40), testing::Lt(180)));
}

} // namespace
} // namespace tumblegrid

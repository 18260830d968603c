#include "apps/blocks/menus/openers.hpp"
#include "apps/blocks/setup/block_options.hpp"
#include "apps/blocks/setup/boards.hpp"
#include "apps/options/common_options.hpp"
#include "apps/ui/window/screen_stack.hpp"
#include "libgrid/practice/preview.hpp"
#include "libgrid/practice/solver.hpp"
#include "tests/support/files.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <functional>
#include <string>
#include <variant>

namespace tumblegrid::blocks {
namespace {

/// Plays a preview, and calls `watch` after each tick that is shown.
void watchPreview(std::string_view name, const std::function<void(const Snapshot&, const Events&)>& watch) {
    const Preview preview = previewNamed(name);
    Match match = solutionOf(preview, makeBoard);
    for (Snapshot now; !match.over();) {
        match.tick();
        match.describe(0, now);
        if (const GameEvents happened = match.takeEvents(); match.ticks() > preview.firstTick)
            watch(now, happened.events);
    }
    EXPECT_EQ(match.game().ending(), Ending::Limit) << name;
    EXPECT_GT(match.ticks(), preview.stillTick) << name;
}

TEST(PhysicsPreviews, EachShowsWhatIsSpecialAboutItsGame) {
    int toppled = 0;
    watchPreview("snap", [&](const Snapshot&, const Events& events) {
        for (const grid::Event& each : events)
            if (const auto* fall = std::get_if<event::Toppled>(&each))
                toppled = std::max(toppled, fall->pieces);
    });
    EXPECT_GE(toppled, 3);

    int sliced = 0;
    watchPreview("free", [&](const Snapshot& now, const Events&) { sliced = now.tally.lines; });
    EXPECT_GE(sliced, 1);

    std::array leans{0.0, 0.0};
    watchPreview("tower", [&](const Snapshot& now, const Events&) {
        const double angle = now.board.pile.front().pose.angle;
        leans = {std::min(leans[0], angle), std::max(leans[1], angle)};
        EXPECT_EQ(now.board.tower.value().lives, 3);
    });
    EXPECT_LT(leans[0], -0.03);
    EXPECT_GT(leans[1], 0.03);
}

TEST(PhysicsPage, ComesToRestUntilTheNextInputAndIsStillWithReducedMotion) {
    for (const bool reduced : {false, true}) {
        const TempFolder folder;
        Options options;
        options.set(&RunOptions::dataDir, folder.path().string());
        options.set(&DisplayOptions::volume, 0);
        options.set(settingOf(&DisplayOptions::reducedMotion), reduced ? "on" : "off");
        const std::array modes{Mode{.name = "physics", .options = physicsOptions()}};
        Audio audio;
        ScreenStack shell({modes, {}, {folder / "settings.ini", optionsOf(modes), options}}, audio,
                          [](const std::string&, bool) {});
        const auto cards = setUpPhysics(shell);
        EXPECT_EQ(cards->secondsUntilChange() == Screen::never, reduced);
        for (int frame = 0; frame < 120; ++frame)
            cards->update(0.1);
        EXPECT_EQ(cards->secondsUntilChange(), Screen::never);
        cards->handle(ui::PointerMove{});
        EXPECT_EQ(cards->secondsUntilChange() == Screen::never, reduced);
    }
}

} // namespace
} // namespace tumblegrid::blocks

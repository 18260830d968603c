// What stands around the wells, read back from screenshots of 1280 by 720 in the default theme.

#include "libpuzzle/base/rect.hpp"
#include "tests/support/desktop/game_window.hpp"

#include <gmock/gmock.h>

#include <cstdint>
#include <functional>
#include <optional>

namespace tumblegrid {
namespace {

class Shot {
public:
    static constexpr std::uint32_t accent = 0x4fd1f0;
    static constexpr std::uint32_t second = 0xffa94d;
    static constexpr std::uint32_t text = 0xf0f3fc;
    static constexpr std::uint32_t well = 0x0a0e1c;
    static constexpr Rect whole{{0, 0}, {1280, 720}};

    /// The last frame, once `play` has returned.
    Shot(const Desktop& desktop, Arguments arguments, const std::function<void(GameWindow&)>& play) {
        arguments.insert(arguments.end(),
                         {"--window", "1280x720", "--reduced-motion", "on", "--screenshot", "shot.png"});
        GameWindow game(desktop, arguments);
        play(game);
        game.close();
        desktop.tool({"vips", "rawsave", desktop.home() / "shot.png", desktop.home() / "shot.raw"});
        m_bytes = contentsOf(desktop.home() / "shot.raw");
    }

    std::vector<std::uint32_t> pixels(const Rect& part) const {
        std::vector<std::uint32_t> all;
        visit(part, [&](Vec2, std::uint32_t rgb) { all.push_back(rgb); });
        return all;
    }

    /// Around all pixels of just that colour.
    std::optional<Rect> find(std::uint32_t colour, const Rect& part = whole) const {
        std::optional<Rect> found;
        visit(part, [&](Vec2 at, std::uint32_t rgb) {
            if (rgb == colour)
                found = found.value_or(Rect{at, at}).including(at);
        });
        return found;
    }

private:
    void visit(const Rect& part, const std::function<void(Vec2, std::uint32_t)>& see) const {
        const std::size_t bands = m_bytes.size() / 1280 / 720;
        for (auto y = static_cast<std::size_t>(part.min.y); y < static_cast<std::size_t>(part.max.y); ++y)
            for (auto x = static_cast<std::size_t>(part.min.x); x < static_cast<std::size_t>(part.max.x);
                 ++x) {
                std::uint32_t rgb = 0;
                for (const char byte : m_bytes.substr((y * 1280 + x) * bands, 3))
                    rgb = rgb << 8 | static_cast<std::uint8_t>(byte);
                see({static_cast<double>(x), static_cast<double>(y)}, rgb);
            }
    }

    std::string m_bytes;
};

class DrawnHud : public testing::Test {
protected:
    static void idle(GameWindow& /*game*/) {}

    static void pause(GameWindow& game) {
        game.tap({"p"});
        game.waitFor("paused", true);
    }

    Desktop desktop;
};

TEST_F(DrawnHud, APausedRaceShowsNeitherBoardNorQueue) {
    const auto paused = [&](const char* goal, const char* queue) {
        return Shot(desktop, {"grid", "--rules", "modern", "--goal", goal, "--queue", queue}, pause)
            .pixels(Shot::whole);
    };
    EXPECT_TRUE(paused("sprint", "IIIIII") == paused("sprint", "OOOOOO"));
    EXPECT_FALSE(paused("marathon", "IIIIII") == paused("marathon", "OOOOOO"));
}

TEST_F(DrawnHud, ARecordAddsItsLineAndMovesNothing) {
    const Arguments game{"grid", "--rules", "modern", "--width", "4"};
    const Shot before(desktop, game, idle);
    const Shot lost(desktop, game, [](GameWindow& window) {
        window.tap(Arguments(30, "space"));
        window.waitFor("ended", "topped-out");
    });
    const Shot after(desktop, game, idle);
    const Rect right{{720, 380}, {1280, 720}};
    EXPECT_FALSE(before.find(Shot::second, right));
    EXPECT_TRUE(after.find(Shot::second, right));
    const Rect figures{{400, 560}, {560, 702}};
    EXPECT_TRUE(before.find(Shot::text, figures));
    EXPECT_TRUE(before.pixels(figures) == after.pixels(figures));
}

TEST_F(DrawnHud, EachTitleOfAComparisonIsCentredOverItsWell) {
    const Shot shot(desktop, {"compare", "--rules", "modern"}, idle);
    for (const auto& [left, ink] : {std::pair(0.0, Shot::accent), {640.0, Shot::second}}) {
        const auto title = shot.find(ink, Rect::at({left, 40}, {640, 42}));
        const auto well = shot.find(Shot::well, Rect::at({left, 450}, {640, 10}));
        ASSERT_TRUE(title && well);
        EXPECT_NEAR(title.value_or(Rect{}).centre().x, well.value_or(Rect{}).centre().x, 3);
    }
}

TEST_F(DrawnHud, OnlyTheButtonWithTheFocusIsBright) {
    const auto brightness = [&](const Arguments& keys) {
        const Shot shot(desktop, {"grid", "--goal", "sprint"}, [&](GameWindow& game) {
            pause(game);
            game.tap(keys);
        });
        const auto green = [&](double y) {
            return shot.pixels(Rect::at({380, y}, {1, 1})).front() >> 8 & 255;
        };
        return std::pair(green(238), green(300));
    };
    const auto [resume, restart] = brightness({"Down"});
    EXPECT_LT(resume, restart);
    EXPECT_GT(brightness({"Down", "Up"}).first, restart);
}

TEST_F(DrawnHud, RebindingAKeyInUseLeavesTheHelpReadable) {
    const auto rebound = [&](const char* key) {
        return Shot(desktop, {}, [&](GameWindow& menu) {
            menu.tap({"Up", "Right", "Return"});
            menu.waitFor("page", "settings");
            menu.tap({"Down", "Down", "Down", "Down", "Return", "Down", "Return", key, "Down"});
        });
    };
    const Shot free = rebound("j");
    const Shot taken = rebound("c");
    const Rect help{{380, 610}, {1120, 634}};
    EXPECT_TRUE(free.pixels(help) == taken.pixels(help));
    EXPECT_FALSE(free.find(Shot::second));
    EXPECT_TRUE(taken.find(Shot::second, help.moved({0, 24})));
}

} // namespace
} // namespace tumblegrid

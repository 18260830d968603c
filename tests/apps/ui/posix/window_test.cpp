#include "apps/ui/window/busy_bar.hpp"
#include "tests/support/desktop/desktop.hpp"

#include <cairo.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <thread>
#include <variant>

namespace tumblegrid {
namespace {

/// Runs `holds` in a process of its own, since SFML uses its display until the process ends.
void expectOnCanvas(const std::function<bool(const Desktop&, desktop::Window&, Canvas&)>& holds) {
    const Desktop desktop(1024, 720, Desktop::Kind::Bare);
    const auto run = [&] {
        setenv("DISPLAY", desktop.environment().at("DISPLAY").c_str(), 1);
        desktop::Window window(desktop::Window::Shape{{1024, 720}});
        Canvas canvas(window);
        std::_Exit(holds(desktop, window, canvas) ? 0 : 1);
    };
    EXPECT_EXIT(run(), testing::ExitedWithCode(0), "");
}

int redAt(const std::vector<std::uint8_t>& pixels, int x, int y) {
    return pixels.at(std::size_t{4} * (1024 * y + x));
}

TEST(WindowDeathTest, DuringLongWorkTheLastFrameStaysUnderABarAndKeysAreKept) {
    expectOnCanvas([](const Desktop& desktop, desktop::Window& window, Canvas& canvas) {
        Theme theme = Theme::named("midnight", false);
        theme.accent = {1, 1, 1, 1};
        canvas.begin(theme);
        canvas.fill(Rect{{0, 100}, {50, 150}}, Rgba{1, 0, 0, 1});
        canvas.end();
        window.display();

        BusyBar bar(window, canvas);
        const auto work = [&] {
            desktop.tool({"xdotool", "key", "a"});
            std::this_thread::sleep_for(std::chrono::milliseconds(300));
        };
        const bool drew = bar.run(work, theme, true);
        std::vector<desktop::DeviceEvent> events = bar.takeEvents();
        std::ranges::move(window.poll(), std::back_inserter(events));
        const auto isKey = [](const auto& event) {
            return std::holds_alternative<desktop::KeyChange>(event);
        };

        const desktop::Texture shown = window.frontBuffer();
        window.copy(shown, {{}, shown.size()}, {{}, shown.size()});
        const std::vector<std::uint8_t> pixels = window.pixels();
        int barLength = 0;
        for (int x = 0; x < 1024; ++x)
            barLength += redAt(pixels, x, 1) == 255 ? 1 : 0;
        return drew && redAt(pixels, 25, 125) == 255 && redAt(pixels, 25, 595) < 100 && barLength <= 256 &&
               barLength > 0 && std::ranges::count_if(events, isKey) == 2;
    });
}

TEST(WindowDeathTest, EverySpriteKeepsItsPictureWhileTheAtlasGrowsAndStartsAgain) {
    expectOnCanvas([](const Desktop&, desktop::Window& window, Canvas& canvas) {
        constexpr int count = 200;
        canvas.begin(Theme::named("midnight", false));
        for (int index = 0; index < count; ++index) {
            const auto paint = [index](cairo_t* cairo) {
                cairo_set_source_rgb(cairo, index / 255.0, 0, 0);
                cairo_paint(cairo);
            };
            const int height = index == 3 ? 1000 : 20 + 2 * index;
            canvas.sprite({static_cast<std::uint64_t>(index), 300, height, paint}, {5.0 * index + 2, 50},
                          {4, 40});
        }
        canvas.end();
        const std::vector<std::uint8_t> pixels = window.pixels();
        for (int index = 0; index < count; ++index)
            if (std::abs(redAt(pixels, 5 * index + 2, 50) - index) > 1)
                return false;
        return true;
    });
}

} // namespace
} // namespace tumblegrid

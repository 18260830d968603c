#include "apps/platform/desktop/window.hpp"
#include "tests/support/desktop/desktop.hpp"
#include "tests/support/waiting.hpp"

#include <gmock/gmock.h>

#include <cstdlib>
#include <string>

namespace tumblegrid {
namespace {

TEST(ClipboardDeathTest, TextInAnyScriptIsCopiedAsItIs) {
    const Desktop desktop(800, 600, Desktop::Kind::Bare);
    // In a process of its own, since SFML uses its display until the process ends.
    const auto copyAndFetch = [&] {
        setenv("DISPLAY", desktop.environment().at("DISPLAY").c_str(), 1);
        desktop::Window window(desktop::Window::Shape{{800, 600}});
        window.setClipboard("Zoë ✓ 日本");
        const auto fetched = [&](const char* target) {
            Process asker({"xclip", "-o", "-selection", "clipboard", "-t", target});
            const bool answered = eventually([&] {
                window.poll();
                return !asker.running();
            });
            return answered ? asker.out() : "";
        };
        std::_Exit(fetched("UTF8_STRING") == "Zoë ✓ 日本" && fetched("STRING") == "Zo\xEB ? ??" ? 0 : 1);
    };
    EXPECT_EXIT(copyAndFetch(), testing::ExitedWithCode(0), "");
}

} // namespace
} // namespace tumblegrid

// Saves the program's frames as pictures, on a clock that stands still while they are drawn.
//
//     film FOLDER FRAMES [ARGUMENTS OF tumblegrid...] < KEYS
//
// There are 25 frames a second. KEYS has a frame's number and a key's name for each tap, such as "12 space".

#include "apps/options/command_line.hpp"
#include "apps/options/folders.hpp"
#include "apps/tumblegrid/main_menu.hpp"
#include "apps/tumblegrid/modes.hpp"
#include "apps/ui/window/display.hpp"
#include "apps/ui/window/screen_stack.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <exception>
#include <filesystem>
#include <iostream>
#include <map>
#include <string>
#include <vector>

namespace tumblegrid {
namespace {

void film(const std::filesystem::path& folder, int frames, const Command& command) {
    constexpr double frameSeconds = 1.0 / 25; // A GIF counts in hundredths of a second.
    std::multimap<int, Key> taps;
    for (std::pair<int, std::string> tap; std::cin >> tap.first >> tap.second;)
        taps.emplace(tap.first, Key::named(tap.second).value());

    const Settings settings(Folders::of(command.options).settingsFile(), optionsOf(allModes()),
                            command.options);
    Audio audio;
    ScreenStack stack({allModes(), openMainMenu, settings}, audio, [](const std::string&, bool) {});
    Display display(settings.display());
    Canvas canvas(display.window());
    if (const Mode* mode = command.mode)
        stack.push(mode->prepare(mode->resolve(command.options, settings.current()).options())(stack));
    stack.settle();

    for (int frame = 0; frame < frames; ++frame) {
        canvas.begin(stack.theme());
        stack.draw(canvas);
        canvas.end();
        display.saveScreenshot(folder / fmt::format("{:04}.bmp", frame));
        display.window().display();
        for (auto [tap, end] = taps.equal_range(frame); tap != end; ++tap) {
            stack.handle(ui::KeyDown{tap->second});
            stack.handle(ui::KeyUp{tap->second});
            stack.settle();
        }
        stack.update(frameSeconds);
        stack.settle();
    }
}

} // namespace
} // namespace tumblegrid

int main(int argc, char** argv) try {
    using namespace tumblegrid;
    if (argc < 3) {
        std::fputs("usage: film FOLDER FRAMES [ARGUMENTS OF tumblegrid...] < KEYS\n", stderr);
        return 2;
    }
    film(argv[1], std::stoi(argv[2]), parseCommandLine({argv + 3, argv + argc}, allModes()));
} catch (const std::exception& error) {
    std::fprintf(stderr, "film: %s\n", error.what());
    return 1;
}

// Preloaded into the real program, this plugs in a VirtualPad and works it by the lines that are added to the
// file $VIRTUAL_PAD: "plug ps4", "tap 9", "hat 1" and "unplug".

#include "tests/support/pad/virtual_pad.hpp"

#include <chrono>
#include <cstdlib>
#include <fstream>
#include <optional>
#include <string>
#include <thread>

namespace {

void obey(const std::string& file) {
    std::ifstream orders(file);
    std::optional<tumblegrid::VirtualPad> pad;
    for (std::string line;; orders.clear()) {
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
        if (SDL_WasInit(SDL_INIT_GAMECONTROLLER) == 0 || !std::getline(orders, line))
            continue;
        const std::string value = line.substr(line.find(' ') + 1);
        if (line.starts_with("plug")) {
            pad.emplace(value);
            // The program has opened it once SDL knows it as a controller.
            while (SDL_GameControllerFromInstanceID(
                       SDL_JoystickGetDeviceInstanceID(SDL_NumJoysticks() - 1)) == nullptr)
                std::this_thread::sleep_for(std::chrono::milliseconds(20));
        } else if (line.starts_with("tap")) {
            pad->setButton(std::stoi(value), true);
            pad->setButton(std::stoi(value), false);
        } else if (line.starts_with("hat")) {
            pad->setHat(std::stoi(value));
            pad->setHat(SDL_HAT_CENTERED);
        } else {
            pad.reset();
        }
    }
}

[[gnu::constructor]] void start() {
    if (const char* file = std::getenv("VIRTUAL_PAD"))
        std::thread(obey, std::string(file)).detach();
}

} // namespace

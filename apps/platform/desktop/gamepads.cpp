#include "apps/platform/desktop/gamepads.hpp"

#include "apps/platform/system/process.hpp"

#include <SDL.h>

#include <algorithm>
#include <array>
#include <bitset>
#include <chrono>
#include <cmath>
#include <stdexcept>
#include <utility>

namespace tumblegrid::desktop {
namespace {

/// In the order of SDL_GameControllerButton.
constexpr auto buttonPlaces =
    std::to_array<Key>({"pad-a",     "pad-b",  "pad-x",  "pad-y",  "pad-back", "pad-8",    "pad-start",
                        "pad-9",     "pad-10", "pad-lb", "pad-rb", "pad-up",   "pad-down", "pad-left",
                        "pad-right", "pad-11", "pad-12", "pad-13", "pad-14",   "pad-15"});

/// A joystick that SDL has never heard of is taken to be numbered as a wired Xbox pad is.
constexpr const char* mappingOfUnknownPads =
    "default,Gamepad,a:b0,b:b1,x:b2,y:b3,leftshoulder:b4,rightshoulder:b5,back:b6,start:b7,guide:b8,"
    "leftstick:b9,rightstick:b10,leftx:a0,lefty:a1,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,";

void* sdlFunction(const char* name) {
    static const SharedLibrary library("SDL2-2.0", 0);
    return library(name).address;
}

/// FROM_SDL(Init) is SDL_Init, of the library as loaded.
#define FROM_SDL(name) reinterpret_cast<decltype(&SDL_##name)>(sdlFunction("SDL_" #name))

PadFamily familyOf(SDL_GameController* controller) {
    constexpr int sony = 0x054c;
    constexpr int nintendo = 0x057e;
    // The type covers other makers' copies, and the vendor covers models that have no type.
    const int type = FROM_SDL(GameControllerGetType)(controller);
    const int vendor = FROM_SDL(GameControllerGetVendor)(controller);
    if (vendor == sony || type == SDL_CONTROLLER_TYPE_PS3 || type == SDL_CONTROLLER_TYPE_PS4 ||
        type == SDL_CONTROLLER_TYPE_PS5)
        return PadFamily::PlayStation;
    return vendor == nintendo || type == SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO ? PadFamily::Nintendo
                                                                                 : PadFamily::Xbox;
}

struct Pad {
    using Held = std::bitset<Key::names.size()>;

    SDL_JoystickID id = 0;
    SDL_GameController* controller = nullptr;
    PadFamily family = PadFamily::Xbox;
    std::array<double, SDL_CONTROLLER_AXIS_MAX> axes{};
    Held byButtons;
    Held byAxes;
    Held reported;
    bool upBarred = false;

    void followAxes() {
        // An axis must come well back before it lets go, or it would chatter at the threshold.
        constexpr double pushed = 0.65;
        constexpr double released = 0.4;
        const auto follow = [&](Key key, double amount) {
            byAxes[key.index()] = amount > (byAxes[key.index()] ? released : pushed);
        };
        const double x = axes[SDL_CONTROLLER_AXIS_LEFTX];
        const double y = axes[SDL_CONTROLLER_AXIS_LEFTY];
        // Up is the hard drop, which cannot be taken back. So it counts only when pushed straight, and not
        // when the stick passes through it on its way back from a diagonal.
        upBarred = -y > released && (upBarred || std::abs(x) > released);
        follow("pad-up", upBarred ? 0 : -y);
        follow("pad-down", y);
        follow("pad-left", -x);
        follow("pad-right", x);
        follow("pad-lt", axes[SDL_CONTROLLER_AXIS_TRIGGERLEFT]);
        follow("pad-rt", axes[SDL_CONTROLLER_AXIS_TRIGGERRIGHT]);
    }

    void report(int number, std::vector<DeviceEvent>& events) {
        const Held held = byButtons | byAxes;
        for (const bool down : {false, true})
            for (int index = 0; held != reported && index < std::ssize(Key::names); ++index)
                if (held[index] == down && reported[index] != down)
                    events.emplace_back(KeyChange{*Key::at(index), down, number,
                                                  swappedFor(family, *Key::at(index)), family});
        reported = held;
    }
};

} // namespace

class Gamepads::Sdl {
public:
    Sdl() {
        const auto setHint = FROM_SDL(SetHint);
        setHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        setHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS,
                "1"); // SDL has no window, so it never has the focus.
        setHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
        if (FROM_SDL(InitSubSystem)(SDL_INIT_GAMECONTROLLER) != 0)
            throw std::runtime_error(FROM_SDL(GetError)());
        FROM_SDL(GameControllerAddMapping)(mappingOfUnknownPads);
        FROM_SDL(TLSCleanup)(); // This thread is about to end, and SDL tidies up only after its own.
    }
    Sdl(const Sdl&) = delete;
    Sdl& operator=(const Sdl&) = delete;
    ~Sdl() { m_quit(SDL_INIT_GAMECONTROLLER); }

    std::vector<DeviceEvent> poll() {
        std::vector<DeviceEvent> events;
        for (SDL_Event event{}; m_pollEvent(&event) != 0;)
            hear(event, events);
        // A stick's two axes come as two events, and mean something only together.
        for (int number = 0; Pad & pad : m_pads) {
            pad.followAxes();
            pad.report(number++, events);
        }
        return events;
    }

private:
    void hear(const SDL_Event& event, std::vector<DeviceEvent>& events) {
        if (event.type == SDL_JOYDEVICEADDED)
            return add(event.jdevice.which, events);
        // All of these events begin alike.
        const auto pad = std::ranges::find(m_pads, event.cdevice.which, &Pad::id);
        if (pad == m_pads.end())
            return;
        const bool down = event.type == SDL_CONTROLLERBUTTONDOWN;
        if (event.type == SDL_JOYDEVICEREMOVED) {
            FROM_SDL(GameControllerClose)(pad->controller);
            m_pads.erase(pad);
            events.emplace_back(Notice::PadRemoved);
        } else if (event.type == SDL_CONTROLLERAXISMOTION && event.caxis.axis < pad->axes.size()) {
            pad->axes[event.caxis.axis] = 1.0 * event.caxis.value / SDL_JOYSTICK_AXIS_MAX;
        } else if ((down || event.type == SDL_CONTROLLERBUTTONUP) &&
                   event.cbutton.button < buttonPlaces.size()) {
            pad->byButtons[buttonPlaces[event.cbutton.button].index()] = down;
            pad->report(static_cast<int>(pad - m_pads.begin()), events);
        }
    }

    void add(int device, std::vector<DeviceEvent>& events) {
        const SDL_JoystickID id = FROM_SDL(JoystickGetDeviceInstanceID)(device);
        if (std::ranges::count(m_pads, id, &Pad::id) > 0)
            return;
        if (SDL_GameController* controller = FROM_SDL(GameControllerOpen)(device)) {
            m_pads.push_back({id, controller, familyOf(controller)});
            events.emplace_back(Notice::PadAdded);
        }
    }

    decltype(&SDL_PollEvent) m_pollEvent = FROM_SDL(PollEvent);
    decltype(&SDL_QuitSubSystem) m_quit = FROM_SDL(QuitSubSystem);
    std::vector<Pad> m_pads;
};

Gamepads::Gamepads() = default;
Gamepads::~Gamepads() = default;

std::vector<DeviceEvent> Gamepads::poll() {
    if (!std::exchange(m_started, true))
        m_starting = std::async(std::launch::async, [] { return std::make_unique<Sdl>(); });
    if (m_starting.valid() && m_starting.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
        m_sdl = m_starting.get();
    return m_sdl ? m_sdl->poll() : std::vector<DeviceEvent>{};
}

} // namespace tumblegrid::desktop

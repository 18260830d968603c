#include "apps/platform/desktop/gamepads.hpp"

#include "apps/platform/system/process.hpp"
#include "libpuzzle/base/lines.hpp"

#include <SDL.h>

#include <algorithm>
#include <array>
#include <bitset>
#include <chrono>
#include <cmath>
#include <map>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

namespace tumblegrid::desktop {
namespace {

/// In the order of SDL_GameControllerButton.
constexpr auto buttonPlaces =
    std::to_array<Key>({"pad-a",     "pad-b",  "pad-x",  "pad-y",  "pad-back", "pad-8",    "pad-start",
                        "pad-9",     "pad-10", "pad-lb", "pad-rb", "pad-up",   "pad-down", "pad-left",
                        "pad-right", "pad-11", "pad-12", "pad-13", "pad-14",   "pad-15"});

/// A gamepad that SDL has never heard of is taken to be numbered as a wired Xbox pad is.
constexpr const char* nameOfUnknownPads = "Unknown gamepad";
constexpr const char* mappingOfUnknownPads =
    ",a:b0,b:b1,x:b2,y:b3,leftshoulder:b4,rightshoulder:b5,back:b6,start:b7,guide:b8,"
    "leftstick:b9,rightstick:b10,leftx:a0,lefty:a1,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,";
constexpr const char* mappingOfUnknownTriggers = "lefttrigger:a2,righttrigger:a5,";

void* sdlFunction(const char* name) {
#ifdef _WIN32
    // SDL unloads XInput when it quits, while Wine's still has a thread running. This keeps it loaded.
    static const SharedLibrary xinput("xinput1_4");
    static const SharedLibrary library("SDL2");
#else
    static const SharedLibrary library("SDL2-2.0", 0);
#endif
    return library(name).address;
}

/// FROM_SDL(Init) is SDL_Init, looked up in the library that is loaded at run time.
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

/// Whether an unknown joystick could be a gamepad. Pedals and tilt sensors have no d-pad and few buttons or
/// none, and wheels, flight sticks and throttles are known by their type or name.
bool mayBeGamepad(SDL_Joystick* joystick) {
    constexpr int minButtons = 4;
    constexpr std::array otherThings{"pedal", "rudder", "throttle", "wheel", "accelerometer", "sensor"};
    const SDL_JoystickType type = FROM_SDL(JoystickGetType)(joystick);
    const char* given = FROM_SDL(JoystickName)(joystick);
    const std::string name = lowerCase(given != nullptr ? given : "");
    return (FROM_SDL(JoystickNumHats)(joystick) > 0 ||
            FROM_SDL(JoystickNumButtons)(joystick) >= minButtons) &&
           type != SDL_JOYSTICK_TYPE_WHEEL && type != SDL_JOYSTICK_TYPE_FLIGHT_STICK &&
           type != SDL_JOYSTICK_TYPE_THROTTLE && std::ranges::none_of(otherThings, [&](const char* word) {
               return name.find(word) != std::string::npos;
           });
}

/// A thumb stick springs back to the middle. A lever or a pedal rests elsewhere.
bool hasCentredStick(SDL_Joystick* joystick) {
    FROM_SDL(JoystickUpdate)();
    const auto centred = [&](int axis) {
        return std::abs(FROM_SDL(JoystickGetAxis)(joystick, axis)) < SDL_JOYSTICK_AXIS_MAX / 3;
    };
    return centred(0) && centred(1);
}

std::string guidOf(SDL_Joystick* joystick) {
    std::array<char, 33> text{};
    FROM_SDL(JoystickGetGUIDString)(FROM_SDL(JoystickGetGUID)(joystick), text.data(), text.size());
    return text.data();
}

/// Returns a string that tells a pad from others when it is plugged in again, as far as that is possible.
std::string identityOf(SDL_GameController* controller) {
    const char* serial = FROM_SDL(GameControllerGetSerial)(controller);
    return guidOf(FROM_SDL(GameControllerGetJoystick)(controller)) + (serial != nullptr ? serial : "");
}

struct Pad {
    using Held = std::bitset<Key::names.size()>;

    std::string identity;
    SDL_JoystickID id = -1; ///< -1 while the pad is unplugged.
    SDL_GameController* controller = nullptr;
    PadFamily family = PadFamily::Xbox;
    std::array<double, SDL_CONTROLLER_AXIS_MAX> axes{};
    Held byButtons;
    Held byAxes;
    Held reported;
    Held unreported; ///< The directions of the d-pad that have changed since the last report.
    bool upBarred = false;

    void followAxes() {
        // Hysteresis: an axis is released well below where it is pushed, or it would chatter at the
        // threshold.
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
        // An unknown pad may have a stick's axis in place of a trigger, and such an axis rests at half way.
        const auto pull = [&](int axis) { return axes[axis] > 0.55 ? axes[axis] : 0; };
        follow("pad-lt", pull(SDL_CONTROLLER_AXIS_TRIGGERLEFT));
        follow("pad-rt", pull(SDL_CONTROLLER_AXIS_TRIGGERRIGHT));
    }

    void report(int number, std::vector<DeviceEvent>& events) {
        const Held held = byButtons | byAxes;
        for (const bool down : {false, true})
            for (int index = 0; held != reported && index < std::ssize(Key::names); ++index)
                if (held[index] == down && reported[index] != down)
                    events.emplace_back(KeyChange{*Key::at(index), down, number,
                                                  swappedFor(family, *Key::at(index)), family});
        reported = held;
        unreported.reset();
    }

    /// A d-pad diagonal comes as two events with Up first. They are reported together, so that the sideways
    /// move comes before Up.
    void setButton(int button, bool down, int number, std::vector<DeviceEvent>& events) {
        const int index = buttonPlaces[button].index();
        const bool direction =
            button >= SDL_CONTROLLER_BUTTON_DPAD_UP && button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT;
        if (!direction || unreported[index])
            report(number, events);
        byButtons[index] = down;
        unreported[index] = true;
        if (!direction)
            report(number, events);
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
        setHint("SDL_ACCELEROMETER_AS_JOYSTICK", "0");
        if (FROM_SDL(InitSubSystem)(SDL_INIT_GAMECONTROLLER) != 0)
            throw std::runtime_error(FROM_SDL(GetError)());
        // This thread may be about to end, and SDL cleans up only after threads of its own.
        FROM_SDL(TLSCleanup)();
    }
    Sdl(const Sdl&) = delete;
    Sdl& operator=(const Sdl&) = delete;
    ~Sdl() {
        m_unconfirmed.clear();
        m_quit(SDL_INIT_GAMECONTROLLER);
    }

    std::vector<DeviceEvent> poll() {
        std::vector<DeviceEvent> events;
        for (SDL_Event event{}; m_pollEvent(&event) != 0;)
            onEvent(event, events);
        // A stick's two axes come as two events, and mean something only together.
        for (int number = 0; Pad & pad : m_pads) {
            pad.followAxes();
            pad.report(number++, events);
        }
        return events;
    }

    bool anyConnected() const {
        return !m_unconfirmed.empty() ||
               std::ranges::any_of(m_pads, [](const Pad& pad) { return pad.controller != nullptr; });
    }

private:
    using Joystick = std::unique_ptr<SDL_Joystick, decltype(&SDL_JoystickClose)>;
    using Joysticks = std::map<SDL_JoystickID, Joystick>;

    void onEvent(const SDL_Event& event, std::vector<DeviceEvent>& events) {
        if (event.type == SDL_JOYDEVICEADDED)
            return add(event.jdevice.which, events);
        // All joystick and controller events have the device's id in the same place.
        if (const auto unconfirmed = m_unconfirmed.find(event.cdevice.which);
            unconfirmed != m_unconfirmed.end())
            return reconsider(unconfirmed, event, events);
        const auto pad = std::ranges::find(m_pads, event.cdevice.which, &Pad::id);
        if (pad == m_pads.end())
            return;
        const bool down = event.type == SDL_CONTROLLERBUTTONDOWN;
        if (event.type == SDL_JOYDEVICEREMOVED) {
            FROM_SDL(GameControllerClose)(pad->controller);
            *pad = {pad->identity};
            events.emplace_back(Notice::PadRemoved);
        } else if (event.type == SDL_CONTROLLERAXISMOTION && event.caxis.axis < pad->axes.size()) {
            pad->axes[event.caxis.axis] = 1.0 * event.caxis.value / SDL_JOYSTICK_AXIS_MAX;
        } else if ((down || event.type == SDL_CONTROLLERBUTTONUP) &&
                   event.cbutton.button < buttonPlaces.size()) {
            pad->setButton(event.cbutton.button, down, static_cast<int>(pad - m_pads.begin()), events);
        }
    }

    void add(int device, std::vector<DeviceEvent>& events) {
        const SDL_JoystickID id = FROM_SDL(JoystickGetDeviceInstanceID)(device);
        if (std::ranges::count(m_pads, id, &Pad::id) > 0 || m_unconfirmed.contains(id))
            return;
        // SDL applies our mapping for one joystick to every device with the same product id, such as its tilt
        // sensor.
        if (const char* name = FROM_SDL(GameControllerNameForIndex)(device);
            name != nullptr && name != std::string_view(nameOfUnknownPads))
            return openPad(device, events);
        Joystick joystick(FROM_SDL(JoystickOpen)(device), FROM_SDL(JoystickClose));
        if (!joystick || !mayBeGamepad(joystick.get()))
            return;
        if (hasCentredStick(joystick.get()))
            mapUnknownPad(joystick.get(), events);
        else
            m_unconfirmed.emplace(id, std::move(joystick));
    }

    /// Checks again whether a joystick is a gamepad when one of its buttons is pressed. Its stick may have
    /// been held, or not yet read, when it was plugged in.
    void reconsider(Joysticks::iterator unconfirmed, const SDL_Event& event,
                    std::vector<DeviceEvent>& events) {
        const bool proven = (event.type == SDL_JOYBUTTONDOWN || event.type == SDL_JOYHATMOTION) &&
                            hasCentredStick(unconfirmed->second.get());
        if (proven)
            mapUnknownPad(unconfirmed->second.get(), events);
        if (proven || event.type == SDL_JOYDEVICEREMOVED)
            m_unconfirmed.erase(unconfirmed);
    }

    void mapUnknownPad(SDL_Joystick* joystick, std::vector<DeviceEvent>& events) {
        const bool triggers = FROM_SDL(JoystickNumAxes)(joystick) >= SDL_CONTROLLER_AXIS_MAX;
        // SDL looks a mapping up without the checksum of the name, which it does not always take out itself.
        const std::string guid = guidOf(joystick).replace(4, 4, "0000");
        FROM_SDL(GameControllerAddMapping)((guid + ',' + nameOfUnknownPads + mappingOfUnknownPads +
                                            (triggers ? mappingOfUnknownTriggers : ""))
                                               .c_str());
        for (int device = 0; device < FROM_SDL(NumJoysticks)(); ++device)
            if (FROM_SDL(JoystickGetDeviceInstanceID)(device) == FROM_SDL(JoystickInstanceID)(joystick))
                openPad(device, events);
    }

    /// Opens a gamepad. It gets the number that it had before if that is free, or else the lowest free
    /// number.
    void openPad(int device, std::vector<DeviceEvent>& events) {
        SDL_GameController* controller = FROM_SDL(GameControllerOpen)(device);
        if (controller == nullptr)
            return;
        const Pad pad{identityOf(controller), FROM_SDL(JoystickGetDeviceInstanceID)(device), controller,
                      familyOf(controller)};
        auto place = std::ranges::find_if(m_pads, [&](const Pad& old) {
            return old.controller == nullptr && old.identity == pad.identity;
        });
        if (place == m_pads.end())
            place = std::ranges::find(m_pads, nullptr, &Pad::controller);
        (place != m_pads.end() ? *place : m_pads.emplace_back()) = pad;
        events.emplace_back(Notice::PadAdded);
    }

    decltype(&SDL_PollEvent) m_pollEvent = FROM_SDL(PollEvent);
    decltype(&SDL_QuitSubSystem) m_quit = FROM_SDL(QuitSubSystem);
    std::vector<Pad> m_pads; ///< Indexed by pad number. Unplugged pads keep their entries.
    Joysticks m_unconfirmed; ///< Unknown joysticks whose stick is off centre, so they may not be gamepads.
};

Gamepads::Gamepads() = default;
Gamepads::~Gamepads() = default;

bool Gamepads::anyConnected() const {
    return m_sdl && m_sdl->anyConnected();
}

std::vector<DeviceEvent> Gamepads::poll() {
    if (!std::exchange(m_started, true)) {
#ifdef _WIN32
        // SDL hears the pads through hidden windows, which Windows destroys with the thread that made them.
        m_sdl = std::make_unique<Sdl>();
#else
        m_starting = Task<std::unique_ptr<Sdl>>([](TaskState&) { return std::make_unique<Sdl>(); });
#endif
    }
    if (m_starting.ready())
        m_sdl = m_starting.take();
    return m_sdl ? m_sdl->poll() : std::vector<DeviceEvent>{};
}

} // namespace tumblegrid::desktop

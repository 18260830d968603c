#include "tests/support/pad/virtual_pad.hpp"

#include <array>
#include <cstdint>
#include <map>
#include <stdexcept>
#include <string>

namespace tumblegrid {
namespace {

/// What follows the GUID in the mapping of a real pad, as Linux numbers its buttons. Empty for an unknown
/// one.
std::string mappingOf(const char* guid) {
#ifdef _WIN32
    // SDL for Windows lacks these. The keys are the vendors' numbers, and the values are those of Start.
    static const std::map<std::string_view, std::string> starts{
        {"5e04", "11"}, {"4c05", "9"}, {"7e05", "10"}};
    for (const auto& [vendor, start] : starts)
        if (std::string_view(guid).find(vendor) == 8)
            return ",Virtual pad,start:b" + start +
                   ",a:b0,b:b1,leftx:a0,lefty:a1,lefttrigger:a2,righttrigger:a5,"
                   "dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,";
#endif
    char* real = SDL_GameControllerMappingForGUID(SDL_JoystickGetGUIDFromString(guid));
    std::string mapping = real != nullptr ? SDL_strchr(real, ',') : "";
    SDL_free(real);
    return mapping;
}

} // namespace

VirtualPad::VirtualPad(std::string_view make) {
    struct Model {
        std::uint16_t vendor;
        std::uint16_t product;
        const char* guid = "";
        std::uint16_t buttons = 16;
        const char* name = "Virtual pad";
        std::uint16_t type = SDL_JOYSTICK_TYPE_UNKNOWN;
    };
    static const std::map<std::string_view, Model> models{
        {"xbox", {0x045e, 0x02fd, "050000005e040000fd02000003090000"}},
        {"ps4", {0x054c, 0x09cc, "030000004c050000cc09000011810000"}},
        {"switch", {0x057e, 0x2009, "050000007e0500000920000001800000"}},
        {"unknown", {0x1234, 0x5678, "03000000341200007856000000000000"}},
        {"pedals", {.vendor = 0x1234, .product = 1, .name = "Racing Pedals"}},
        {"tilt", {.vendor = 0x1234, .product = 2, .buttons = 0}},
        {"throttle", {.vendor = 0x1234, .product = 3, .type = SDL_JOYSTICK_TYPE_THROTTLE}},
        {"levers", {0x1234, 4}}};
    const Model& model = models.at(make);
    const SDL_VirtualJoystickDesc description{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                              .type = model.type,
                                              .naxes = 6,
                                              .nbuttons = model.buttons,
                                              .nhats = static_cast<Uint16>(model.buttons > 0 ? 1 : 0),
                                              .vendor_id = model.vendor,
                                              .product_id = model.product,
                                              .name = model.name};
    SDL_LockJoysticks();
    m_joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
    if (const std::string mapping = mappingOf(model.guid); m_joystick != nullptr && !mapping.empty()) {
        std::array<char, 33> guid{};
        SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(m_joystick), guid.data(), guid.size());
        SDL_GameControllerAddMapping((guid.data() + mapping).c_str());
    }
    SDL_UnlockJoysticks();
    if (m_joystick == nullptr)
        throw std::runtime_error(std::string("no virtual pad: ") + SDL_GetError());
}

VirtualPad::~VirtualPad() {
    for (int device = 0; device < SDL_NumJoysticks(); ++device)
        if (SDL_JoystickGetDeviceInstanceID(device) == SDL_JoystickInstanceID(m_joystick))
            SDL_JoystickDetachVirtual(device);
    SDL_JoystickClose(m_joystick);
}

void VirtualPad::setButton(int button, bool down) {
    SDL_JoystickSetVirtualButton(m_joystick, button, down ? 1 : 0);
    SDL_JoystickUpdate();
}

void VirtualPad::setAxis(int axis, double position) {
    SDL_JoystickSetVirtualAxis(m_joystick, axis, static_cast<Sint16>(position * SDL_JOYSTICK_AXIS_MAX));
    SDL_JoystickUpdate();
}

void VirtualPad::setHat(int directions) {
    SDL_JoystickSetVirtualHat(m_joystick, 0, static_cast<Uint8>(directions));
    SDL_JoystickUpdate();
}

} // namespace tumblegrid

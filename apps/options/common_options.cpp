#include "apps/options/common_options.hpp"

#include "libphysics/backends/backends.hpp"
#include "libpuzzle/base/translate.hpp"

#include <algorithm>
#include <random>

namespace tumblegrid::inline options {
namespace {

std::string asVolume(double percent) {
    return percent == 0 ? tr("Off") : tr("{}%", percent);
}

} // namespace

// clang-format off
const SettingGroup& DisplayOptions::settings() {
    using S = DisplayOptions;
    static const auto group = SettingGroup::of<S>("Window and sound", {
        {&S::theme, {.name = "theme", .value = ValueSpec::oneOf({{"midnight", "Midnight", "Deep blue."}, {"ember", "Ember", "Dark and warm."}, {"daylight", "Daylight", "For a bright room."}}),
            .help = "The colours", .scope = Scope::Both, .menu = {"Theme", {}, "Display"}}},
        {&S::fullscreen, {.name = "fullscreen", .value = ValueSpec::onOff(), .help = "Fill the screen; F11 switches", .scope = Scope::Both,
            .menu = {"Full screen", "F11 switches at any time.", "Display"}}},
        {&S::colourBlind, {.name = "colour-blind", .value = ValueSpec::onOff(), .help = "A high-contrast palette, and a pattern for each piece", .scope = Scope::Both,
            .menu = {"Colour-blind palette", "Colours that stay apart, and a pattern for each piece.", "Display"}}},
        {&S::reducedMotion, {.name = "reduced-motion", .value = ValueSpec::onOff(), .help = "No particles, shaking or moving backdrop", .scope = Scope::Both,
            .menu = {"Reduced motion", "No particles, no shaking, and nothing moves behind the menu.", "Display"}}},
        {&S::frameRate, {.name = "frame-rate", .value = ValueSpec::integer(15, 500).offering({"30", "60", "120", "144", "240"}),
            .help = "Frames a second at most", .scope = Scope::Both, .usual = "the display's",
            .menu = {"Frames a second", "The game plays the same at any rate.", "Display", "The display's"}}},
        {&S::vsync, {.name = "vsync", .value = ValueSpec::onOff(), .help = "Wait for the display's refresh; off is quicker, but may tear", .scope = Scope::Both,
            .menu = {"Vertical sync", "Off shows a key sooner, but the picture may tear.", "Display"}}},
        {&S::window, {.name = "window", .value = {ValueSpec::Kind::Size, "WxH", {}, 320, 16384}, .help = "The window's size", .scope = Scope::Both, .usual = "the last, or 1280x720 scaled to the screen"}},
        {&S::maximised, {.name = "maximised", .value = ValueSpec::onOff(), .help = "The window was left maximised", .scope = Scope::SettingsFile}},
        {&S::volume, {.name = "volume", .value = ValueSpec::integer(0, 100), .help = "The volume of the sounds, 0 to 100", .scope = Scope::Both,
            .menu = {"Sounds", "Moves, locks, impacts, clears and snaps.", "Sound", {}, asVolume, 5}}},
        {&S::music, {.name = "music", .value = ValueSpec::integer(0, 100), .help = "The volume of the music, 0 to 100", .scope = Scope::Both,
            .menu = {"Music", "It stops while you are in another window.", "Sound", {}, asVolume, 5}}}}, true);
    return group;
}

const SettingGroup& RunOptions::settings() {
    using S = RunOptions;
    static const auto group = SettingGroup::of<S>("General", {
        {&S::mode, {.name = "mode", .value = ValueSpec::text("NAME"), .help = "The same as the first word"}},
        {&S::seed, {.name = "seed", .value = {ValueSpec::Kind::Seed, "N"}, .help = "The same seed gives the same pieces, cut and shuffle", .usual = "random"}},
        {&S::headless, {.name = "headless", .value = ValueSpec::flag(), .help = "No window or sound: run at full speed and print a summary"}},
        {&S::json, {.name = "json", .value = ValueSpec::flag(), .help = "Print the summary as one JSON object"}},
        {&S::state, {.name = "state", .value = ValueSpec::output(".json"), .help = "While the window is open, keep that JSON current in FILE"}},
        {&S::frames, {.name = "frames", .value = ValueSpec::count(1), .help = "Quit after N frames of play"}},
        {&S::screenshot, {.name = "screenshot", .value = ValueSpec::output(".png .jpg .jpeg .bmp"), .help = "Save the last frame as PNG, JPEG or BMP"}},
        {&S::dataDir, {.name = "data-dir", .value = {ValueSpec::Kind::Folder, "DIR"}, .help = "Keep settings and saved data there"}},
        {&S::help, {.name = "help", .value = ValueSpec::flag(), .help = "Show the help, of the mode if one is named"}},
        {&S::helpAll, {.name = "help-all", .value = ValueSpec::flag(), .help = "Show the help, with every option"}},
        {&S::version, {.name = "version", .value = ValueSpec::flag(), .help = "Show the version"}}});
    return group;
}

const SettingGroup& EngineOptions::settings() {
    static const std::string usual = offered(false).front().value;
    static const auto group = SettingGroup::of<EngineOptions>("Physical world", {
        {&EngineOptions::backend, {.name = "backend", .value = names(), .help = "The physics engine", .scope = Scope::Both, .usual = usual, .menu = {"Engine"}}}});
    return group;
}
// clang-format on

std::vector<const Setting*> RunOptions::windowOnly() {
    return {&settingOf(&RunOptions::state), &settingOf(&RunOptions::frames),
            &settingOf(&RunOptions::screenshot)};
}

std::uint64_t RunOptions::seedOrRandom() const {
    constexpr unsigned easyToType = 1'000'000'000;
    return seed ? *seed : std::random_device{}() % easyToType;
}

std::vector<Choice> EngineOptions::offered(bool needsDynamics) {
    std::vector<Choice> choices;
    const physics::BackendRegistry backends = physics::makeBackends();
    for (const physics::Backend& each : backends.all())
        if (each.dynamics || !needsDynamics || backends.dynamic().empty())
            choices.push_back({each.name, each.title, std::string(each.pitch)});
    return choices;
}

// Backends that this build lacks are accepted too, so that a settings file is valid in every build.
ValueSpec EngineOptions::names(bool needsDynamics) {
    ValueSpec spec = ValueSpec::oneOf(offered(needsDynamics));
    const physics::BackendRegistry backends = physics::makeBackends();
    for (const physics::AbsentBackend& absent : backends.absent())
        spec.unlisted.push_back(absent.name);
    return spec;
}

bool EngineOptions::lacksDynamics() const {
    const physics::BackendRegistry backends = physics::makeBackends();
    const std::string& name = backend.empty() ? backends.all().front().name : backend;
    const auto found = std::ranges::find(backends.all(), name, &physics::Backend::name);
    return found != backends.all().end() && !found->dynamics;
}

physics::Backend EngineOptions::engine() const {
    return physics::makeBackends().named(backend);
}

} // namespace tumblegrid::inline options

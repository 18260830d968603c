#pragma once

#include "libphysics/world/backend.hpp"
#include "libpuzzle/base/setting.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace tumblegrid::inline options {

struct DisplayOptions {
    std::string theme = "midnight";
    bool fullscreen = false;
    bool colourBlind = false;
    bool reducedMotion = false;
    std::optional<int> frameRate;
    bool vsync = true;
    std::optional<std::string> window; ///< As "1280x720".
    bool maximised = false;
    int volume = 80;
    int music = 80;

    static const SettingGroup& settings();
};

/// The options that concern only this run of the program. An empty file name means no file.
struct RunOptions {
    std::string mode;
    std::optional<std::uint64_t> seed;
    bool headless = false;
    bool json = false;
    std::string state;
    std::optional<int> frames;
    std::string screenshot;
    std::string dataDir;
    bool help = false;
    bool helpAll = false;
    bool version = false;

    static const SettingGroup& settings();
    /// The options that a run without a window refuses.
    static std::vector<const Setting*> windowOnly();

    /// The seed given, or a fresh random one at each call.
    std::uint64_t seedOrRandom() const;
};

/// The choice of physics engine, for the modes that have rigid bodies.
struct EngineOptions {
    std::string backend; ///< Empty: the build's default.

    static const SettingGroup& settings();

    /// Returns this build's engines as the choices of a menu.
    static std::vector<Choice> offered(bool needsDynamics);

    /// Returns the values that an option accepts if it names a backend.
    static ValueSpec names(bool needsDynamics = false);

    /// Returns the chosen backend. Throws InputError if this build lacks it.
    physics::Backend engine() const;

    /// Whether the chosen backend is in this build but does not simulate dynamics.
    bool lacksDynamics() const;
};

} // namespace tumblegrid::inline options

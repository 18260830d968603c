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
    std::optional<std::string> window; ///< As "1280x720".
    bool maximised = false;
    int volume = 70;
    int music = 40;

    static const SettingGroup& settings();
};

/// What is asked of this one run of the program. An empty name is no file.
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
    bool version = false;

    static const SettingGroup& settings();

    /// The seed given, or a fresh random one at each call.
    std::uint64_t seedOrRandom() const;
};

/// For the modes that have rigid bodies.
struct EngineOptions {
    std::string backend; ///< Empty: the build's default.

    static const SettingGroup& settings();

    /// What a menu offers of this build's engines.
    static std::vector<Choice> offered(bool needsDynamics);

    /// The names that an option for a backend takes.
    static ValueSpec names(bool needsDynamics = false);

    /// Throws InputError if this build lacks it.
    physics::Backend engine() const;

    /// Whether it is an engine of this build in which nothing tumbles.
    bool lacksDynamics() const;
};

} // namespace tumblegrid::inline options

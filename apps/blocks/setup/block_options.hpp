#pragma once

#include "apps/options/option_table.hpp"
#include "apps/options/options.hpp"
#include "libgrid/game/handling.hpp"
#include "libpuzzle/base/setting.hpp"

#include <cstdint>
#include <optional>
#include <string>

namespace tumblegrid::blocks {

enum class BlockMode : std::uint8_t { Grid, Physics, Compare, Versus, Practice };

/// The block mode that the options are for. A board's full name, such as "physics:free", counts as Physics.
BlockMode blockModeOf(const Options& options);

inline bool hasTwoBoards(BlockMode mode) {
    return mode == BlockMode::Compare || mode == BlockMode::Versus;
}

/// The options that say what a game starts from. An empty file name means no file.
struct StartOptions {
    std::string shapes;
    std::string field;
    std::string queue;
    std::string fumen;
    int page = 1;

    static const SettingGroup& settings();
};

/// The options of the block modes that are not part of the libraries' own set-ups.
struct BlockOptions {
    bool bot = false;
    std::string script;
    std::string record;
    bool ghost = true;
    std::string learned; ///< The key cards and tips that are no longer shown. See Tutorial.

    static const SettingGroup& settings();
};

struct DailyOptions {
    std::string daily; ///< A date or "today". Empty for any other game.

    static const SettingGroup& settings();
};

/// The handling of the right one of two people at one machine. What is not given is as the left one has it.
struct RightHandling : Handling {
    static const SettingGroup& settings();
};

struct PowerOptions {
    bool powers = true;

    static const SettingGroup& settings();
};

struct TowerOptions {
    std::string stage = "plain";

    static const SettingGroup& settings();
};

struct CompareOptions {
    enum class Seating { Shared, Two, AgainstBot, Bots };

    std::string left = "grid";
    std::string right = usualRight();
    Seating players = Seating::Shared;
    std::string lesson; ///< Empty: a game of one's own.

    /// The free style on the default engine, or snap in a build without dynamics, as a menu names it.
    static const std::string& usualRight();

    static const SettingGroup& settings();
};

struct VersusOptions {
    std::string left = "grid";
    std::string right = "grid";
    std::string leftPlayer = "person";
    std::string rightPlayer = "bot";
    std::string leftName;
    std::string rightName;
    int leftStrength = 100;
    int rightStrength = 100;
    bool balance = true;

    static const SettingGroup& settings();
};

/// The options of a comparison that runs without a window.
struct StudyRunOptions {
    std::optional<int> games;
    std::optional<int> threads;
    std::string csv;
    std::string chart;

    static const SettingGroup& settings();
};

struct ReplayOptions {
    bool verify = false;

    static const SettingGroup& settings();
};

struct PerftOptions {
    std::string queue;
    std::string field;
    int spawnRow = 19;

    static const SettingGroup& settings();
};

SettingGroups gridOptions();
SettingGroups practiceOptions();
SettingGroups physicsOptions();
SettingGroups compareOptions();
SettingGroups versusOptions();

} // namespace tumblegrid::blocks

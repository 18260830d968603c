#pragma once

#include "libpuzzle/base/setting.hpp"
#include "libpuzzle/jigsaw/cutter.hpp"
#include "libpuzzle/jigsaw/difficulty.hpp"

#include <optional>
#include <string>

namespace tumblegrid::jigsaw {

/// Which jigsaw to open, and how it is cut.
struct JigsawOptions {
    std::optional<int> pieces;
    CutStyle cut = CutStyle::Classic;
    Difficulty difficulty = Difficulty::Normal;
    std::optional<Ghost> ghost;
    std::optional<SnapReach> snap;
    bool rotate = false;
    bool solid = false;
    std::string title; ///< If empty, the title comes from the picture's file name.
    bool mystery = false;
    std::optional<std::string> message; ///< An empty one takes a gift's own away.
    std::string daily;                  ///< A date, "today", or empty for any other jigsaw.
    bool list = false;
    bool resume = false;
    bool keepCopy = false;
    std::string exportPuzzle;  ///< The file to write, or empty for none.
    std::string exportPicture; ///< The file to write, or empty for none.

    /// Returns the difficulty's rules, overridden by any of ghost, snap and rotate that is set.
    DifficultyRules rules() const {
        const DifficultyRules usual = rulesOf(difficulty);
        return {ghost.value_or(usual.ghost), snap.value_or(usual.snap), rotate || usual.rotate};
    }

    static const SettingGroup& settings();
};

enum class Cloth { Slate, Green, Blue, Wine, Black, Grey, Linen };

/// What the wheel, or two fingers on a touchpad, do.
enum class Scrolling { Auto, Zoom, Pan };

/// The options of the table, which apply to every jigsaw.
struct TableOptions {
    Cloth cloth = Cloth::Slate;
    bool centreGrab = false;
    Scrolling scrolling = Scrolling::Auto;
    bool clock = true;

    static const SettingGroup& settings();
};

} // namespace tumblegrid::jigsaw
